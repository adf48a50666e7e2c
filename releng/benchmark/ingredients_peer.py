"""Gensim's side of the ingredients benchmark, and the measure of both sides' vectors."""

import argparse
import json
import random
import tempfile
import time
from pathlib import Path

import numpy as np
from gensim.models import Word2Vec

SHUFFLES = 10
NEIGHBOURS = 10
WELL_KNOWN = 10


def rows(path):
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def train(options):
    """Times train() alone: the shuffles and the vocabulary are made before the clock starts."""
    chance = random.Random(options.seed)
    lists = [[name.replace(" ", "_") for name in row["names"]] for row in rows(options.lists)]
    sentences = [chance.sample(names, len(names)) for _ in range(SHUFFLES) for names in lists]
    model = Word2Vec(
        vector_size=300,
        window=3,
        min_count=2 * SHUFFLES,
        workers=options.threads,
        seed=options.seed,
    )
    model.build_vocab(sentences)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "sentences.txt"
        file.write_text("".join(" ".join(s) + "\n" for s in sentences), encoding="utf-8")
        source = {"corpus_file": str(file)} if options.file else {"corpus_iterable": sentences}
        began = time.perf_counter()
        model.train(
            **source,
            total_examples=model.corpus_count,
            total_words=model.corpus_total_words,
            epochs=model.epochs,
        )
        seconds = time.perf_counter() - began
    np.savez(options.out, names=model.wv.index_to_key, vectors=model.wv.vectors)
    return {"training_seconds": seconds}


def unit(matrix):
    return matrix / np.linalg.norm(matrix, axis=1, keepdims=True)


def gensim_vectors(path, names):
    saved = np.load(path)
    places = {name: place for place, name in enumerate(saved["names"])}
    return unit(saved["vectors"][[places[name.replace(" ", "_")] for name in names]])


def variant_score(vectors, pairs):
    """How often a name's other spelling is nearer to it than a name drawn at random."""
    cosines = (vectors @ vectors[a] for a, _ in pairs)
    return float(np.mean([np.mean(c < c[b]) for c, (_, b) in zip(cosines, pairs, strict=True)]))


def overlap(one, other, count):
    """The share of their nearest neighbours that the commonest names have in both."""

    def nearest(vectors):
        return np.argsort(-vectors[:count] @ vectors[:count].T)[:, 1 : NEIGHBOURS + 1]

    shared = [len(set(a) & set(b)) for a, b in zip(nearest(one), nearest(other), strict=True)]
    return float(np.mean(shared)) / NEIGHBOURS


def judge(options):
    ours = rows(options.ajimi)
    names = [row["name"] for row in ours]
    places = {name: place for place, name in enumerate(names)}
    pairs = [
        (places[row["via"]], places[row["name"]])
        for row in rows(options.clusters)
        if row["reason"] in ("spelling", "reading") and {row["via"], row["name"]} <= places.keys()
    ]
    ajimi = unit(np.array([row["vector"] for row in ours], np.float32))
    gensim, again = (gensim_vectors(path, names) for path in options.gensim)
    common = sum(row["recipes"] >= WELL_KNOWN for row in ours)
    return {
        "pairs": len(pairs),
        "variants": [variant_score(vectors, pairs) for vectors in (ajimi, gensim)],
        "neighbours": [overlap(vectors, gensim, common) for vectors in (ajimi, again)],
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    training = commands.add_parser("train")
    training.add_argument("lists", type=Path)
    training.add_argument("out", type=Path)
    training.add_argument("--threads", type=int, required=True)
    training.add_argument("--seed", type=int, required=True)
    training.add_argument("--file", action="store_true", help="use gensim's corpus_file mode")
    training.set_defaults(run=train)
    judging = commands.add_parser("judge")
    judging.add_argument("clusters", type=Path)
    judging.add_argument("ajimi", type=Path)
    judging.add_argument("gensim", type=Path, nargs=2)
    judging.set_defaults(run=judge)
    options = parser.parse_args()
    print(json.dumps(options.run(options)))


if __name__ == "__main__":
    main()
