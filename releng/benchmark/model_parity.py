"""Checks that transformers loads what Ajimi saves, and computes the same with it."""

import json
import shutil
import sys

import torch
import transformers
from compare import print_row
from model_probe import adamw, cut, generate, inputs, load, random_base, step

TINY = {"hidden_size": 64, "num_attention_heads": 4, "intermediate_size": 128}
LARGE = {"hidden_size": 1024, "num_attention_heads": 16, "intermediate_size": 4096}
NAMES = {
    ("bert", False): "BERT2BERT",
    ("bert", True): "BERTShare",
    ("roberta", False): "RoBERTa2RoBERTa",
    ("roberta", True): "RoBERTaShare",
}
# Beams, length penalty and the length of a blocked repeat
SEARCHES = [(4, 1.0, 3), (3, 2.0, 2), (4, 0.0, 0), (1, 1.0, 3)]
TOLERANCE = 1e-3
STEPS = 30


def distance(a, b):
    return (torch.as_tensor(a).cpu() - torch.as_tensor(b).cpu()).abs().max().item()


def from_base(model, base, rows):
    """The largest difference from the base's weights, as transformers reads those."""
    layers = model.config.encoder.num_hidden_layers
    original = transformers.AutoModelForMaskedLM.from_pretrained(base, num_hidden_layers=layers)
    rows, errors = torch.tensor(rows), []
    for theirs, ours in ((original.base_model, model.encoder), (original, model.decoder)):
        kept = ours.state_dict()
        for name, weight in theirs.state_dict().items():
            if len(weight) == original.config.vocab_size:
                errors.append(distance(weight[rows[rows >= 0]], kept[name][rows >= 0]))
            else:
                errors.append(distance(weight, kept[name]))
    return max(errors)


def same_tokens(run, folder, examples):
    """Whether the saved tokenizer gives, in transformers, the targets that Ajimi learns."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    lines = (run / "data/training.jsonl").read_text(encoding="utf-8").split("\n")
    for line, example in zip(lines, examples):
        ids = tokenizer.encode(json.loads(line)["reference"], add_special_tokens=False)
        if [*ids, tokenizer.sep_token_id][: len(example["target"])] != example["target"]:
            return False
    return True


def check(probe, run, base, folder, shared, layers, rate, device):
    rows = probe(
        "build", run=run, base=base, folder=folder, layers=layers, shared=shared, trim=True
    )
    model, notes = load(folder, device)
    missing = [key for key in notes["missing_keys"] if "pooler" not in key]
    probe("load", folder=folder)
    # Short sources keep it quick. The targets differ in length, so that sources finish apart.
    examples = [
        {"source": one["source"][: 6 + 2 * i] + one["source"][-1:], "target": one["target"]}
        for i, one in enumerate(probe("examples", run=run, part="TRAINING")[:6])
    ]
    loads = not (missing or notes["unexpected_keys"] or notes["mismatched_keys"])
    loads = loads and same_tokens(run, folder, examples)
    errors = [from_base(model, base, rows)]

    probe.optimiser("fp32", 0)
    given = inputs(model, examples)
    logits = model(**given).logits[given["labels"] != -100].flatten()
    errors.append(distance(logits, probe("logits", batch=examples)))
    batches = cut(examples, 3) * (STEPS // 2)
    optimiser = adamw(model, rate)
    losses = [step(model, optimiser, batch).item() for batch in batches]
    errors.append(distance(losses, probe("steps", batches=batches, rate=rate)))

    probe("decoder", precision="fp32")
    sources, same, lengths = [one["source"] for one in examples], [], set()
    for beams, penalty, no_repeat in SEARCHES:
        ours = probe.decode(sources, beams, 20, penalty, no_repeat)
        theirs = generate(model, sources, beams, 20, penalty, no_repeat)
        same += [found[0]["tokens"] == best for found, best in zip(ours, theirs)]
        lengths |= set(map(len, theirs))
    shutil.rmtree(folder)
    cells = [
        "yes" if loads else f"no: {notes}",
        *(f"{error:.1e}" for error in errors),
        f"{losses[0]:.2f} to {losses[-1]:.2f}",
        f"{sum(same)} of {len(same)}",
        f"{min(lengths)} to {max(lengths)}",
    ]
    return loads and max(errors) < TOLERANCE and all(same), cells


def main(ajimi, options):
    run, scratch, passed = ajimi.split(), ajimi.scratch, []
    heads = ["Base", "Network", "Loads", "Base's weights", "Logits", f"{STEPS} losses"]
    print_row(*heads, "Loss fell", "Same beams", "Their lengths")
    print_row(*["---"] * 9)
    with ajimi.probe() as probe:
        cases = [(base.name, base, i % 2 == 0, 2, 2e-4) for i, base in enumerate(options.bases)]
        for family in () if cases else ("bert", "roberta"):
            size = TINY | {"num_hidden_layers": 3, "initializer_range": 0.1}
            tiny = random_base(probe, run, scratch / family, family, **size)
            cases += [("tiny", tiny, shared, 2, 5e-3) for shared in (False, True)]
        if not options.bases:
            large = random_base(probe, run, scratch / "large", num_hidden_layers=1, **LARGE)
            cases.append(("large-shaped", large, True, 0, 2e-4))
        for name, base, shared, layers, rate in cases:
            family = transformers.AutoConfig.from_pretrained(base).model_type.split("-")[-1]
            folder = scratch / "model"
            good, cells = check(probe, run, base, folder, shared, layers, rate, options.device)
            print_row(name, NAMES[family, shared], *cells)
            passed.append(good)
    if not all(passed):
        sys.exit("Ajimi and transformers differ.")
