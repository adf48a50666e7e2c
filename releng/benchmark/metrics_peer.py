"""Scores two JSON lists of tokens between spaces with rouge-score and sacreBLEU."""

import json
import sys
from pathlib import Path

from rouge_score.rouge_scorer import RougeScorer
from sacrebleu.metrics import BLEU, CHRF

KINDS = ("rouge1", "rouge2", "rougeL")


class Spaces:
    """Stands in for rouge-score's tokenizer, which drops everything but ASCII."""

    def tokenize(self, text):
        return text.split()


def rouge(references, outputs):
    scorer = RougeScorer(KINDS, tokenizer=Spaces())
    sums = {kind: [0, 0, 0] for kind in KINDS}
    for reference, output in zip(references, outputs, strict=True):
        for kind, (precision, recall, f) in scorer.score(reference, output).items():
            total = sums[kind]
            total[0] += precision
            total[1] += recall
            total[2] += f
    return {
        kind: {key: part / len(outputs) for key, part in zip(("precision", "recall", "f"), total)}
        for kind, total in sums.items()
    }


def bleu(references, outputs):
    """Counts n-grams once, and derives all three orders from those counts."""
    whole = BLEU(tokenize="none", force=True).corpus_score(outputs, [references])
    return {
        f"bleu{n}": BLEU.compute_bleu(
            whole.counts[:n],
            whole.totals[:n],
            whole.sys_len,
            whole.ref_len,
            smooth_method="exp",
            max_ngram_order=n,
        ).score
        / 100
        for n in (1, 2, 4)
    }


def main():
    references, outputs = (json.loads(Path(name).read_bytes()) for name in sys.argv[1:])
    chrf = CHRF().corpus_score(outputs, [references]).score / 100
    print(json.dumps({**rouge(references, outputs), **bleu(references, outputs), "chrf": chrf}))


if __name__ == "__main__":
    main()
