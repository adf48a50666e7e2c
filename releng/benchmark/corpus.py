"""Ajimi's definition of the job, for the peers: order, folding, 3-grams and the best match."""

import gzip
import unicodedata
from datetime import datetime
from functools import cache

import numpy as np
import orjson

# str.split() takes these for white space, and Unicode does not.
SEPARATORS = "\x1c\x1d\x1e\x1f"


def fold(text):
    text = unicodedata.normalize("NFKC", text).lower()
    if any(separator in text for separator in SEPARATORS):
        return "".join(c for c in text if c in SEPARATORS or not c.isspace())
    return "".join(text.split())


def grams(text):
    return [text[i : i + 3] for i in range(len(text) - 2)]


def read(path):
    """The ids and folded steps of the recipes that have a 3-gram, earliest first."""
    rows = []
    with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as lines:
        for recipe in map(orjson.loads, lines):
            posted = recipe.get("posted")
            time = datetime.fromisoformat(posted).timestamp() if posted else float("inf")
            text = fold("\n".join(recipe.get("steps", ())))
            if len(text) >= 3:
                rows.append((time, recipe["id"], text))
    rows.sort()
    return [row[1] for row in rows], [row[2] for row in rows]


def packed_grams(texts):
    """Every gram as one number, repeats included, and the offset at which each text's begin."""
    points = np.frombuffer("".join(texts).encode("utf-32-le"), np.uint32).astype(np.uint64)
    packed = points[:-2] << 42 | points[1:-1] << 21 | points[2:]
    lengths = np.fromiter(map(len, texts), np.int64, len(texts))
    ends = np.cumsum(lengths)[:-1]
    within_one_text = np.ones(len(packed), bool)
    within_one_text[ends - 1] = within_one_text[ends - 2] = False
    return packed[within_one_text], np.concatenate(([0], np.cumsum(lengths - 2)))


def best_earlier(texts, candidates, threshold):
    """Verifies (recipe, its candidates) by true Jaccard. Yields (recipe, original, similarity)."""
    gram_set = cache(lambda recipe: set(grams(texts[recipe])))
    for recipe, others in candidates:
        original, best = None, 0
        for other in sorted(other for other in others if other < recipe):
            a, b = gram_set(recipe), gram_set(other)
            shared = len(a & b)
            similarity = shared / (len(a) + len(b) - shared)
            if similarity > best:
                original, best = other, similarity
        if original is not None and best >= threshold:
            yield recipe, original, best


def write(path, ids, matches):
    with path.open("wb") as out:
        for recipe, original, similarity in matches:
            row = {"recipe": ids[recipe], "original": ids[original], "text_similarity": similarity}
            out.write(orjson.dumps(row) + b"\n")
