"""The two sides of the generation benchmarks: Ajimi in a worker, and transformers."""

import json
import os
import subprocess
import sys
from pathlib import Path

import torch
import transformers
from compare import HERE, timed

PRODUCT = HERE.parent / "org.ajimi.product/target/products/ajimi/linux/gtk/x86_64"
BERT_BASE = {"hidden_size": 768, "num_hidden_layers": 12, "vocab_size": 32768}
DECAY = 0.01


class Ajimi:
    """Runs Ajimi's commands and ModelProbe from a class path."""

    def __init__(self, options, scratch):
        self.options, self.scratch = options, scratch
        compiled = options.compiled or scratch / "classes"
        if not options.compiled:
            source = HERE / "ModelProbe.java"
            timed("javac", "-proc:none", "-cp", options.classes, "-d", compiled, source)
        os.environ.setdefault("PYTORCH_LIBRARY_PATH", str(PRODUCT / "libtorch"))
        os.environ["OPT_OUT_TRACKING"] = "true"
        self.java = ["java", "-Dfile.encoding=UTF-8", "-cp", f"{compiled}:{options.classes}"]

    def command(self, *words):
        return json.loads(timed(*self.java, "org.ajimi.cli.PlainApplication", *words, "--json")[1])

    def split(self):
        """The folder of an untrained run with the paper's input and lengths."""
        project, blank = self.scratch / "project", self.scratch / "blank"
        transformers.BertConfig().save_pretrained(blank)
        self.command("import", self.options.data / self.options.file, "-p", project)
        settings = ["--published", "--min-reports", 0, "--base", blank, "--device", "cpu"]
        self.command("titles", "train", "-p", project, "--name", "split", "--queue", *settings)
        return project / "models" / "split"

    def probe(self):
        return Probe([*self.java, "ModelProbe", self.options.device, str(self.options.threads)])


class Probe:
    """Call it with an operation. The last reply, with its times, stays in `reply`."""

    def __init__(self, command):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8")
        self.reply = {}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()

    def __call__(self, op, **request):
        print(json.dumps({"op": op, **request}, default=str), file=self.process.stdin, flush=True)
        self.reply = json.loads(self.process.stdout.readline() or sys.exit(f"Ajimi failed to {op}"))
        return self.reply["value"]

    def optimiser(self, precision, dropout):
        fixed = {"epochs": 1, "batch": 8, "rate": 1, "decay": DECAY, "clip": 1}
        chosen = {"precision": precision, "dropout": dropout, "attention_dropout": dropout}
        return self("optimiser", schedule=fixed | chosen)

    def decode(self, sources, beams, longest, penalty=1.0, no_repeat=3):
        """For each source its outputs, the best first."""
        search = {"width": beams, "temperature": 1, "shortest": 1, "longest": longest}
        rules = {"length_penalty": penalty, "no_repeat": no_repeat}
        return self("decode", tokens=sources, search=search | rules)


def random_base(probe, run, folder, family="bert", **size):
    """A base with the run's own words, filled up to the size of the vocabulary if one is given."""
    words = probe("words", run=run, folder=folder)
    settings = folder / "tokenizer_config.json"  # The paper's base cuts by UniDic.
    settings.write_text(settings.read_text().replace("ipadic", "unidic_lite"))
    size["vocab_size"] = max(words, size.get("vocab_size", 0))
    with (folder / "vocab.txt").open("a", encoding="utf-8") as vocabulary:
        vocabulary.writelines(f"[unused{i}]\n" for i in range(size["vocab_size"] - words))
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(family, pad_token_id=0, **size)
    model = transformers.AutoModelForMaskedLM.from_config(config)
    for weight in model.parameters():
        if weight.dim() == 1:  # Zero biases and unit gains would hide mistakes.
            weight.data += 0.02 * torch.randn_like(weight)
    model.save_pretrained(folder)
    return folder


def load(folder, device="cpu"):
    """The model and what transformers says about loading it. It no longer ties the halves itself."""
    model, notes = transformers.EncoderDecoderModel.from_pretrained(
        folder, output_loading_info=True
    )
    model.encoder.pooler = None
    if json.loads(Path(folder, "config.json").read_text())["tie_encoder_decoder"]:
        for name, module in model.encoder.named_modules():
            for key, weight in model.decoder.base_model.get_submodule(name).named_parameters(
                recurse=False
            ):
                assert torch.equal(weight, getattr(module, key)), name
                setattr(module, key, weight)
    return model.to(device), notes


def adamw(model, rate, fused=True):
    """As transformers' Trainer has it: biases and norms do not decay."""
    groups = [
        {"params": [p for p in model.parameters() if p.dim() == dim], "weight_decay": decay}
        for dim, decay in ((1, 0), (2, DECAY))
    ]
    return torch.optim.AdamW(groups, lr=rate, fused=fused)


def padded(model, rows, filler, width=0):
    width = max(width, *map(len, rows))
    return torch.tensor([row + [filler] * (width - len(row)) for row in rows]).to(model.device)


def encoder_inputs(model, sources, width=0):
    return {
        "input_ids": padded(model, sources, model.config.pad_token_id, width),
        "attention_mask": padded(model, [[1] * len(row) for row in sources], 0, width),
    }


def inputs(model, batch, widths=(0, 0)):
    labels = padded(model, [example["target"] for example in batch], -100, widths[1])
    sources = [example["source"] for example in batch]
    return encoder_inputs(model, sources, widths[0]) | {"labels": labels}


def step(model, optimiser, batch, widths=(0, 0), bf16=False):
    with torch.autocast(model.device.type, torch.bfloat16, enabled=bf16):
        loss = model(**inputs(model, batch, widths), use_cache=False).loss
    loss.backward()
    torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
    optimiser.step()
    optimiser.zero_grad()
    return loss.detach()


def generate(model, sources, beams, longest, penalty=1.0, no_repeat=3, batch=32):
    """Each source's best tokens. Sources of like length go together, which is the fastest."""
    best = {}
    for places in cut(sorted(range(len(sources)), key=lambda i: len(sources[i])), batch):
        with torch.inference_mode():
            rows = model.generate(
                **encoder_inputs(model, [sources[i] for i in places]),
                num_beams=beams,
                min_new_tokens=1,
                max_new_tokens=longest,
                no_repeat_ngram_size=no_repeat,
                **({"length_penalty": penalty} if beams > 1 else {}),
            )
        end = model.config.eos_token_id
        for i, row in zip(places, rows[:, 1:].tolist()):
            best[i] = row[: row.index(end)] if end in row else row
    return [best[i] for i in range(len(sources))]


def cut(items, size):
    return [items[i : i + size] for i in range(0, len(items), size)]
