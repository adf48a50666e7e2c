"""Parses a file of lines with ingredient-parser-nlp on every core, into rows like Ajimi's."""

import json
import multiprocessing
import sys
from pathlib import Path

from ingredient_parser import parse_ingredient


def number(quantity):
    return None if isinstance(quantity, str) else float(quantity)


def row(line):
    """The first name and the first amount. Of "1 cup plus 2 tablespoons" that is the cup."""
    parsed = parse_ingredient(line, string_units=True)
    found = {"line": line, "name": parsed.name[0].text if parsed.name else None}
    if parsed.amount:
        amount = getattr(parsed.amount[0], "amounts", parsed.amount)[0]
        found["quantity"] = number(amount.quantity)
        found["quantity_max"] = number(amount.quantity_max)
        found["unit"] = amount.unit
    return json.dumps(found) + "\n"


def main():
    lines = Path(sys.argv[1]).read_text(encoding="utf-8").split("\n")[:-1]
    with multiprocessing.Pool() as pool, open(sys.argv[2], "w", encoding="utf-8") as out:
        out.writelines(pool.imap(row, lines, 100))


if __name__ == "__main__":
    main()
