"""Times Ajimi's duplicate scan and its peers, each as its own process, and prints a Markdown table.

DATA_FOLDER holds japanese.jsonl, english.jsonl or both, gzipped or not, whose recipes have ids.
Every tool starts from that file and ends with a file of pairs.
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
from collections import defaultdict
from itertools import count
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
THRESHOLD = 0.5
LEAST_RECALL = 0.95

# The numbers of rows in a band to try, the likeliest to win first.
FASTEST_PEERS = {"rensa": [4, 5, 3, 6], "gaoya": [4, 5, 3]}
OTHER_PEERS = {"Japanese": {"rensa_tokens": [4, 5], "datasketch": [4]}, "English": {}}
NAMES = {"rensa": "rensa, grams packed by NumPy", "rensa_tokens": "rensa, grams as strings"}

# A setting is given up once it has taken this many times as long as the peer's best.
PATIENCE = 1.2
MOST_STEPS = 8


class Time(NamedTuple):
    wall: float
    cpu: float

    def plus(self, other):
        return Time(self.wall + other.wall, self.cpu + other.cpu)


class Setting(NamedTuple):
    """A MinHash peer's bands and rows, and what came of one run."""

    peer: str
    bands: int
    rows: int
    recall: float
    seconds: float

    def label(self):
        return f"{NAMES.get(self.peer, self.peer)}, {self.bands} bands of {self.rows}"


def measured(*command, timeout=None):
    """The time, and standard output."""
    words = [str(word) for word in command]
    began, used = time.perf_counter(), sum(os.times()[2:4])
    done = subprocess.run(words, capture_output=True, text=True, timeout=timeout, check=False)
    if done.returncode:
        sys.exit(f"{' '.join(words)} ended with status {done.returncode}:\n{done.stderr}")
    return Time(time.perf_counter() - began, sum(os.times()[2:4]) - used), done.stdout


def timed(*command, timeout=None):
    """The wall seconds, and standard output."""
    took, output = measured(*command, timeout=timeout)
    return took.wall, output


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


def expected_bands(exact, rows):
    """The fewest bands that reach the recall in theory."""
    misses = [1 - similarity**rows for _, similarity in exact.values()]
    allowed = (1 - LEAST_RECALL) * len(misses)
    return next(bands for bands in count(1) if sum(m**bands for m in misses) <= allowed)


