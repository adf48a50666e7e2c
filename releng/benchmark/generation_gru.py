"""Times the GRU's training step beside the same network in PyTorch, after checking its loss."""

import random
import sys
import time

import torch
from generation_speed import DROPOUT, row, table
from model_probe import adamw, cut
from safetensors.torch import load_file
from torch import nn

RATE = 1e-3


class Gru(nn.Module):
    """With PyTorch's own GRU layers. Whatever need not be in the loop is outside it."""

    def __init__(self, w):
        super().__init__()
        words, embedding = w["words.weight"].shape
        hidden = w["encoder.recurrent.weight"].shape[1]
        self.words = nn.Embedding(words, embedding)
        self.encoder = nn.GRU(embedding, hidden, batch_first=True)
        self.decoder = nn.GRUCell(embedding + hidden, hidden)
        self.key = nn.Linear(hidden, len(w["attention.score"]))
        self.query = nn.Linear(hidden, len(w["attention.score"]))
        self.readout = nn.Linear(2 * hidden + embedding, embedding)
        self.score = nn.Parameter(w["attention.score"])
        self.bias = nn.Parameter(w["words.bias"])
        self.drop = nn.Dropout(DROPOUT)
        self.words.weight.data = w["words.weight"]
        for kind in ("weight", "bias"):
            held, query = w[f"decoder.recurrent_and_query.{kind}"].split(3 * hidden)
            given = w[f"decoder.input.{kind}"], w[f"decoder.context.{kind}"]
            for module, name, value in (
                (self.encoder, f"{kind}_ih_l0", w[f"encoder.input.{kind}"]),
                (self.encoder, f"{kind}_hh_l0", w[f"encoder.recurrent.{kind}"]),
                (self.decoder, f"{kind}_ih", sum(given) if kind == "bias" else torch.cat(given, 1)),
                (self.decoder, f"{kind}_hh", held),
                (self.query, kind, query),
                (self.key, kind, w[f"attention.key.{kind}"]),
                (self.readout, kind, w[f"decoder.readout.{kind}"]),
            ):
                getattr(module, name).data.copy_(value)

    def forward(self, batch, start):
        def padded(rows):
            rows = nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), True, -1)
            return rows.to(self.bias.device)

        source = padded(example["source"] for example in batch)
        target = padded(example["target"] for example in batch)
        read = padded([start, *example["target"][:-1]] for example in batch)
        memory = self.encoder(self.drop(self.words(source.clamp(min=0))))[0]
        h = memory[torch.arange(len(batch)), (source >= 0).sum(1) - 1]
        keys, mask = self.key(memory), (source >= 0).float().log()
        words = self.drop(self.words(read.clamp(min=0)))
        outputs = []
        for word in words.unbind(1):
            scores = torch.tanh(keys + self.query(h)[:, None]) @ self.score + mask
            context = (scores.softmax(1)[:, None] @ memory)[:, 0]
            h = self.decoder(torch.cat([word, context], 1), h)
            outputs.append(torch.cat([h, context, word], 1))
        x = self.drop(torch.tanh(self.readout(torch.stack(outputs, 1)[target >= 0])))
        logits = nn.functional.linear(x, self.words.weight, self.bias)
        return nn.functional.cross_entropy(logits.float(), target[target >= 0])


def their_rate(folder, warming, batches, start, precision, device):
    model = Gru(load_file(folder / "model.safetensors")).to(device)
    optimiser = adamw(model, RATE)
    for number, batch in enumerate(warming + batches):
        if number == len(warming):
            began = time.perf_counter()
        with torch.autocast(device, torch.bfloat16, enabled=precision == "bf16"):
            loss = model(batch, start)
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        loss.item()  # Waits for the device, as Ajimi does to report the loss.
    return sum(map(len, batches)) / (time.perf_counter() - began)


def main(ajimi, options):
    project, folder = ajimi.scratch / "project", ajimi.scratch / "gru"
    ajimi.command("import", options.data / options.file, "-p", project)
    settings = ["--name", "gru", "--architecture", "gru", "--queue", "--device", "cpu"]
    ajimi.command("instructions", "train", "-p", project, *settings)
    run, ours = project / "models" / "gru", {}
    with ajimi.probe() as probe:
        start = probe("gru", run=run, folder=folder)
        probe("load", folder=folder)
        cuda = options.device == "cuda"
        examples = probe("examples", run=run, part="VALIDATION")
        examples = random.Random(1).sample(examples, 960 if cuda else 256)
        # Both sides get batches of like length, as Ajimi's trainer makes them.
        examples.sort(key=lambda example: len(example["source"]) + len(example["target"]))
        batches = cut(examples, 64 if cuda else 32)
        warming = batches if cuda else batches[-1:]
        probe.optimiser("fp32", 0)
        loss = probe("steps", batches=batches[-1:], rate=RATE)[0]
        for precision in ("fp32", "bf16"):
            probe.optimiser(precision, DROPOUT)
            probe("steps", batches=warming, rate=RATE)
            probe("steps", batches=batches, rate=RATE)
            ours[precision] = len(examples) / probe.reply["wall"]
    expected = Gru(load_file(folder / "model.safetensors")).eval()(batches[-1], start).item()
    print(f"The first loss is {loss:.5f}, and {expected:.5f} in PyTorch.")
    theirs = {
        precision: their_rate(folder, warming, batches, start, precision, options.device)
        for precision in ours
    }
    table("Training, examples a second", "PyTorch")
    for precision, rate in ours.items():
        row(f"{precision} on both sides", rate, theirs[precision])
    row("bf16; peer fp32", ours["bf16"], theirs["fp32"])
    if abs(loss - expected) > 1e-3:
        sys.exit("The losses differ.")
