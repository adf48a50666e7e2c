"""Scores a parser's first row for each line against TASTEset's spans, alike for any parser.

Quantity: the first QUANTITY span with a number, both ends of a range, within 1%. A line without one
wants none, or 1 if it has a unit ("pinch of salt"). Spans such as "1 1" are left out.

Unit: the first UNIT span after that quantity which no later quantity claims, so the can of
"1 (15 oz) can". Spellings and sizes are set aside, and a piece is the same as no unit.

Food: the first FOOD span. TASTEset marks "brown" and "ground" apart from the food, where parsers
keep such words or drop them by their own conventions. So a name is right if it has every word of
the span, and its other words stand before the span or are a PART, and belong to no QUANTITY, UNIT
or PURPOSE. The exact figure allows no other words. Case and plurals never count.
"""

import csv
import json
import math
import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

MEASURES = ("Quantity", "Unit", "Food", "Food, exact")
SPELLINGS = {
    "tsp": "teaspoon t",
    "tbsp": "tablespoon tbs tbl tb",
    "cup": "c",
    "oz": "ounce",
    "lb": "pound",
    "g": "gram gm gr",
    "kg": "kilogram kilo",
    "ml": "milliliter millilitre",
    "l": "liter litre",
    "quart": "qt",
    "pint": "pt",
    "can": "tin",
    "slice": "rasher",
    "package": "pkg pack packet envelope sachet pouch",
    "container": "carton tub",
    "": "piece",
}
NO_UNIT = "a of large medium small big thick thin level heaping heaped scant generous rounded whole"
NUMBER = r"\d+[ -]\d+/\d+|\d+/\d+|\d*\.\d+|\d+"


def singular(word):
    word = {"leaves": "leaf", "loaves": "loaf", "halves": "half"}.get(word, word)
    word = word if word.endswith("ss") else word.removesuffix("s")
    return re.sub(r"(?<=[iox]|h)e$|(?<=ss)e$", "", re.sub(r"y$", "i", word))


def words(text):
    plain = unicodedata.normalize("NFKD", text.lower().replace("&", " and "))
    plain = re.sub(r"['’\u0300-\u036f]", "", plain)
    return [singular(word) for word in re.findall(r"[a-z]+", plain)]


UNITS = {singular(word): key for key, others in SPELLINGS.items() for word in others.split()}


def unit_key(text):
    kept = [word for word in words(text or "") if word not in words(NO_UNIT)]
    return " ".join("fl" if word == "fluid" else UNITS.get(word, word) for word in kept).strip()


def numbers(text):
    spaced = unicodedata.normalize("NFKC", re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text))
    found = re.findall(NUMBER, re.sub(r" +", " ", spaced.replace("⁄", "/")))
    return [float(sum(map(Fraction, re.split("[ -]", number)))) for number in found]


@dataclass
class Line:
    text: str
    spans: list

    def of(self, *types):
        return [span for span in self.spans if span["type"] in types]

    def quantity(self):
        return next((span for span in self.of("QUANTITY") if numbers(span["entity"])), None)

    def unit(self):
        first, claimed = self.quantity(), False
        for span in self.of("QUANTITY", "UNIT"):
            if first and span["start"] <= first["start"]:
                continue
            if span["type"] == "UNIT" and not claimed:
                return unit_key(span["entity"])
            claimed = span["type"] == "QUANTITY" and bool(numbers(span["entity"]))
        return ""

    def quantity_is(self, least, most):
        span = self.quantity()
        if not span:
            return least is None or (least == 1 and bool(self.unit()))
        right = numbers(span["entity"])
        if len(right) > 1 and not re.search("-|–|to|or", span["entity"]):
            return None
        given = (least, most or least)
        return least is not None and all(
            math.isclose(a, b, rel_tol=0.01)
            for a, b in zip(given, (right[0], right[-1]), strict=True)
        )

    def food_is(self, name):
        """Whether it is right, and whether it is exact."""
        food = self.of("FOOD")[0]
        before = list(self.text[: food["end"]])
        for span in self.of("QUANTITY", "UNIT", "PURPOSE"):
            for at in range(span["start"], min(span["end"], len(before))):
                before[at] = " "
        parts = [span["entity"] for span in self.of("PART")]
        right, given = set(words(food["entity"])), set(words(name or ""))
        allowed = right | set(words(" ".join(["".join(before), *parts])))
        return right <= given <= allowed, right == given

    def score(self, row):
        """True or False for each of MEASURES, or None where the line is left out."""
        return (
            self.quantity_is(row.get("quantity"), row.get("quantity_max")),
            unit_key(row.get("unit")) == self.unit(),
            *self.food_is(row["name"]),
        )


def lines_in(records):
    """The lines that name a food."""
    for record in records:
        spans, start = json.loads(record["ingredients_entities"]), 0
        for text in record["ingredients"].split("\n"):
            own = [
                {**span, "start": span["start"] - start, "end": span["end"] - start}
                for span in sorted(spans, key=lambda span: span["start"])
                if start <= span["start"] < start + len(text)
            ]
            start += len(text) + 1
            if (line := Line(text.rstrip(), own)).of("FOOD"):
                yield line


def half(path, name):
    """The 1st, 3rd, 5th… records are for development, and the others for the test."""
    with path.open(encoding="utf-8", newline="") as file:
        records = list(csv.DictReader(file))
    return list(lines_in(records[0::2] if name == "development" else records[1::2]))
