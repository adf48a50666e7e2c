"""Runs one peer on one corpus, and writes rows like those of `ajimi duplicates scan`.

Each peer imports its library itself, so that it pays for no other's start-up. A peer is given the
texts earliest first, and yields (recipe, original, similarity) with recipes as indexes into them.
"""

import argparse
import gc
import multiprocessing
from collections import defaultdict
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np
from corpus import best_earlier, grams, packed_grams, read, write

# MinHash only estimates: a pair is verified if its estimate is within this of the threshold.
ESTIMATE_MARGIN = 0.1


def rensa(texts, threshold, bands, rows):
    """Packs grams with NumPy for the matrix API, and builds objects only for rows that collide."""
    from rensa import RMinHash, RMinHashLSH

    packed, offsets = packed_grams(texts)
    slots = bands * rows
    matrix = RMinHash.digest_matrix_from_flat_token_hashes(
        packed, offsets.astype(np.uint64), slots, 1
    )
    flags = RMinHashLSH(threshold, slots, bands).query_duplicate_flags_matrix_one_shot(matrix)
    return rensa_among(np.flatnonzero(flags).tolist(), texts, threshold, bands, rows)


def rensa_tokens(texts, threshold, bands, rows):
    """The bulk API as rensa's README shows it, on lists of strings."""
    return rensa_among(range(len(texts)), texts, threshold, bands, rows)


def rensa_among(recipes, texts, threshold, bands, rows):
    from rensa import RMinHash, RMinHashLSH

    sketches = RMinHash.from_token_sets(
        (grams(texts[recipe]) for recipe in recipes), bands * rows, 1
    )
    index = RMinHashLSH(threshold, bands * rows, bands)
    index.insert_many(sketches)
    least = threshold - ESTIMATE_MARGIN
    candidates = (
        (
            recipes[i],
            [recipes[j] for j in found if j < i and sketches[i].jaccard(sketches[j]) >= least],
        )
        for i, found in enumerate(index.query_all(sketches))
    )
    return best_earlier(texts, candidates, threshold)


def gaoya(texts, threshold, bands, rows):
    from gaoya.minhash import MinHashStringIndex

    index = MinHashStringIndex(
        jaccard_threshold=threshold - ESTIMATE_MARGIN,
        num_bands=bands,
        band_size=rows,
        analyzer="char",
        ngram_range=(3, 3),
        id_container="smallvec",
    )
    index.par_bulk_insert_docs(list(range(len(texts))), texts)
    return best_earlier(texts, enumerate(index.par_bulk_query(texts)), threshold)


def datasketch_sketches(slots, texts):
    from datasketch import MinHash

    tokens = ([gram.encode() for gram in set(grams(text))] for text in texts)
    return np.array([sketch.hashvalues for sketch in MinHash.generator(tokens, num_perm=slots)])


def datasketch(texts, threshold, bands, rows):
    """It has no parallel API, so the sketches are made in a pool of processes."""
    from datasketch import MinHash, MinHashLSH

    slots = bands * rows
    batches = [texts[start : start + 2000] for start in range(0, len(texts), 2000)]
    index = MinHashLSH(num_perm=slots, params=(bands, rows))
    sketch = MinHash(num_perm=slots)
    seen = np.empty((len(texts), slots), sketch.hashvalues.dtype)
    least = (threshold - ESTIMATE_MARGIN) * slots

    def candidates(pool):
        sketches = chain.from_iterable(pool.imap(partial(datasketch_sketches, slots), batches))
        for recipe, values in enumerate(sketches):
            sketch.hashvalues = seen[recipe] = values
            if found := index.query(sketch):
                yield recipe, np.array(found)[(seen[found] == values).sum(axis=1) >= least].tolist()
            index.insert(recipe, sketch, check_duplication=False)

    with multiprocessing.Pool() as pool:
        yield from best_earlier(texts, candidates(pool), threshold)


def set_similarity_search(texts, threshold, _bands, _rows):
    from SetSimilaritySearch import all_pairs

    found = defaultdict(list)
    for later, earlier, _ in all_pairs([set(grams(text)) for text in texts], "jaccard", threshold):
        found[int(later)].append(int(earlier))
    return best_earlier(texts, found.items(), threshold)


PEERS = {
    peer.__name__: peer for peer in (rensa, rensa_tokens, gaoya, datasketch, set_similarity_search)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", choices=PEERS)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--min-similarity", type=float, default=0.5)
    parser.add_argument("--bands", type=int)
    parser.add_argument("--rows", type=int)
    args = parser.parse_args()
    gc.disable()  # Millions of small objects and no cycles: collecting would only slow the peer.
    ids, texts = read(args.corpus)
    write(args.out, ids, PEERS[args.peer](texts, args.min_similarity, args.bands, args.rows))


if __name__ == "__main__":
    main()
