"""Repeats a cross-validation of Ajimi's with scikit-learn, on every core, and prints each F.

The arguments are the table, and the JSON report and predictions that Ajimi gave for it. They fix
the features, the grids and the outer and inner folds. Unlike Ajimi, this calibrates nothing.
"""

import csv
import json
import math
import sys
import warnings
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed
from sklearn.ensemble import RandomForestClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.impute import SimpleImputer
from sklearn.metrics import f1_score
from sklearn.model_selection import GridSearchCV, PredefinedSplit
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

INNER_FOLDS = 3


def rows_of(path):
    with open(path, encoding="utf-8-sig", newline="") as lines:
        return list(csv.DictReader(lines))


def estimator(name, grid, x, folds, seed):
    unknown = int(np.isnan(x).any(axis=0).sum())
    inputs = x.shape[1] + unknown
    steps = [StandardScaler()]
    if unknown:
        steps.append(SimpleImputer(strategy="constant", fill_value=0, add_indicator=True))
    if name == "mlp":
        return make_pipeline(*steps, MLPClassifier(random_state=seed))
    if name == "svm":
        model = make_pipeline(*steps, SVC())
        grid = [{"C": each["C"], "gamma": each["gamma_factor"] / inputs} for each in grid]
    else:
        tried = math.ceil(math.sqrt(inputs))
        model = make_pipeline(*steps, RandomForestClassifier(max_features=tried, random_state=seed))
    step = model.steps[-1][0]
    settings = [{f"{step}__{key}": [value] for key, value in each.items()} for each in grid]
    inner = np.unique(folds, return_inverse=True)[1] % INNER_FOLDS
    return GridSearchCV(model, settings, scoring="f1", cv=PredefinedSplit(inner))


def answers(name, grid, x, y, folds, fold, seed):
    warnings.simplefilter("ignore", ConvergenceWarning)
    train = folds != fold
    model = estimator(name, grid, x[train], folds[train], seed + int(fold))
    return model.fit(x[train], y[train]).predict(x[~train])


def main():
    table = rows_of(sys.argv[1])
    report = json.loads(Path(sys.argv[2]).read_bytes())
    if len(table) != report["pairs"]:
        sys.exit("Every row of the table must be a different pair, and have a label.")
    predictions = rows_of(sys.argv[3])[: len(table)]
    y = np.array([row["label"] != "distinct" for row in predictions])
    folds = np.array([int(row["fold"]) for row in predictions])
    numbers = np.unique(folds)
    tasks = []
    for result in report["results"]:
        name = result["classifier"]
        x = np.array([[float(row[key] or "nan") for key in result["features"]] for row in table])
        given = (name, report["grids"][name], x, y, folds)
        tasks += [delayed(answers)(*given, fold, report["seed"]) for fold in numbers]
    said = np.concatenate(Parallel(n_jobs=-1)(tasks)).reshape(-1, len(table))
    truth = y[np.argsort(folds, kind="stable")]
    print(json.dumps([f1_score(truth, row) for row in said]))


if __name__ == "__main__":
    main()
