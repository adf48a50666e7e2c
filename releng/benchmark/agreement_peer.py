"""Scores a file of item,annotator,label rows with pandas, statsmodels and krippendorff."""

import json
import sys

import krippendorff
import numpy as np
import pandas as pd
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa


def usual(table):
    """A matrix of items by annotators, which each library then counts for itself."""
    matrix = table.pivot(index="item", columns="annotator", values="label").to_numpy()
    counts, _ = aggregate_raters(matrix)
    return counts, {"reliability_data": matrix.T}


def tuned(table):
    """Counts made once with NumPy, which spares both libraries most of their work."""
    items, ids = pd.factorize(table["item"])
    labels, scale = pd.factorize(table["label"], sort=True)
    counts = np.bincount(items * len(scale) + labels, minlength=len(ids) * len(scale))
    counts = counts.reshape(len(ids), len(scale))
    return counts, {"value_counts": counts, "value_domain": scale.to_numpy()}


def main():
    way, path = sys.argv[1:]
    counts, data = {"usual": usual, "tuned": tuned}[way](pd.read_csv(path))
    scores = {"fleiss_kappa": fleiss_kappa(counts)}
    for level in ("nominal", "ordinal", "interval"):
        scores[f"alpha_{level}"] = krippendorff.alpha(**data, level_of_measurement=level)
    json.dump(scores, sys.stdout)


if __name__ == "__main__":
    main()
