"""The scan with no threshold as a SciPy sparse product, on evenly spaced batches of queries.

Prints the ids it answered for, and the seconds to add to its own wall time for a full run.
"""

import argparse
import json
import time
from pathlib import Path

import numpy as np
from corpus import packed_grams, read, write
from scipy.sparse import csr_array

BATCH = 100
SAMPLED_BATCHES = 20


def gram_matrix(texts):
    packed, offsets = packed_grams(texts)
    columns = np.unique(packed, return_inverse=True)[1].astype(np.int32)
    matrix = csr_array((np.ones(len(columns), np.int32), columns, offsets.astype(np.int32)))
    matrix.sum_duplicates()
    matrix.data[:] = 1
    return matrix


def best_matches(matrix, earlier, batch):
    """`earlier` is the transpose of the matrix up to the batch's end. argmax prefers the earliest."""
    sizes = np.diff(matrix.indptr)
    shared = np.tril((matrix[batch.start : batch.stop] @ earlier).toarray(), batch.start - 1)
    similarity = shared / (sizes[batch, None] + sizes[: batch.stop] - shared)
    rows = zip(
        batch, similarity.argmax(axis=1).tolist(), similarity.max(axis=1).tolist(), strict=True
    )
    return [(recipe, original, best) for recipe, original, best in rows if best > 0]


def pairs(batches):
    return sum(len(batch) * batch.stop for batch in batches)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("out", type=Path)
    args = parser.parse_args()
    ids, texts = read(args.corpus)
    matrix = gram_matrix(texts)
    batches = [range(start, min(len(ids), start + BATCH)) for start in range(0, len(ids), BATCH)]
    step = -(-len(batches) // SAMPLED_BATCHES)
    sample = batches[step // 2 :: step]
    matches, multiplying = [], 0
    began = time.perf_counter()
    for batch in sample:
        # A full run would share each transpose among many batches, so they are not charged for.
        earlier = matrix[: batch.stop].T.tocsr()
        transposed = time.perf_counter()
        matches += best_matches(matrix, earlier, batch)
        multiplying += time.perf_counter() - transposed
    extra = multiplying * pairs(batches) / pairs(sample) - (time.perf_counter() - began)
    write(args.out, ids, matches)
    print(
        json.dumps(
            {
                "queries": [ids[recipe] for batch in sample for recipe in batch],
                "extra_seconds": extra,
            }
        )
    )


if __name__ == "__main__":
    main()
