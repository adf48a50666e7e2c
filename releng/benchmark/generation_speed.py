"""Times training steps and beam search on both sides, with the same examples and threads."""

import gc
import random
import statistics
import time

import torch
from compare import print_row
from model_probe import BERT_BASE, adamw, cut, generate, load, random_base, step

RATE = 5e-5
DROPOUT = 0.1
PAPER_WIDTHS = (100, 25)
BEAMS = 4


class Bench:
    def __init__(self, ajimi, options):
        self.ajimi, self.options = ajimi, options
        self.cuda = options.device == "cuda"
        self.run = ajimi.split()
        self.folders = {name: ajimi.scratch / name for name in ("whole", "trimmed")}
        self.examples, self.sizes = {}, {}
        with ajimi.probe() as probe:
            size = BERT_BASE | {"num_hidden_layers": options.layers or 12}
            base = options.base or random_base(probe, self.run, ajimi.scratch / "base", **size)
            design = {"base": base, "layers": options.layers, "shared": not options.unshared}
            for name, folder in self.folders.items():
                probe("build", run=self.run, folder=folder, trim=name == "trimmed", **design)
                self.sizes[name] = probe("load", folder=folder)
                self.examples[name] = probe("examples", run=self.run, part="TRAINING")
                random.Random(1).shuffle(self.examples[name])

    def seconds(self, work):
        """What the peer's work takes, and its result."""
        clock = time.process_time if self.options.clock == "cpu" else time.perf_counter
        settle = torch.cuda.synchronize if self.cuda else gc.collect
        settle()
        began = clock()
        result = work()
        if self.cuda:
            settle()
        return clock() - began, result

    def batches(self, words, grouped=False):
        """Those to warm up with, and those to time."""
        size = self.options.batch or (32 if self.cuda else 8)
        warming, steps = (20, 50) if self.cuda else (1, 4)
        count = size * (self.options.steps or steps)
        examples = (self.examples[words] * 100)[: count + warming * size]
        timed = examples[:count]
        if grouped:
            timed.sort(key=lambda example: len(example["source"]))
        return cut(examples[count:], size), cut(timed, size)

    def our_rate(self, words, precision):
        warming, batches = self.batches(words)
        with self.ajimi.probe() as probe:
            probe("load", folder=self.folders[words])
            probe.optimiser(precision, DROPOUT)
            probe("steps", batches=warming, rate=RATE)
            probe("steps", batches=batches, rate=RATE)
            return sum(map(len, batches)) / probe.reply[self.options.clock]

    def their_rate(self, words, precision, widths=(0, 0), grouped=False):
        model = load(self.folders[words], self.options.device)[0].train()
        optimiser = adamw(model, RATE, fused=None if widths == PAPER_WIDTHS else True)
        warming, batches = self.batches(words, grouped)

        def steps(some):
            for batch in some:
                step(model, optimiser, batch, widths, precision == "bf16")

        steps(warming)
        return sum(map(len, batches)) / self.seconds(lambda: steps(batches))[0]

    def training(self):
        some = [example for batch in self.batches("whole")[1] for example in batch]
        for name, examples in (("timed", some), ("all", self.examples["whole"])):
            means = [statistics.mean(len(one[key]) for one in examples) for key in some[0]]
            print(f"Mean tokens in the sources and targets, {name}: {means[0]:.1f}, {means[1]:.1f}")
        print(f"Vocabularies: {self.sizes}. Batch {len(self.batches('whole')[1][0])}.")
        table("Training, examples a second")
        first = "bf16" if self.cuda else "fp32"
        ours, tuned = self.our_rate("whole", first), self.their_rate("whole", first)
        padded = self.their_rate("whole", first, PAPER_WIDTHS)
        row(f"{first}; peer padded to 100 and 25, default AdamW", ours, padded)
        row(f"{first}; peer with dynamic padding and fused AdamW", ours, tuned)
        grouped = self.their_rate("whole", first, grouped=True)
        row(f"{first}; peer with batches grouped by length as well", ours, grouped)
        with self.ajimi.probe() as probe:
            probe("load", folder=self.folders["trimmed"])
            usual = "bf16" if probe.optimiser("fp32", 0)["fast_bf16"] else "fp32"
        ours = self.our_rate("trimmed", usual)
        row(f"Ajimi's defaults ({usual}, trimmed); peer {first}, dynamic and fused", ours, tuned)
        row(f"{usual} and trimmed on both sides", ours, self.their_rate("trimmed", usual))

    def decoding(self):
        run, count = self.options.run, self.options.sources or (512 if self.cuda else 32)
        folder, longest = run or self.folders["trimmed"], PAPER_WIDTHS[1]
        usual, ours, best = "bf16" if self.cuda else "int8", {}, {}
        with self.ajimi.probe() as probe:
            probe("load", folder=folder)
            examples = probe("examples", run=run or self.run, part="TEST")
            sources = [example["source"] for example in examples * count][:count]
            warming = sources if self.cuda else sources[:2]
            for precision in ("fp32", usual):
                probe("decoder", precision=precision)
                probe.decode(warming, BEAMS, longest)
                outputs = probe.decode(sources, BEAMS, longest)
                best[precision] = [found[0]["tokens"] for found in outputs]
                ours[precision] = count / probe.reply[self.options.clock]

        def theirs(model):
            batch = 512 if self.cuda else 32
            generate(model, warming, BEAMS, longest, batch=batch)
            took, found = self.seconds(
                lambda: generate(model, sources, BEAMS, longest, batch=batch)
            )
            return count / took, found

        model = load(folder, self.options.device)[0]
        table(f"Beam search of width {BEAMS} without a guard, titles a second")
        rate, found = theirs(model)
        row("fp32 and trimmed on both sides", ours["fp32"], rate)
        if self.cuda:
            lean = load(folder, "cuda")[0].bfloat16()
        else:
            lean = torch.ao.quantization.quantize_dynamic(model, {torch.nn.Linear})
        row(f"{usual} and trimmed on both sides", ours[usual], theirs(lean)[0])
        widen(model, self.sizes["whole"])
        name = f"Ajimi's defaults ({usual}, trimmed); peer fp32 with the whole vocabulary"
        row(name, ours[usual], theirs(model)[0])
        print(f"\nTitles have {statistics.mean(map(len, found)):.1f} tokens on average.")
        for precision, texts in best.items():
            same = sum(a == b for a, b in zip(texts, found))
            print(f"In {precision}, {same} of Ajimi's {count} are the peer's in fp32.")


def widen(model, size):
    """Gives the decoder the cost of a whole vocabulary, with tokens that it never writes."""
    known = model.config.decoder.vocab_size
    model.decoder.resize_token_embeddings(max(size, known), mean_resizing=False)
    model.decoder.get_output_embeddings().bias.data[known:] = -30


def table(title, peer="transformers"):
    print()
    print_row(title, "Ajimi", peer, "Ratio")
    print_row(*["---"] * 4)


def row(name, ours, theirs):
    print_row(name, f"{ours:.1f}", f"{theirs:.1f}", f"{ours / theirs:.2f}x")


def main(ajimi, options):
    bench = Bench(ajimi, options)
    for part in [options.only] if options.only else ["training", "decoding"]:
        getattr(bench, part)()
