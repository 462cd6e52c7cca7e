#!/usr/bin/env python3
"""Builds Suoha and puts this system's downloads in target/downloads."""

import argparse
import json
import os
import plistlib
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True
from licences import HERE, cargo, notices

ROOT = HERE.parent
PROGRAMS = ["suoha", "suoha-cli"]


def output(*command, cwd=ROOT):
    return subprocess.check_output(command, cwd=cwd, encoding="utf-8").strip()


def put(source, destination):
    destination.parent.mkdir(parents=True, exist_ok=True)
    (shutil.copytree if source.is_dir() else shutil.copy)(source, destination)


def build(target, target_dir):
    command = ["cargo", "build", "--release", "--locked"]
    if target:
        command += ["--target", target]
    # Otherwise players would need the Visual C++ Redistributable.
    command += ["--config", """target.'cfg(target_env = "msvc")'.rustflags = ["-Ctarget-feature=+crt-static"]"""]
    subprocess.check_call(command, cwd=ROOT)
    return target_dir / (target or "") / "release"


def add_common_files(folder, target):
    for name in ["assets", "games"]:
        put(ROOT / name, folder / name)
    put(ROOT / "LICENSE", folder / "LICENSE.txt")
    put(HERE / "README.txt", folder / "README.txt")
    (folder / "THIRD-PARTY.txt").write_text(notices(target), encoding="utf-8")


def windows(programs, folder, out):
    for program in PROGRAMS:
        put(programs / f"{program}.exe", folder / f"{program}.exe")
    return [shutil.make_archive(str(out / folder.name), "zip", folder.parent, folder.name)]


def macos(programs, folder, out, version):
    app = folder / "Suoha.app"
    for program in PROGRAMS:
        put(programs / program, app / "Contents/MacOS" / program)
    put(HERE / "icons/suoha.icns", app / "Contents/Resources/suoha.icns")
    info = plistlib.loads((HERE / "macos/Info.plist").read_bytes())
    info["CFBundleVersion"] = info["CFBundleShortVersionString"] = version.split("-")[0]
    (app / "Contents/Info.plist").write_bytes(plistlib.dumps(info))
    # Inner code is signed first. `assets` stays outside the bundle, where replacing it breaks no seal.
    for code in [app / "Contents/MacOS/suoha-cli", app]:
        output("codesign", "--force", "--sign", "-", code)
    output("codesign", "--verify", "--deep", "--strict", app)
    archive = out / f"{folder.name}.zip"
    output("ditto", "-c", "-k", "--keepParent", folder, archive)
    return [archive]


def linux(programs, folder, out, version):
    def unowned(entry):
        entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "root", "root"
        return entry

    for program in PROGRAMS:
        put(programs / program, folder / program)
    archive = out / f"{folder.name}.tar.gz"
    with tarfile.open(archive, "w:gz") as tar:
        tar.add(folder, folder.name, filter=unowned)
    if not shutil.which("dpkg-shlibdeps"):
        print("No .deb was made: that needs dpkg-dev.", file=sys.stderr)
        return [archive]
    return [archive, deb(folder, out, version.replace("-", "~"))]


def deb(folder, out, version):
    tree = folder.parent / "debian/suoha"
    for source, destination in [
        *((folder / program, f"bin/{program}") for program in PROGRAMS),
        (folder / "games", "share/suoha/games"),
        (folder / "LICENSE.txt", "share/doc/suoha/copyright"),
        (folder / "THIRD-PARTY.txt", "share/doc/suoha/THIRD-PARTY.txt"),
        (HERE / "linux/suoha.desktop", "share/applications/suoha.desktop"),
        (HERE / "icons/suoha.svg", "share/icons/hicolor/scalable/apps/suoha.svg"),
    ]:
        put(source, tree / "usr" / destination)
    put(HERE / "linux/control", tree.parent / "control")
    (tree / "DEBIAN").mkdir()
    changelog = f"suoha ({version}) unstable; urgency=medium\n\n  * Release.\n\n"
    (tree.parent / "changelog").write_text(changelog + " -- Suoha <suoha@localhost>  Thu, 01 Jan 2026 00:00:00 +0000\n")
    output("dpkg-shlibdeps", *(tree / "usr/bin" / program for program in PROGRAMS), cwd=folder.parent)
    output("dpkg-gencontrol", f"-P{tree}", cwd=folder.parent)
    archive = out / f"suoha_{version}_{output('dpkg', '--print-architecture')}.deb"
    output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, archive)
    return archive


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", help="a Rust target (default: this machine's)")
    parser.add_argument("--programs", type=Path, metavar="DIR", help="pack the programs in DIR instead of building")
    parser.add_argument("--out", type=Path, metavar="DIR", help="put the downloads in DIR")
    flags = parser.parse_args()
    target = flags.target or re.search(r"host: (\S+)", output("rustc", "-vV"))[1]
    system = next((name for name in ["windows", "darwin", "linux"] if name in target), None)
    if not system:
        parser.error(f"there is no download for {target}")
    project = json.loads(cargo("metadata", "--format-version", "1", "--no-deps"))
    version, target_dir = project["packages"][0]["version"], Path(project["target_directory"])
    programs = flags.programs or build(flags.target, target_dir)
    out = (flags.out or target_dir / "downloads").resolve()
    out.mkdir(parents=True, exist_ok=True)

    os.umask(0o022)
    with tempfile.TemporaryDirectory() as stage:
        folder = Path(stage) / f"suoha-{version}-{system.replace('darwin', 'macos')}-{target.split('-')[0]}"
        add_common_files(folder, target)
        if system == "windows":
            made = windows(programs, folder, out)
        else:
            made = (macos if system == "darwin" else linux)(programs, folder, out, version)
    print(*made, sep="\n")


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"package.py: {error}")
