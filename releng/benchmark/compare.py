"""Times Ajimi's duplicate scan and its peers, each as its own process, and prints a Markdown table.

DATA_FOLDER holds japanese.jsonl and english.jsonl, gzipped or not, whose recipes have ids.
"""

import argparse
import json
import math
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
THRESHOLD = 0.5
LEAST_RECALL = 0.95

# For each number of rows in a band, the numbers of bands to try. Recall and time both rise with
# the bands, so the first number that reaches the recall is the only one worth timing.
# English has many more pairs near the threshold, and so needs more bands.
LADDERS = {
    "Japanese": {
        "rensa": {4: [8, 12, 16, 24, 32], 5: [16, 24, 32, 48], 6: [21, 32, 42, 64]},
        "rensa_tokens": {4: [6, 8, 12, 16, 32], 5: [12, 16, 24, 48]},
        "gaoya": {3: [4, 5, 6, 8, 16], 4: [6, 8, 12, 16, 32]},
        "datasketch": {4: [8, 16, 32]},
    },
    "English": {"rensa": {4: [32, 48], 5: [64, 96]}, "gaoya": {4: [32, 48, 64]}},
}
NAMES = {"rensa": "rensa, grams packed by NumPy", "rensa_tokens": "rensa, grams as strings"}


@dataclass
class Result:
    name: str
    seconds: float
    recall: float | None = None
    cut_off: bool = False


def timed(*command, timeout=None):
    """Wall seconds and standard output."""
    words = [str(word) for word in command]
    began = time.perf_counter()
    done = subprocess.run(words, capture_output=True, text=True, timeout=timeout, check=False)
    if done.returncode:
        sys.exit(f"{' '.join(words)} ended with status {done.returncode}:\n{done.stderr}")
    return time.perf_counter() - began, done.stdout


def matches_in(path):
    with path.open(encoding="utf-8") as lines:
        return {
            row["recipe"]: (row["original"], row["text_similarity"])
            for row in map(json.loads, lines)
        }


def same(a, b):
    return b is not None and a[0] == b[0] and math.isclose(a[1], b[1], abs_tol=1e-4)


def recall(exact, found):
    """The share of Ajimi's rows that the peer gives too, with the same original."""
    return (
        sum(same(match, found.get(recipe)) for recipe, match in exact.items()) / len(exact)
        if exact
        else 1
    )


class Trial:
    """One corpus, imported into a project of its own."""

    def __init__(self, corpus, folder, options):
        self.corpus, self.options = corpus, options
        self.project, self.out = folder / "project", folder / "rows.jsonl"
        self.import_seconds = timed(options.ajimi, "import", "-p", self.project, corpus)[0]

    def ajimi(self, threshold, cached=True):
        """Import leaves each recipe's 3-grams in the cache; without it, a scan makes them."""
        command = [
            "duplicates",
            "scan",
            "-p",
            self.project,
            "--min-similarity",
            threshold,
            "--out",
            self.out,
        ]
        times = []
        for _ in range(self.options.repeats):
            if not cached:
                shutil.rmtree(self.project / "cache")
            times.append(timed(self.options.ajimi, *command)[0])
        return Result("Ajimi", statistics.median(times), 1), matches_in(self.out)

    def peer(self, name, *settings, timeout=None):
        command = [
            HERE / "peers.py",
            name,
            self.corpus,
            self.out,
            "--min-similarity",
            THRESHOLD,
            *settings,
        ]
        return timed(sys.executable, *command, timeout=timeout)[0]

    def tuned(self, name, ladders, exact):
        """The fastest setting that reaches the recall, or else the one that comes closest."""
        tried = {}
        for rows, ladder in ladders.items():
            for bands in ladder:
                seconds = self.peer(name, "--bands", bands, "--rows", rows)
                label = f"{NAMES.get(name, name)}, {bands} bands of {rows}"
                result = tried[bands, rows] = Result(
                    label, seconds, recall(exact, matches_in(self.out))
                )
                print(f"{label}: {seconds:.2f} s, recall {result.recall:.3f}", file=sys.stderr)
                if result.recall >= LEAST_RECALL:
                    break
        (bands, rows), best = min(
            tried.items(), key=lambda t: (-min(t[1].recall, LEAST_RECALL), t[1].seconds)
        )
        again = [
            self.peer(name, "--bands", bands, "--rows", rows)
            for _ in range(self.options.repeats - 1)
        ]
        return Result(best.name, statistics.median([best.seconds, *again]), best.recall)

    def set_similarity_search(self, exact):
        try:
            seconds = self.peer("set_similarity_search", timeout=self.options.cut_off)
        except subprocess.TimeoutExpired:
            return Result(
                "SetSimilaritySearch, cut off unfinished", self.options.cut_off, cut_off=True
            )
        return Result("SetSimilaritySearch", seconds, recall(exact, matches_in(self.out)))

    def scipy(self, exact):
        seconds, output = timed(sys.executable, HERE / "sparse_product.py", self.corpus, self.out)
        sample, found = json.loads(output), matches_in(self.out)
        expected = {recipe: exact[recipe] for recipe in sample["queries"] if recipe in exact}
        if found.keys() != expected.keys() or recall(expected, found) < 1:
            sys.exit(f"SciPy and Ajimi give different answers on {self.corpus}.")
        name = f"SciPy, one core, scaled from {len(sample['queries']):,} queries"
        return Result(name, seconds + sample["extra_seconds"], 1)


