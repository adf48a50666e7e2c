"""Varies the ingredient lists of a synthetic corpus, which repeats a few thousand of them.

A third of each recipe's ingredients become others, drawn as often as the corpus has them, in the
list and in the steps. Recipes with the same title and amounts change alike, so copies stay copies.
"""

import itertools
import json
import random
import sys


def vary(source, target, count=None):
    with open(source, encoding="utf-8") as lines:
        first = map(json.loads, itertools.islice(lines, 20_000))
        names = [line["name"] for recipe in first for line in recipe["ingredients"]]
    with open(source, encoding="utf-8") as lines, open(target, "w", encoding="utf-8") as out:
        for recipe in map(json.loads, itertools.islice(lines, count)):
            amounts = "".join(line.get("amount", "") for line in recipe["ingredients"])
            draws = random.Random(recipe["title"] + amounts)
            for line in recipe["ingredients"]:
                if draws.random() < 1 / 3:
                    old, line["name"] = line["name"], draws.choice(names)
                    recipe["steps"] = [step.replace(old, line["name"]) for step in recipe["steps"]]
            out.write(json.dumps(recipe, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    vary(*sys.argv[1:3])
