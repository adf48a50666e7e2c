"""Makes edited copies of photos, and counts those that `ajimi duplicates scan` finds."""

import hashlib
import json
import random

import numpy as np
from compare import print_row, timed
from PIL import Image, ImageEnhance, ImageOps


def cropped(share):
    def edit(picture, chance):
        width, height = (round(side * share) for side in picture.size)
        left = chance.randint(0, picture.width - width)
        top = chance.randint(0, picture.height - height)
        return picture.crop((left, top, left + width, top + height))

    return edit


def scaled(share):
    return lambda picture, _: ImageOps.scale(picture, share)


def recoloured(picture, chance):
    for enhancer in (ImageEnhance.Brightness, ImageEnhance.Contrast, ImageEnhance.Color):
        picture = enhancer(picture).enhance(1 + chance.choice((-1, 1)) * chance.uniform(0.1, 0.3))
    return picture


def all_three(picture, chance):
    return recoloured(scaled(0.75)(cropped(0.8)(picture, chance), chance), chance)


KINDS = {
    "Cropped to 90% of each side": cropped(0.9),
    "Cropped to 70%": cropped(0.7),
    "Scaled to 50%": scaled(0.5),
    "Brightness, contrast and saturation changed by 10 to 30%": recoloured,
    "Turned grey": lambda picture, _: picture.convert("L"),
    "Cropped to 80%, scaled to 75% and recoloured": all_three,
}


class Project:
    def __init__(self, options, folder):
        self.options, self.folder = options, folder

    def run(self, *words):
        ajimi = self.options.product / "bin/ajimi"
        return json.loads(timed(ajimi, *words, "-p", self.folder / "project", "--json")[1])

    def scan(self, recipes):
        """Imports (id, photo) pairs, and maps ids to their originals. Ids give the order."""
        file = self.folder / "recipes.jsonl"
        rows = ({"id": name, "title": name, "image": str(photo)} for name, photo in recipes)
        file.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
        self.run("import", file, "--update")
        options = self.options
        hardware = ["--device", options.device, "--threads", options.threads]
        self.settings = self.run("photos", "index", "--model", options.model, *hardware)
        self.run("duplicates", "scan", "--source", "photos", "--out", file)
        pairs = map(json.loads, file.read_text(encoding="utf-8").splitlines())
        return {pair["recipe"]: pair["original"] for pair in pairs}

    def vectors(self, photos):
        """Unit vectors, from the project's cache."""
        cache = next((self.folder / "project/cache/photos").glob("v1-*"))
        keys = (cache / "keys").read_bytes()
        numbers = {keys[at : at + 16]: at // 24 for at in range(0, len(keys), 24)}
        rows = np.fromfile(cache / "vectors", ">i2").reshape(len(numbers), -1).astype(np.float64)
        rows = rows[[numbers[hashlib.sha256(path.read_bytes()).digest()[:16]] for path in photos]]
        return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def measure_copies(options, photos, folder):
    project = Project(options, folder)
    photos = list({path.read_bytes(): path for path in photos}.values())
    everything = [(f"a{i:07}", photo) for i, photo in enumerate(photos)]
    unedited = len(project.scan(everything))
    least = project.settings["min_cosine"]
    originals = project.vectors(photos)
    print(f"{len(photos)} photos, of which {unedited} are paired with another at {least}.\n")
    print_row("Copy", "Found by the scan", "Original is the nearest", "Median cosine")
    print_row("---", *["---:"] * 3)
    chance = random.Random(options.seed)
    for number, (kind, edit) in enumerate(KINDS.items()):
        copies = [folder / f"{number}-{i}.jpg" for i in range(len(photos))]
        for photo, copy in zip(photos, copies, strict=True):
            upright = ImageOps.exif_transpose(Image.open(photo)).convert("RGB")
            edit(upright, chance).save(copy, quality=80)
        # Each kind replaces the one before, so that a copy is never found through another copy.
        found = project.scan((f"b{i:07}", copy) for i, copy in enumerate(copies))
        cosines = project.vectors(copies) @ originals.T
        print_row(
            kind,
            f"{np.mean([found.get(f'b{i:07}') == f'a{i:07}' for i in range(len(photos))]):.3f}",
            f"{np.mean(cosines.argmax(axis=1) == np.arange(len(photos))):.3f}",
            f"{np.median(cosines.diagonal()):.3f}",
        )
        name = "b" if number == 0 else f"c{number}"
        everything += [(f"{name}{i:07}", copy) for i, copy in enumerate(copies)]
    compare_with_brute_force(project, everything, least)


def compare_with_brute_force(project, recipes, least):
    found = project.scan(recipes)
    places = {name: place for place, (name, _) in enumerate(recipes)}
    vectors = project.vectors([photo for _, photo in recipes])
    cosines = np.tril(vectors @ vectors.T, -1)
    wanted = [(name, cosines[at]) for name, at in places.items() if cosines[at].max() >= least]
    same = sum(
        name in found and row[places[found[name]]] > row.max() - 1e-6 for name, row in wanted
    )
    print(
        f"\nAmong all {len(recipes):,} photos together, brute force pairs {len(wanted):,} with an "
        f"earlier one. The scan gives {same:,} of those pairs: {same / len(wanted):.4f}."
    )
