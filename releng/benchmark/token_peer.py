"""The work of token-parity. Arguments: recipes, Ajimi's class path, and perhaps a spiece.model."""

import json
import os
import random
import shutil
import sys
import tempfile
import unicodedata
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path

from compare import print_row, timed
from huggingface_hub import hf_hub_download
from sentencepiece import SentencePieceProcessor
from transformers import AutoTokenizer
from transformers.models.bert_japanese.tokenization_bert_japanese import MecabTokenizer

MBERT = "google-bert/bert-base-multilingual-cased"
XLMR = "FacebookAI/xlm-roberta-base"
PUBLISHED = {
    "mBERT": (MBERT, "tokenizer.json"),
    "mBERT, vocab.txt": (MBERT, "vocab.txt"),
    "XLM-R": (XLMR, "tokenizer.json"),
    "XLM-R, .model": (XLMR, "sentencepiece.bpe.model"),
    "RoBERTa": ("FacebookAI/roberta-base", "tokenizer.json"),
}
UNIDIC = "UniDic words"
SPIECE = "spiece.model"


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def write(path, value):
    path.write_text(json.dumps(value), encoding="utf-8")


def texts_in(path):
    """Titles and summaries in turn, shuffled by recipe, and how many of them are for training."""
    with path.open(encoding="utf-8") as lines:
        recipes = [json.loads(line) for line in lines]
    random.Random(1).shuffle(recipes)
    texts = [recipe.get(key) or "" for recipe in recipes for key in ("title", "summary")]
    return texts, len(recipes) * 9 // 10 * 2


def make_unidic_base(folder, texts):
    """Like the Tohoku BERTs: MeCab's repeated words, and characters in both forms."""
    mecab = MecabTokenizer(mecab_dic="unidic_lite")
    words = Counter(
        part for text in texts for word in mecab.tokenize(text) for part in word.split()
    )
    letters = sorted(set("".join(words)))
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *("##" + c for c in letters)]
    pieces += [word for word, count in words.most_common() if count > 1]
    (folder / "vocab.txt").write_text("\n".join(dict.fromkeys(pieces)), encoding="utf-8")
    settings = {
        "tokenizer_class": "BertJapaneseTokenizer",
        "word_tokenizer_type": "mecab",
        "mecab_kwargs": {"mecab_dic": "unidic_lite"},
    }
    write(folder / "tokenizer_config.json", settings)


def by_transformers(source, texts):
    return AutoTokenizer.from_pretrained(source)(texts, add_special_tokens=False)["input_ids"]


def prepare(name, folder, texts, training):
    """Fills the folder with a base's files, and gives the peer's ids."""
    folder.mkdir()
    if name == UNIDIC:
        make_unidic_base(folder, texts[:training])
        return by_transformers(folder, texts)
    if name == SPIECE:
        shutil.copyfile(sys.argv[3], folder / SPIECE)
        write(folder / "tokenizer_config.json", {"do_lower_case": True})
        return SentencePieceProcessor(sys.argv[3]).encode([text.lower() for text in texts])
    model, vocabulary = PUBLISHED[name]
    for file in ("config.json", "tokenizer_config.json", vocabulary):
        shutil.copyfile(hf_hub_download(model, file), folder / file)
    return by_transformers(model, texts)


def share(truths):
    truths = list(truths)
    return f"{sum(truths) / len(truths):.2%}"


def agreement(ours, theirs):
    """The shares of texts and of the peer's tokens that are the same."""
    pairs = list(zip(ours, theirs, strict=True))
    matchers = (SequenceMatcher(None, a, b, autojunk=False) for a, b in pairs if a != b)
    lost = sum(len(m.b) - sum(block.size for block in m.get_matching_blocks()) for m in matchers)
    return f"{share(a == b for a, b in pairs)} / {1 - lost / sum(map(len, theirs)):.2%}"


def plain(text):
    return "".join(unicodedata.normalize("NFKC", text).lower().split())


def report(name, folder, theirs, texts, training):
    base, fitted = read(folder / "ids.json"), read(folder / "fitted" / "ids.json")
    unknown = base["unknown"]
    seen = zip(base["ids"][:training], fitted["ids"])
    titles = list(zip(texts[:training:2], fitted["decoded"][::2]))
    print_row(
        name,
        agreement(base["ids"], theirs),
        agreement(fitted["ids"], by_transformers(folder / "fitted", texts)),
        f"{base['size']:,} → {fitted['size']:,} ({fitted['rows'].count(-1)})",
        share(old == [fitted["rows"][i] for i in new] for old, new in seen if unknown not in old),
        " → ".join(
            share(each["unknown"] in ids for ids in each["ids"][training:])
            for each in (base, fitted)
        ),
        f"{share(a == b for a, b in titles)} / {share(plain(a) == plain(b) for a, b in titles)}",
    )


def main():
    texts, training = texts_in(Path(sys.argv[1]))
    names = [*PUBLISHED, UNIDIC, *([SPIECE] if len(sys.argv) > 3 else [])]
    with tempfile.TemporaryDirectory() as scratch:
        folders = {name: Path(scratch, str(number)) for number, name in enumerate(names)}
        theirs = {name: prepare(name, folders[name], texts, training) for name in names}
        request = Path(scratch, "request.json")
        write(
            request, {"texts": texts, "training": training, "bases": [*map(str, folders.values())]}
        )
        java = Path(os.environ["JAVA_HOME"], "bin", "java") if "JAVA_HOME" in os.environ else "java"
        timed(java, "-cp", sys.argv[2], Path(__file__).with_name("TokenParity.java"), request)
        print(f"{len(texts):,} texts, of which {len(texts) - training:,} are held out.\n")
        print_row(
            "Base",
            "Same texts / tokens",
            "Same once fitted and saved",
            "Pieces (added)",
            "Cut as before",
            "Held out with an unknown",
            "Titles decoded exactly / but for width, case and spaces",
        )
        print_row("---", *["---:"] * 6)
        for name in names:
            report(name, folders[name], theirs[name], texts, training)
        if any(read(folders[name] / "ids.json")["ids"] != theirs[name] for name in PUBLISHED):
            sys.exit("A published base's tokens differ from those of transformers.")


if __name__ == "__main__":
    main()
