"""What rebuild and measure share: the data folder's corpora, this folder's labels, and Ajimi."""

import argparse
import csv
import gzip
import json
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
CORPORA = {
    "appliance": "ja/appliance.jsonl",
    "regional-recipes": "ja/regional-recipes.jsonl",
    "web-recipes": "en/web-recipes.jsonl.gz",
}
TEST_PAIRS = "labels/pairs_appliance.csv"
TEST_COPIES = {"appliance": "reworded/appliance.jsonl", "web-recipes": "reworded/web-recipes.jsonl"}


def arguments(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, metavar="DATA_FOLDER")
    parser.add_argument("--ajimi", type=Path, default=HERE.parents[1] / "ajimi")
    return parser


def read(path):
    """The rows of a CSV or JSON Lines file, gzipped or not."""
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as lines:
        return list(csv.DictReader(lines) if path.suffix == ".csv" else map(json.loads, lines))


def write(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def copies(corpus):
    written = read(HERE / "copies-ja.jsonl") + read(HERE / "copies-en.jsonl")
    return [copy for copy in written if copy["corpus"] == corpus]


def pair_key(row):
    return frozenset((row["recipe"], row["original"]))


def run(ajimi, *words):
    """The command's result, as JSON."""
    command = [str(word) for word in (ajimi, *words, "--json")]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{' '.join(command)} ended with status {done.returncode}:\n{done.stderr}")
    return json.loads(done.stdout)
