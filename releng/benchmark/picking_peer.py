"""Times scikit-learn's NearestNeighbors on Ajimi's bags and queries, and compares the answers.

Arguments: the recipes' names, a line each between tabs, and the JSON of PickingQueries.java.
"""

import json
import sys
import time
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.neighbors import NearestNeighbors
from sklearn.preprocessing import normalize

K = 25
SINGLY = 10
AT_ONCE = 40


def unit_rows(lines, numbers):
    names, starts = [], [0]
    for line in lines:
        names += [numbers.setdefault(name, len(numbers)) for name in line.split("\t") if name]
        starts.append(len(names))
    ones = np.ones(len(names), dtype=np.float32)
    return normalize(csr_matrix((ones, names, starts), shape=(len(starts) - 1, len(numbers))))


def seconds(search, rows):
    """Wall and CPU."""
    began, busy = time.perf_counter(), time.process_time()
    search.kneighbors(rows)
    return time.perf_counter() - began, time.process_time() - busy


def main():
    numbers = {}
    recipes = unit_rows(Path(sys.argv[1]).read_text("utf-8").split("\n"), numbers)
    recipes = recipes[np.diff(recipes.indptr) > 0]
    answers = json.loads(Path(sys.argv[2]).read_text("utf-8"))["answers"][:AT_ONCE]
    queries = unit_rows([answer["query"] for answer in answers], numbers)
    result = {"names": len(numbers), "singly": {}}
    # Between unit rows, Euclidean distance orders as the cosine does, by another path of the code.
    for metric in ("euclidean", "cosine"):
        search = NearestNeighbors(n_neighbors=K, metric=metric, n_jobs=1).fit(recipes)
        result["singly"][metric] = [seconds(search, queries[i]) for i in range(SINGLY)]
    result["batched"] = [total / len(answers) for total in seconds(search, queries)]
    distances = search.kneighbors(queries)[0]
    result["compared"] = len(answers)
    result["same"] = sum(
        bool(np.allclose(1 - row[: len(answer["cosines"])], answer["cosines"], atol=1e-5))
        for row, answer in zip(distances, answers, strict=True)
    )
    print(json.dumps(result))


if __name__ == "__main__":
    main()
