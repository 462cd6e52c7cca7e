#!/usr/bin/env python3
"""Prints the licences of the crates and fonts built into the programs. Usage: packaging/licences.py TARGET"""

import json
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
NOTICE = re.compile(r"(licen[cs]es?|copying|copyright|notice|ofl)\b", re.IGNORECASE)
HEADING = """\
Suoha includes the software and fonts below. Each crate's source is published under its name and version.

The fonts are Noto Sans (in ttf-noto-sans) and Droid Sans Fallback (in mupdf-fonts-droid), both under Apache-2.0.
SQLite (in libsqlite3-sys) is in the public domain. Rust's standard library is under MIT OR Apache-2.0.
"""


def cargo(*arguments):
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=HERE.parent, encoding="utf-8")


def linked_crates(target):
    # `cargo metadata` alone would add what only the tests and the build use.
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    known = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]
    return [crate for crate in known if crate["source"] and (crate["name"], "v" + crate["version"]) in linked]


def licence_files(crate):
    folder = Path(crate["manifest_path"]).parent
    found = []
    for file in sorted(folder.rglob("*")):
        parts = file.relative_to(folder).parts
        if any(map(NOTICE.match, parts)) and "tests" not in parts and file.suffix != ".rs" and file.is_file():
            found.append(file)
    if found:
        return found
    # Some crates only name their licence.
    named = re.split(r"[ /()]+", crate["license"] or "")
    standard = [file for file in sorted((HERE / "standard-licences").iterdir()) if file.stem in named]
    return standard or sys.exit(f"{crate['name']} ships no licence: add {crate['license']} to standard-licences")


def notices(target):
    """Every distinct text once, under the crates that it covers."""
    texts = {}
    for crate in linked_crates(target):
        authors = ", ".join(author.split(" <")[0] for author in crate["authors"])
        credit = f"{crate['name']} {crate['version']} ({crate['license']})" + (f", by {authors}" if authors else "")
        for file in licence_files(crate):
            text = file.read_text(encoding="utf-8", errors="replace").strip("\n")
            texts.setdefault(" ".join(text.split()), (text, {}))[1][credit] = None
    sections = ["\n".join(["=" * 80, *credits, "-" * 80, text, ""]) for text, credits in texts.values()]
    return "\n".join([HEADING, *sections])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.stdout.buffer.write(notices(sys.argv[1]).encode())
