"""Writes the licences of all that is compiled into the programs. Arguments: the folder, and the target's triple."""

import json
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import TypedDict

LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|\bOFL\b", re.IGNORECASE)
NOT_COMPILED_IN = {"tests", "benches", "examples", "scripts"}
# These ask for no notice with a compiled program.
NO_NOTICE = {"CC0-1.0", "BSL-1.0"}
RULE = "=" * 79

INTRODUCTION = """\
Wuzi's programs hold the Rust crates below, unchanged. The source of each is published under
its name and version, and `cargo vendor --locked` in Wuzi's source fetches them all.
They also hold Rust's standard library, copyright The Rust Project Developers, under
MIT OR Apache-2.0, and the Inter typeface, whose licence is in LICENSE-Inter.txt.
"""


class Crate(TypedDict):
    """The part of Cargo's metadata that is used here."""

    name: str
    version: str
    source: str | None
    license: str | None
    repository: str | None
    authors: list[str]
    manifest_path: str


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", "--color", "never"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked_crates(target: str) -> list[Crate]:
    """Unlike the metadata, the tree leaves out what features turn off and what only helps the build."""
    linked: set[tuple[str, ...]] = set()
    for package in ["wuzi", "wuzi-cli"]:
        tree = cargo("tree", "-p", package, "--target", target, "--edges=normal,no-proc-macro", "--prefix=none")
        linked.update(tuple(line.split()[:2]) for line in tree.splitlines())
    crates: list[Crate] = json.loads(cargo("metadata", "--format-version", "1"))["packages"]
    return [crate for crate in crates if crate["source"] and (crate["name"], "v" + crate["version"]) in linked]


def folder_of(crate: Crate) -> Path:
    return Path(crate["manifest_path"]).parent


def standard_text(crate: Crate) -> str:
    """For a crate that was published without the text of its licence."""
    choices = set(re.findall(r"[\w.-]+", crate["license"] or ""))
    if "Apache-2.0" in choices:
        return Path("LICENSE-APACHE").read_text(encoding="utf-8")
    if "MIT" in choices:
        text = Path("LICENSE-MIT").read_text(encoding="utf-8")
        return re.sub(r"(?m)^Copyright .*", "Copyright (c) the authors of each crate", text)
    if choices & NO_NOTICE:
        return "These licences ask for no notice with a compiled program."
    sys.exit(f"{crate['name']} has no licence file, and packaging/notices.py has no text for {crate['license']}.")


def texts_of(crate: Crate) -> list[str]:
    folder = folder_of(crate)
    paths = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file() and path.suffix != ".rs")
    paths = [path for path in paths if LICENCE_FILE.search(str(path)) and path.parts[0] not in NOT_COMPILED_IN]
    texts = [(folder / path).read_text(encoding="utf-8", errors="replace") for path in paths]
    # A file further down covers only something that the crate has borrowed.
    if not any(LICENCE_FILE.search(path.parts[0]) for path in paths):
        texts.append(standard_text(crate))
    if crate["name"] == "lucide-icons":
        texts.append(Path("packaging/LICENSE-Lucide.txt").read_text(encoding="utf-8"))
    return texts


def notices(crates: list[Crate]) -> str:
    lines = [INTRODUCTION]
    # Most crates share a few texts, so each is given once.
    texts: dict[tuple[str, ...], str] = {}
    users: dict[tuple[str, ...], dict[str, None]] = defaultdict(dict)
    for crate in crates:
        name = f"{crate['name']} {crate['version']}"
        authors = ", ".join(author.split(" <")[0] for author in crate["authors"])
        lines.append(f"{name}: {crate['license']}")
        lines.extend(f"    {fact}" for fact in [authors, crate["repository"]] if fact)
        for text in texts_of(crate):
            words = tuple(text.split())
            texts.setdefault(words, text.strip("\n"))
            users[words][name] = None
    for words, text in texts.items():
        lines.extend(["", RULE, *users[words], RULE, "", text])
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    out, crates = Path(sys.argv[1]), linked_crates(sys.argv[2])
    (out / "THIRD-PARTY-NOTICES.txt").write_text(notices(crates), encoding="utf-8")
    [inter] = [crate for crate in crates if crate["name"] == "damascene-fonts-inter"]
    shutil.copyfile(folder_of(inter) / "fonts/LICENSE-Inter.txt", out / "LICENSE-Inter.txt")
