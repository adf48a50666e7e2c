"""The published extractor in plain Python: a trie of dicts. Prints the seconds spent matching.

Usage: dishes_peer.py NAMES.jsonl TITLES.jsonl OUT.jsonl
"""

import json
import sys
import time

LETTERS = frozenset(
    chr(code)
    for first, last in (
        (0x3005, 0x3005),
        (0x3041, 0x3096),
        (0x309D, 0x309F),
        (0x30A1, 0x30FA),
        (0x30FC, 0x30FF),
        (0x3400, 0x4DBF),
        (0x4E00, 0x9FFF),
        (0xF900, 0xFAFF),
    )
    for code in range(first, last + 1)
)


def trie_of(rows):
    """Each name leads to its dish, that dish's kind and its top kind."""
    names = [row for row in rows if row["status"] == "accepted"]
    kinds = {row["name"]: row["broader"] for row in rows if row["broader"]}
    root = {}
    for row in names:
        node = root
        for letter in reversed(row["name"]):
            node = node.setdefault(letter, {})
        dish = row["canonical"] or row["name"]
        top = kinds.get(dish)
        while top in kinds:
            top = kinds[top]
        node[None] = dish, kinds.get(dish), top
    return root


def dish_of(title, root):
    end = len(title)
    while (
        end and title[end - 1] not in LETTERS and not "\U00020000" <= title[end - 1] <= "\U0003ffff"
    ):
        end -= 1
    node, dish = root, (None, None, None)
    for letter in reversed(title[:end]):
        node = node.get(letter)
        if node is None:
            break
        dish = node.get(None, dish)
    return dish


def main(names, source, target):
    with open(names, encoding="utf-8") as lines:
        root = trie_of([json.loads(line) for line in lines])
    with open(source, encoding="utf-8") as lines:
        titles = [json.loads(line)["title"] for line in lines]
    began = time.perf_counter()
    dishes = [dish_of(title, root) for title in titles]
    print(time.perf_counter() - began)
    encode = json.JSONEncoder(ensure_ascii=False).encode
    with open(target, "w", encoding="utf-8") as out:
        out.writelines(
            encode({"title": title, "dish": dish, "kind": kind, "top_kind": top}) + "\n"
            for title, (dish, kind, top) in zip(titles, dishes)
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
