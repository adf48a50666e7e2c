"""Writes a dump in the Cookpad dataset's layout, and says what each of its recipes must become.

A recipe is a function of its number, so nothing is held in memory. As in mysqldump's output the
tables come by name, in INSERT lines of a megabyte. Steps and reports are shuffled.
"""

import hashlib
import json
import math
import sys
from datetime import date, timedelta

LINE_BYTES = 1_000_000
MOST_STEPS = 9
MOST_INGREDIENTS = 14
REPORTS = [0, 0, 0, 0, 1, 1, 2, 3, 5, 8, 16, 36]
AWKWARD = ["", "", "", "", "♪", "(^^)/", " it's", ' "美味"', "\\(^o^)/", "\r\n", "'),('", ";\t"]
ESCAPES = str.maketrans({"\\": "\\\\", "'": "\\'", '"': '\\"', "\n": "\\n", "\r": "\\r"})
ID = "char(40) NOT NULL"
TEXT = "varchar(255) DEFAULT NULL"
DETAILS = ["title", "description", "serving_for", "advice", "history"]
COLUMNS = {
    "ingredients": {"recipe_id": ID, "name": TEXT, "quantity": TEXT},
    "recipes": {"id": ID, "user_id": ID, **dict.fromkeys(DETAILS, TEXT), "published_at": "date"},
    "reports": {"recipe_id": ID, "user_id": ID, "message": TEXT, "comment": TEXT, "day": "date"},
    "search_category_recipes": {"search_category_id": ID, "recipe_id": ID},
    "steps": {"recipe_id": ID, "position": "int(11) DEFAULT NULL", "memo": "text"},
}


def mix(*numbers):
    """A quick, well-spread function of whole numbers. Python does not salt their hashes."""
    return hash(numbers) >> 8 & 0xFFFF_FFFF_FFFF


def digest(kind, number):
    return hashlib.sha1(b"%s%d" % (kind, number), usedforsecurity=False).hexdigest()


def shuffled(count):
    step = int(count * 0.618) | 1
    while math.gcd(step, count) != 1:
        step += 2
    return (number * step % count for number in range(count))


def literal(value):
    if value is None:
        return "NULL"
    return f"'{value.translate(ESCAPES)}'" if isinstance(value, str) else str(value)


class Corpus:
    def __init__(self, folder):
        titles, sentences, ingredients = set(), set(), set()
        for path in sorted(folder.glob("*.jsonl")):
            with path.open(encoding="utf-8") as lines:
                for recipe in map(json.loads, filter(str.strip, lines)):
                    titles.add(recipe["title"][:100])
                    sentences.update(recipe.get("steps", []), [recipe.get("summary") or ""])
                    for line in recipe.get("ingredients", []):
                        ingredients.add((line["name"][:100], (line.get("amount") or "適量")[:100]))
        self.titles = sorted(titles)
        self.phrases = sorted({text.strip()[:26] for text in sentences if len(text.strip()) > 8})
        self.ingredients = sorted(pair for pair in ingredients if pair[0])
        if min(map(len, (self.titles, self.phrases, self.ingredients))) < 100:
            sys.exit(f"{folder} needs .jsonl recipes with 100 titles, steps and ingredients.")
        self.days = [str(date(1998, 4, 21) + timedelta(days)) for days in range(6000)]

    def text(self, *numbers):
        code, size = mix(*numbers), len(self.phrases)
        middle = AWKWARD[code // size // size % len(AWKWARD)]
        return self.phrases[code % size] + middle + self.phrases[code // size % size]

    def recipe(self, number):
        code = mix(number, 0)
        return (
            digest(b"r", number),
            digest(b"u", code % 200_000),
            self.titles[code % len(self.titles)],
            self.text(number, 1),
            f"{1 + code % 4}人分" if code % 3 else None,
            self.text(number, 2),
            self.text(number, 3) if code % 5 else None,
            self.days[code % len(self.days)],
        )

    def ingredients_of(self, number):
        count = 1 + mix(number, 4) % MOST_INGREDIENTS
        return [self.ingredients[mix(number, 5, i) % len(self.ingredients)] for i in range(count)]

    @staticmethod
    def step_count(number):
        return 1 + mix(number, 6) % MOST_STEPS

    @staticmethod
    def report_count(number):
        return REPORTS[mix(number, 7) % len(REPORTS)]

    def expected(self, number):
        """The recipe as Ajimi must export it."""
        keys = ["id", "author", "title", "summary", "serving_for", "advice", "history", "posted"]
        recipe = {key: value for key, value in zip(keys, self.recipe(number), strict=True) if value}
        lines = self.ingredients_of(number)
        recipe["ingredients"] = [{"name": name, "amount": amount} for name, amount in lines]
        recipe["steps"] = [self.text(number, 8, i) for i in range(self.step_count(number))]
        recipe["reports"] = self.report_count(number)
        return recipe

    def rows(self, table, count):
        if table == "recipes":
            yield from map(self.recipe, range(count))
        elif table == "ingredients":
            for number in range(count):
                key = digest(b"r", number)
                yield from ((key, *line) for line in self.ingredients_of(number))
        elif table == "steps":
            for slot in shuffled(count * MOST_STEPS):
                number, i = divmod(slot, MOST_STEPS)
                if i < self.step_count(number):
                    yield digest(b"r", number), i + 1, self.text(number, 8, i)
        elif table == "reports":
            yield from self.reports(count)
        else:
            yield from ((digest(b"c", n % 1000), digest(b"r", n)) for n in range(count))

    def reports(self, count):
        """In rounds, so that a recipe's reports lie far apart."""
        left, turn = list(shuffled(count)), 0
        while left := [number for number in left if self.report_count(number) > turn]:
            for number in left:
                key = digest(b"r", number)
                reply = self.phrases[(number + turn) % len(self.phrases)] if number % 2 else None
                yield key, key[::-1], self.text(number, 9, turn)[:32], reply, self.days[turn]
            turn += 1

    def write(self, out, count):
        """Writes so many recipes to a binary stream, and gives the number of rows."""
        total = 0
        out.write(b"-- MySQL dump\n/*!40101 SET NAMES utf8mb4 */;\n")
        for table, columns in COLUMNS.items():
            defined = ",\n".join(f"  `{name}` {kind}" for name, kind in columns.items())
            options = "ENGINE=MyISAM DEFAULT CHARSET=utf8mb4"
            out.write(f"DROP TABLE IF EXISTS `{table}`;\n".encode())
            out.write(f"CREATE TABLE `{table}` (\n{defined}\n) {options};\n".encode())
            out.write(f"LOCK TABLES `{table}` WRITE;\n".encode())
            size = 0
            for row in self.rows(table, count):
                start = "," if size else f"INSERT INTO `{table}` VALUES "
                size += out.write(f"{start}({','.join(map(literal, row))})".encode())
                total += 1
                if size > LINE_BYTES:
                    out.write(b";\n")
                    size = 0
            out.write(b";\nUNLOCK TABLES;\n" if size else b"UNLOCK TABLES;\n")
        return total
