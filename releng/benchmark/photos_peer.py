"""Photo vectors beside timm's.

speed: parity and time from JPEG file to vector, once the model is loaded and warm.
copies: how many cropped, scaled and recoloured copies a scan pairs with their original.
Both take every JPEG, PNG and WebP file under PHOTO_FOLDER.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import timm
import torch
from compare import print_row, timed
from huggingface_hub import snapshot_download
from photos_copies import measure_copies
from PIL import Image, ImageOps

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PRODUCT = ROOT / "releng/org.ajimi.product/target/products/ajimi/linux/gtk/x86_64"
LEAST_COSINE = 0.999


class Files(torch.utils.data.Dataset):
    def __init__(self, paths, transform):
        self.paths, self.transform = paths, transform

    def __len__(self):
        return len(self.paths)

    def __getitem__(self, index):
        picture = ImageOps.exif_transpose(Image.open(self.paths[index]))
        return self.transform(picture.convert("RGB"))


def batches(files, options):
    """A function that gives the batches of the first so many files."""
    if options.device == "cuda":
        wanted = []
        loader = torch.utils.data.DataLoader(
            files,
            batch_size=64,
            sampler=wanted,
            num_workers=options.threads,
            persistent_workers=True,
            pin_memory=True,
        )

        def loaded(count):
            wanted[:] = range(count)
            return loader

        return loaded

    def decoded(count):
        with ThreadPoolExecutor(options.threads) as pool:
            for first in range(0, count, 8):
                rows = range(first, min(count, first + 8))
                yield torch.stack(list(pool.map(files.__getitem__, rows)))

    return decoded


def run_timm(options, paths, warm, tuned):
    """Tuned means channels last and bfloat16 throughout."""
    torch.set_num_threads(options.threads)
    model = timm.create_model(f"local-dir:{options.model}", pretrained=True, num_classes=0)
    transform = timm.data.create_transform(**timm.data.resolve_model_data_config(model))
    layout = {"dtype": torch.bfloat16, "memory_format": torch.channels_last} if tuned else {}
    model = model.eval().to(options.device, **layout)
    first = batches(Files(paths, transform), options)

    @torch.inference_mode()
    def vectors(count):
        rows = [model(x.to(options.device, non_blocking=True, **layout)) for x in first(count)]
        return torch.cat(rows).float().cpu().numpy()

    vectors(warm)
    wall, cpu = time.perf_counter(), time.process_time()
    found = vectors(len(paths))
    return {"wall": time.perf_counter() - wall, "cpu": time.process_time() - cpu, "vectors": found}


def run_ajimi(options, paths, warm, arithmetic, folder):
    for name, listed in (("warm", paths[:warm]), ("timed", paths)):
        (folder / name).write_text("".join(f"{path}\n" for path in listed), encoding="utf-8")
    os.environ["AJIMI_HOME"] = str(options.product)
    java = ["java", "-cp", options.product / "bin/commands.jar", HERE / "PhotoVectors.java"]
    settings = [options.model, options.device, options.threads, arithmetic]
    result = json.loads(
        timed(*java, *settings, folder / "warm", folder / "timed", folder / "vectors")[1]
    )
    return result | {"vectors": np.fromfile(folder / "vectors", ">i2").reshape(len(paths), -1)}


def least_cosine(ours, theirs):
    ours, theirs = (torch.tensor(rows.astype(np.float64)) for rows in (ours, theirs))
    return torch.cosine_similarity(ours, theirs).min().item()


def measure_speed(options, photos, folder):
    paths = photos * options.passes
    warm = len(paths) if options.device == "cuda" else min(len(paths), 16 * options.threads)
    runs = {"timm, float32": run_timm(options, paths, warm, tuned=False)}
    if options.tuned:
        runs["timm, bfloat16, channels last"] = run_timm(options, paths, warm, tuned=True)
    for arithmetic in ("FLOAT32", "AUTO"):
        run = run_ajimi(options, paths, warm, arithmetic, folder)
        default = " (the default here)" if arithmetic == "AUTO" else ""
        runs[f"Ajimi, {run['arithmetic'].lower()}{default}"] = run
    plain = runs["timm, float32"]
    print(f"{len(paths):,} photos on {options.device}, with {options.threads} thread(s).\n")
    print_row("", "Photos a second", "Speed", "By CPU time", "Least cosine with timm's float32")
    print_row("---", *["---:"] * 4)
    cosines = {name: least_cosine(run["vectors"], plain["vectors"]) for name, run in runs.items()}
    for name, run in runs.items():
        print_row(
            name,
            f"{len(paths) / run['wall']:.1f}",
            f"{plain['wall'] / run['wall']:.2f}x",
            f"{plain['cpu'] / run['cpu']:.2f}x" if options.device == "cpu" else "",
            f"{cosines[name]:.5f}",
        )
    if any(name.startswith("Ajimi") and cosine < LEAST_COSINE for name, cosine in cosines.items()):
        sys.exit(f"A vector of Ajimi's has a cosine below {LEAST_COSINE} with timm's.")


def main():
    parser = argparse.ArgumentParser(
        prog="releng/benchmark/photos",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("part", choices=["speed", "copies"])
    parser.add_argument("data", type=Path, metavar="PHOTO_FOLDER")
    parser.add_argument("--model", default="timm/inception_v3.tv_in1k", metavar="NAME|DIR")
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--photos", type=int, help="take only so many, evenly spread")
    parser.add_argument("--passes", type=int, default=1, help="repeat the photos; a GPU needs 30")
    parser.add_argument("--tuned", action="store_true", help="also time timm in bfloat16")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--product", type=Path, help="an installed product, not this checkout's")
    options = parser.parse_args()
    files = sorted(options.data.resolve().rglob("*"))
    photos = [path for path in files if path.suffix.lower() in (".jpg", ".jpeg", ".png", ".webp")]
    if not photos:
        sys.exit(f"{options.data} has no photos.")
    count = min(len(photos), options.photos or len(photos))
    photos = [photos[i * len(photos) // count] for i in range(count)]
    if not options.product:
        subprocess.run([ROOT / "ajimi", "--version"], check=True, stdout=sys.stderr)
    options.product = (options.product or PRODUCT).resolve()
    if not Path(options.model).is_dir():
        options.model = snapshot_download(options.model, allow_patterns=["*.json", "*.safetensors"])
    options.model = Path(options.model).resolve()
    with tempfile.TemporaryDirectory() as folder:
        measure = measure_speed if options.part == "speed" else measure_copies
        measure(options, photos, Path(folder))


if __name__ == "__main__":
    main()