def print_row(*cells):
    print("| " + " | ".join(str(cell) for cell in cells) + " |", flush=True)


def print_results(language, trial, threshold, ajimi, peers):
    print_row(language, threshold, "Ajimi scan", f"{ajimi.seconds:.2f}", "exact", "", "")
    for peer in peers:
        over = "> " if peer.cut_off else ""
        ratios = (
            peer.seconds / seconds
            for seconds in (ajimi.seconds, ajimi.seconds + trial.import_seconds)
        )
        found = "" if peer.recall is None else f"{peer.recall:.3f}"
        print_row(
            language,
            threshold,
            peer.name,
            f"{over}{peer.seconds:.2f}",
            found,
            *(f"{over}{r:.1f}x" for r in ratios),
        )


def compare(language, trial):
    print_row(language, "", "Ajimi import", f"{trial.import_seconds:.2f}", "", "", "")
    ajimi, exact = trial.ajimi(THRESHOLD)
    bare = trial.ajimi(THRESHOLD, cached=False)[0]
    print_row(
        language, THRESHOLD, "Ajimi scan, cache deleted", f"{bare.seconds:.2f}", "exact", "", ""
    )
    peers = [trial.tuned(name, ladders, exact) for name, ladders in LADDERS[language].items()]
    print_results(language, trial, THRESHOLD, ajimi, [*peers, trial.set_similarity_search(exact)])
    ajimi, exact = trial.ajimi(0)
    print_results(language, trial, "none", ajimi, [trial.scipy(exact)])


def corpus_in(folder, language):
    for suffix in (".jsonl", ".jsonl.gz"):
        if (path := folder / (language.lower() + suffix)).is_file():
            return path.resolve()
    sys.exit(f"{folder} has no {language.lower()}.jsonl or .jsonl.gz.")


def main():
    parser = argparse.ArgumentParser(prog="releng/benchmark/scan", description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA_FOLDER")
    parser.add_argument(
        "--ajimi", type=Path, default=HERE.parents[1] / "ajimi", help="the launcher to time"
    )
    parser.add_argument(
        "--repeats", type=int, default=3, choices=range(1, 10), help="runs to take the median of"
    )
    parser.add_argument(
        "--cut-off", type=float, default=30, help="seconds allowed to SetSimilaritySearch"
    )
    options = parser.parse_args()
    options.ajimi = options.ajimi.absolute()
    corpora = {language: corpus_in(options.data, language) for language in LADDERS}
    timed(options.ajimi, "--help")  # The launcher builds a stale product, which must not be timed.
    print(
        f"Wall time of whole commands on {os.cpu_count()} cores; median of {options.repeats} for scans and MinHash.\n"
    )
    print_row(
        "Corpus",
        "Threshold",
        "Tool",
        "Seconds",
        "Recall",
        "Ratio to scan",
        "Ratio to import + scan",
    )
    print_row("---", "---", "---", *["---:"] * 4)
    for language, corpus in corpora.items():
        with tempfile.TemporaryDirectory() as folder:
            compare(language, Trial(corpus, Path(folder), options))


if __name__ == "__main__":
    main()
