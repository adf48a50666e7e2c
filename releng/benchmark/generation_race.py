"""Trains transformers until it reaches the validation ROUGE of a finished run of Ajimi's.

The peer has the run's base, depth, examples, batch and schedule, with dynamic padding and fused
AdamW. As usual there, its cross-attention starts at random and it sees no made-up variants. Both
clocks count steps and the writing of validation titles; only Ajimi's counts scoring and saving.
"""

import json
import random
import time

import transformers
from compare import print_row
from huggingface_hub import snapshot_download
from model_probe import adamw, cut, generate, load, step

# Ajimi writes titles for this many validation recipes.
REVIEWED = 200


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def prepare(probe, options, plan, folder):
    design = plan["design"]
    base = options.base or design["base"]
    if not (options.base or base.startswith("/")):
        base = snapshot_download(
            base, allow_patterns=["*.json", "*.txt", "*.model", "*.safetensors"]
        )
    shape = {"layers": design["layers"], "shared": design["architecture"].endswith("share")}
    probe("build", run=options.run, base=base, folder=folder, trim=options.alike, **shape)
    probe("load", folder=folder)
    model = load(folder, options.device)[0]
    for name, module in model.named_modules():
        if hasattr(module, "p"):
            attention = name.endswith("self.dropout")
            module.p = plan["schedule"]["attention_dropout" if attention else "dropout"]
    return model


def score(ajimi, texts, metric):
    references, outputs = ajimi.scratch / "references.txt", ajimi.scratch / "outputs.txt"
    lines = (ajimi.options.run / "data/validation.jsonl").read_text(encoding="utf-8").split("\n")
    real = [json.loads(line)["reference"] for line in lines[: len(texts)]]
    for path, some in ((references, real), (outputs, texts)):
        path.write_text("".join(text + "\n" for text in some), encoding="utf-8")
    kind, measure = metric.split("_")
    return ajimi.command("score", "--references", references, "--outputs", outputs)[kind][measure]


def validations(probe, model, options, plan, bf16):
    """The epoch, the seconds so far and the validation titles, after each epoch and at the limit."""
    schedule, seconds, shuffler = plan["schedule"], 0, random.Random(1)
    examples = probe("examples", run=options.run, part="TRAINING")
    reviewed = probe("examples", run=options.run, part="VALIDATION")[:REVIEWED]
    sources = [example["source"] for example in reviewed]
    per_epoch = len(cut(examples, schedule["batch"]))
    steps = per_epoch * schedule["epochs"]
    optimiser = adamw(model, schedule["rate"])
    rates = transformers.get_linear_schedule_with_warmup(
        optimiser, round(schedule["warm_up"] * steps), steps
    )
    while rates.last_epoch < steps and seconds < options.limit:
        began = time.perf_counter() - seconds
        shuffler.shuffle(examples)
        model.train()
        for batch in cut(examples, schedule["batch"]):
            step(model, optimiser, batch, bf16=bf16)
            rates.step()
            if time.perf_counter() - began > options.limit:
                break
        found = generate(model.eval(), sources, 1, plan["material"]["target_length"], batch=100)
        seconds = time.perf_counter() - began
        yield rates.last_epoch / per_epoch, seconds, probe("texts", tokens=found)


def main(ajimi, options):
    plan, curve = read(options.run / "run.json")["plan"], read(options.run / "curve.json")
    scores = [
        (check["seconds"], check["review"]["scores"][options.metric]) for check in curve["checks"]
    ]
    kept = min(curve["checks"], key=lambda check: check["loss"])
    target = kept["review"]["scores"][options.metric]

    def ours(level):
        return next(seconds for seconds, reached in scores if reached >= level)

    print(f"The run's model scores {target:.4f}, which it first reached in {ours(target):.1f} s.\n")
    print_row("Peer's epoch", "Seconds", options.metric)
    print_row(*["---"] * 3)
    bf16 = curve["precision"] == "bf16" and (options.alike or options.device == "cuda")
    best = (0, 0)
    with ajimi.probe() as probe:
        model = prepare(probe, options, plan, ajimi.scratch / "model")
        for epoch, seconds, texts in validations(probe, model, options, plan, bf16):
            reached = score(ajimi, texts, options.metric)
            print_row(f"{epoch:.2f}", f"{seconds:.1f}", f"{reached:.4f}")
            if reached >= target:
                print(f"\nThe peer took {seconds / ours(target):.2f}x Ajimi's time.")
                return
            best = max(best, (reached, -seconds))
    print(f"\nThe peer had not reached it after {seconds / ours(target):.2f}x Ajimi's time.")
    print(f"Its best, {best[0]:.4f}, took {-best[1]:.1f} s, and Ajimi {ours(best[0]):.1f} s.")
