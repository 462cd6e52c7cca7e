#!/usr/bin/env python3
"""Prints the licences of the crates and fonts built into the programs. Usage: packaging/licences.py TARGET"""

import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True
from tools import HERE, run, tool


def notices(target: str) -> bytes:
    # cargo-about refuses to write to a pipe under PowerShell.
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "notices"
        flags = ["--locked", "--fail", "--target", target, "--config", HERE / "about.toml", "--output-file", file]
        run(*tool("about"), "generate", *flags, HERE / "about.hbs")
        return file.read_bytes()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.stdout.buffer.write(notices(sys.argv[1]))
