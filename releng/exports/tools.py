"""Runs the real tools. Each gives every text's tokens, with an export loaded or with none."""

import csv
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
HOME = HERE.parents[1] / ".tools" / "check-exports"
IPADIC = "/var/lib/mecab/dic/ipadic-utf8"


class Token(NamedTuple):
    """None stands for what the tool does not tell."""

    surface: str
    reading: str | None = None
    canonical: str | None = None
    broader: str | None = None


def run(*command, text=None):
    words = [str(word) for word in command]
    done = subprocess.run(words, input=text, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        sys.exit(f"{' '.join(words)} ended with status {done.returncode}:\n{done.stderr}")
    return done.stdout


def mecab(texts, export, folder):
    user = []
    if export:
        user = ["-u", folder / "mecab.dic"]
        index = "/usr/lib/mecab/mecab-dict-index"
        run(index, "-d", IPADIC, *user, "-f", "utf-8", "-t", "utf-8", export)

    def token(line):
        surface, features = line.split("\t")
        cells = next(csv.reader([features])) + ["*"] * 3
        reading, broader = (cell if cell != "*" else "" for cell in (cells[7], cells[9]))
        return Token(surface, reading, cells[6], broader)

    output = run("mecab", "-b", 1 << 20, "-d", IPADIC, *user, text="\n".join(texts) + "\n")
    return [[token(t) for t in part.split("\n") if t] for part in output.split("EOS\n")[:-1]]


def sudachi(texts, export, folder):
    import sudachidict_core
    import sudachipy

    user = []
    if export:
        user = [str(folder / f"sudachi-{export.stem}.dic")]
        system = Path(sudachidict_core.__file__).parent / "resources" / "system.dic"
        run(HOME / "bin" / "sudachipy", "ubuild", "-s", system, "-o", user[0], export)
    tokenizer = sudachipy.Dictionary(config=sudachipy.Config(user=user)).tokenizer()
    return [
        [Token(m.surface(), m.reading_form(), m.normalized_form()) for m in tokenizer.tokenize(t)]
        for t in texts
    ]


def in_java(tool):
    def tokens(texts, export, folder):
        file = folder / "texts.txt"
        file.write_text("\n".join(texts) + "\n", encoding="utf-8")
        java = ("java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", HOME / "jars/*")
        output = run(*java, HERE / "LoadInJava.java", tool, file, *([export] if export else []))
        lines = (line.split("\t") for line in output.split("\n")[:-1])
        return [list(map(Token, cells[::2], cells[1::2])) for cells in lines]

    return tokens
