"""Each recipe's three nearest earlier ones by TF-IDF cosine, with MeCab and sparse_dot_topn.

Prints the seconds of making the vectors, and of the search. That is timed on evenly spaced batches
of queries, and scaled to all of them.
"""

import json
import os
import sys
import time

import fugashi
from sklearn.feature_extraction.text import TfidfVectorizer
from sparse_dot_topn import sp_matmul_topn

BATCH = 1000
SAMPLED_BATCHES = 10
CONTENT = ("名詞", "動詞", "形容詞", "形状詞", "副詞")


def words_of(line, tagger):
    recipe = json.loads(line)
    names = (ingredient["name"] for ingredient in recipe["ingredients"])
    text = " ".join((recipe["title"], *names, *recipe["steps"]))
    return [word.surface for word in tagger(text) if word.feature_raw.startswith(CONTENT)]


def main():
    began = time.perf_counter()
    tagger = fugashi.Tagger()
    vectorizer = TfidfVectorizer(analyzer=lambda line: words_of(line, tagger), dtype="float32")
    with open(sys.argv[1], encoding="utf-8") as lines:
        matrix = vectorizer.fit_transform(lines)
    vectors = time.perf_counter() - began
    starts = range(BATCH // 2, matrix.shape[0], BATCH)
    step = -(-len(starts) // SAMPLED_BATCHES)
    seconds = pairs = 0
    for start in starts[step // 2 :: step]:
        # A full run would share each transpose among many batches, so they are not charged for.
        queries, earlier = matrix[start : start + BATCH], matrix[:start].T.tocsr()
        began = time.perf_counter()
        sp_matmul_topn(queries, earlier, top_n=3, threshold=0.25, n_threads=os.cpu_count())
        seconds += time.perf_counter() - began
        pairs += queries.shape[0] * start
    print(json.dumps({"vectors": vectors, "search": seconds * matrix.shape[0] ** 2 / 2 / pairs}))


if __name__ == "__main__":
    main()
