"""Follows a worker's resident memory while a tiny model trains on batches of ever new shapes."""

import random
import re
import sys
from pathlib import Path

from compare import print_row
from model_probe import random_base

TINY = {"hidden_size": 32, "num_attention_heads": 2, "intermediate_size": 64}
ROUNDS = 10
# The share by which memory may grow over the second half
LEEWAY = 0.03


def main(ajimi, options):
    run, folder, draw = ajimi.split(), ajimi.scratch / "model", random.Random(1)
    with ajimi.probe() as probe:
        base = random_base(probe, run, ajimi.scratch / "base", num_hidden_layers=1, **TINY)
        probe("build", run=run, base=base, folder=folder, layers=0, shared=True, trim=True)
        probe("load", folder=folder)
        examples = probe("examples", run=run, part="TRAINING")
        probe.optimiser("bf16", 0.1)
        print_row("Steps", "Loss", "Resident MiB")
        print_row(*["---"] * 3)
        sizes, steps = [], options.steps // ROUNDS
        for done in range(1, ROUNDS + 1):
            for first in range(0, steps, 10):
                count = min(10, steps - first)
                batches = [draw.sample(examples, draw.randint(1, 6)) for _ in range(count)]
                losses = probe("steps", batches=batches, rate=1e-3)
            # As a validation does
            probe("decoder", precision="bf16")
            probe.decode([example["source"] for example in draw.sample(examples, 50)], 1, 25)
            status = Path(f"/proc/{probe.reply['pid']}/status").read_text()
            sizes.append(int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024)
            print_row(str(done * steps), f"{sum(losses) / count:.2f}", f"{sizes[-1]:.0f}")
    if sizes[-1] > (1 + LEEWAY) * sizes[ROUNDS // 2 - 1]:
        sys.exit("Memory keeps growing.")
