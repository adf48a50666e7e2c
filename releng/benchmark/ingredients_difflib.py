"""Prints random pairs of strings with difflib's ratio, as RatcliffObershelpTest reads them."""

import argparse
import random
from difflib import SequenceMatcher

KANA = "".join(map(chr, range(ord("ぁ"), ord("ゖ"))))

# The last has common and rare letters, so that autojunk drops only some from a long string.
ALPHABETS = ("ab", "abcde ", "玉ねぎ葱塩𩸽🍅", "aaaaaaaaaaeeeeeeeeeett" * 3 + KANA)


def pair(chance):
    """Unrelated strings, or one and an edit of it. Autojunk begins at 200 characters."""
    alphabet = chance.choice(ALPHABETS)
    length = chance.randint(195, 310) if chance.random() < 0.15 else chance.randint(0, 16)
    a = chance.choices(alphabet, k=length)
    if chance.random() < 0.4:
        return "".join(a), "".join(chance.choices(alphabet, k=chance.randint(0, length + 5)))
    b = list(a)
    for _ in range(1 + length // 10):
        at = chance.randint(0, len(b))
        b[at : at + chance.randint(0, 2)] = chance.choices(alphabet, k=chance.randint(0, 2))
    return "".join(a), "".join(b)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pairs", type=int, default=250)
    options = parser.parse_args()
    chance = random.Random(options.seed)
    for _ in range(options.pairs):
        a, b = pair(chance)
        there, back = SequenceMatcher(None, a, b).ratio(), SequenceMatcher(None, b, a).ratio()
        print(a, b, there, back, sep="\t")


if __name__ == "__main__":
    main()
