"""Measures Ajimi's generators beside transformers and PyTorch."""

import argparse
import os
import tempfile
import warnings
from pathlib import Path

import generation_gru
import generation_race
import generation_soak
import generation_speed
import model_parity
import torch
import transformers
from model_probe import PRODUCT, Ajimi


def folder(text):
    return Path(text).resolve()


def add_mode(modes, name, module):
    mode = modes.add_parser(name, help=module.__doc__.split("\n")[0], description=module.__doc__)
    mode.set_defaults(main=module.main)
    if name != "race":
        mode.add_argument("data", type=folder, metavar="DATA_FOLDER")
        mode.add_argument("--file", default="user-posted.jsonl", help="the recipes")
    mode.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    mode.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    classes = os.environ.get("CLASSPATH", PRODUCT / "bin/commands.jar")
    mode.add_argument("--classes", default=classes, help="of a built Ajimi; CLASSPATH if it is set")
    mode.add_argument("--compiled", help="a folder with ModelProbe.class, where there is no javac")
    return mode


def arguments():
    parser = argparse.ArgumentParser(prog="generation", description=__doc__)
    modes = parser.add_subparsers(required=True)

    speed = add_mode(modes, "speed", generation_speed)
    speed.add_argument(
        "--base", type=folder, help="the default is a random one of bert-base's size"
    )
    speed.add_argument("--layers", type=int, default=0, help="of each half; the default is all")
    speed.add_argument("--unshared", action="store_true", help="BERT2BERT instead of BERTShare")
    speed.add_argument("--run", type=folder, help="a trained run to decode with, from that base")
    speed.add_argument("--batch", type=int, help="the default is 8, and 32 on a GPU")
    speed.add_argument("--steps", type=int, help="to time; the default is 4, and 50 on a GPU")
    speed.add_argument("--sources", type=int, help="to decode; the default is 32, and 512 on a GPU")
    speed.add_argument("--only", choices=["training", "decoding"])
    speed.add_argument("--clock", choices=["wall", "cpu"], default="wall")

    race = add_mode(modes, "race", generation_race)
    race.add_argument("run", type=folder, metavar="RUN_FOLDER")
    race.add_argument("--base", type=folder, help="a folder that holds the run's base")
    race.add_argument(
        "--metric", default="rouge1_f", choices=["rouge1_f", "rouge1_recall", "rougeL_f"]
    )
    race.add_argument("--limit", type=float, default=3600, help="the peer's seconds")
    race.add_argument(
        "--alike", action="store_true", help="trim the peer, and give it the run's precision"
    )

    add_mode(modes, "gru", generation_gru).set_defaults(file="web-recipes.jsonl.gz")

    soak = add_mode(modes, "soak", generation_soak)
    soak.add_argument("--steps", type=int, default=10_000)

    parity = add_mode(modes, "parity", model_parity)
    parity.add_argument(
        "--bases",
        type=folder,
        nargs="+",
        default=[],
        help="folders of real bases to check at two layers, instead of random ones",
    )
    return parser.parse_args()


def main():
    options = arguments()
    # cuDNN's attention compiles a kernel for each new length, which would only slow the peer.
    os.environ["TORCH_CUDNN_SDPA_DEPRIORITIZED"] = "1"
    torch.set_num_threads(options.threads)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    warnings.simplefilter("ignore")
    print(f"transformers {transformers.__version__} on torch {torch.__version__}", end=", ")
    print(f"{options.device}, threads: {options.threads}\n")
    with tempfile.TemporaryDirectory() as scratch:
        options.main(Ajimi(options, Path(scratch)), options)


if __name__ == "__main__":
    main()