class Trial:
    """One corpus."""

    def __init__(self, language, corpus, folder, options):
        self.language, self.corpus, self.options = language, corpus, options
        self.project, self.out = folder / "project", folder / "rows.jsonl"

    def scan(self, threshold, *source):
        settings = ["--min-similarity", threshold, "--out", self.out]
        return measured(self.options.ajimi, "duplicates", "scan", *source, *settings)[0]

    def peer(self, name, *settings, timeout=None):
        command = [HERE / "peers.py", name, self.corpus, self.out, "--min-similarity", THRESHOLD]
        return measured(sys.executable, *command, *settings, timeout=timeout)[0]

    def climb(self, name, rows, exact, tried):
        """Recall and time rise with the bands, so it seeks the fewest that reach the recall."""
        bands = expected_bands(exact, rows)
        step, was_enough = max(1, bands // 10), None
        for _ in range(MOST_STEPS):
            good = [one.seconds for one in tried if one.recall >= LEAST_RECALL]
            limit = PATIENCE * min(good) if good else None
            try:
                took = self.peer(name, "--bands", bands, "--rows", rows, timeout=limit)
            except subprocess.TimeoutExpired:
                print(f"{name}, {bands} bands of {rows}: over {limit:.2f} s", file=sys.stderr)
                return
            one = Setting(name, bands, rows, recall(exact, matches_in(self.out)), took.wall)
            print(f"{one.label()}: {one.seconds:.2f} s, recall {one.recall:.3f}", file=sys.stderr)
            tried.append(one)
            enough = one.recall >= LEAST_RECALL
            bands += -step if enough else step
            if was_enough == (not enough) or bands < 1:
                return
            was_enough = enough

    def tuned(self, name, all_rows, exact):
        """The fastest setting that reaches the recall, or else the one that comes closest."""
        tried = []
        for rows in self.options.rows or all_rows:
            self.climb(name, rows, exact, tried)
        return min(tried, key=lambda one: (-min(one.recall, LEAST_RECALL), one.seconds))

    def report(self, threshold, tool, times, found="", bases=(), over=""):
        wall, cpu = (statistics.median(column) for column in zip(*times, strict=True))
        ratios = [f"{over}{wall / base:.2f}x" for base in bases] or ["", ""]
        cpu = f"{cpu:.2f}" if cpu else ""
        print_row(self.language, threshold, tool, f"{over}{wall:.2f}", cpu, found, *ratios)
        return wall

    def race(self, threshold, settings):
        """Tools take turns, so that they meet the same machine. Gives Ajimi's two times."""
        times = defaultdict(list)
        for _ in range(self.options.repeats):
            times["scan FILE"].append(self.scan(threshold, self.corpus))
            exact = matches_in(self.out)
            shutil.rmtree(self.project, ignore_errors=True)
            imported = measured(self.options.ajimi, "import", "-p", self.project, self.corpus)[0]
            scanned = self.scan(threshold, "-p", self.project)
            if matches_in(self.out) != exact:
                sys.exit(f"The scans of {self.corpus} and of its project differ.")
            times["import"].append(imported)
            times["scan of the project"].append(scanned)
            times["import + scan"].append(imported.plus(scanned))
            for one in settings:
                times[one].append(self.peer(one.peer, "--bands", one.bands, "--rows", one.rows))
        medians = {
            step: self.report(threshold, f"Ajimi {step}", times[step], "exact")
            for step in ("scan FILE", "import", "scan of the project", "import + scan")
        }
        bases = medians["scan FILE"], medians["import + scan"]
        for one in settings:
            self.report(threshold, one.label(), times[one], f"{one.recall:.3f}", bases)
        return bases

    def set_similarity_search(self, exact, bases):
        name, limit = "SetSimilaritySearch", self.options.cut_off
        try:
            took = self.peer("set_similarity_search", timeout=limit)
        except subprocess.TimeoutExpired:
            self.report(THRESHOLD, f"{name}, cut off unfinished", [Time(limit, 0)], "", bases, "> ")
        else:
            found = f"{recall(exact, matches_in(self.out)):.3f}"
            self.report(THRESHOLD, name, [took], found, bases)

    def scipy(self):
        bases = self.race(0, [])
        exact = matches_in(self.out)
        took, output = measured(sys.executable, HERE / "sparse_product.py", self.corpus, self.out)
        sample, found = json.loads(output), matches_in(self.out)
        expected = {recipe: exact[recipe] for recipe in sample["queries"] if recipe in exact}
        if found.keys() != expected.keys() or recall(expected, found) < 1:
            sys.exit(f"SciPy and Ajimi give different answers on {self.corpus}.")
        name = f"SciPy, one core, scaled from {len(sample['queries']):,} queries"
        self.report(0, name, [Time(took.wall + sample["extra_seconds"], 0)], "exact", bases)

    def compare(self):
        self.scan(THRESHOLD, self.corpus)
        exact = matches_in(self.out)
        peers = FASTEST_PEERS | ({} if self.options.fastest else OTHER_PEERS[self.language])
        bases = self.race(THRESHOLD, [self.tuned(*peer, exact) for peer in peers.items()])
        if not self.options.fastest:
            self.set_similarity_search(exact, bases)
            self.scipy()


def print_row(*cells):
    print("| " + " | ".join(str(cell) for cell in cells) + " |", flush=True)


def corpora_in(folder):
    corpora = {
        language: path.resolve()
        for language in OTHER_PEERS
        for suffix in (".jsonl.gz", ".jsonl")
        if (path := folder / (language.lower() + suffix)).is_file()
    }
    return corpora or sys.exit(f"{folder} has neither japanese.jsonl nor english.jsonl.")


def corpus_in(folder, language):
    found = corpora_in(folder).get(language)
    return found or sys.exit(f"{folder} has no {language.lower()}.jsonl or .jsonl.gz.")


def main():
    parser = argparse.ArgumentParser(prog="releng/benchmark/scan", description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA_FOLDER")
    parser.add_argument(
        "--ajimi", type=Path, default=HERE.parents[1] / "ajimi", help="the launcher to time"
    )
    parser.add_argument(
        "--repeats", type=int, default=3, choices=range(1, 10), help="runs to take the median of"
    )
    parser.add_argument("--fastest", action="store_true", help="only rensa and gaoya, at 0.5")
    parser.add_argument(
        "--rows", type=int, nargs="+", help="the rows in a band to try, if not each peer's usual"
    )
    parser.add_argument(
        "--cut-off", type=float, default=30, help="seconds allowed to SetSimilaritySearch"
    )
    options = parser.parse_args()
    options.ajimi = options.ajimi.absolute()
    corpora = corpora_in(options.data)
    timed(options.ajimi, "--help")  # The launcher builds a stale product, which must not be timed.
    print(f"Whole commands on {os.cpu_count()} cores; median of {options.repeats}.\n")
    ratios = "Ratio to scan FILE", "Ratio to import + scan"
    print_row("Corpus", "Threshold", "Tool", "Seconds", "CPU seconds", "Recall", *ratios)
    print_row("---", "---", "---", *["---:"] * 5)
    for language, corpus in corpora.items():
        with tempfile.TemporaryDirectory() as folder:
            Trial(language, corpus, Path(folder), options).compare()


if __name__ == "__main__":
    main()
