"""Runs clang-tidy on every source file of a finished build.

A file that passed is not checked again until it, a header that it includes, its flags, the
configuration or clang-tidy itself changes.

usage: tidy.py BUILD [MINUTES]
With MINUTES, no file is begun after that long. The most recently committed files go first, so
those left for the next run are the ones that have stood longest.
"""

import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-22"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "defilade" / "tidy"
SETUP = subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()


def with_headers(path, found):
    if path.exists() and path not in found:
        found.add(path)
        for name in re.findall(r'#include "(.+\.h)"', path.read_text()):
            with_headers(ROOT / name, found)
    return found


def newest_first(entries):
    log = subprocess.run(["git", "-C", ROOT, "log", "--name-only", "--format="], capture_output=True, text=True)
    ages = {ROOT / name: age for age, name in enumerate(dict.fromkeys(log.stdout.splitlines()))}
    return sorted(entries, key=lambda entry: ages.get(Path(entry["file"]), -1))


def check(entry, database, deadline):
    """Whether the file passes, or None if there was no time for it."""
    digest = hashlib.sha256(SETUP + entry["command"].replace(str(ROOT), "").encode())
    for path in sorted(with_headers(Path(entry["file"]), set())):
        digest.update(path.read_bytes())
    stamp = PASSED / digest.hexdigest()
    if stamp.exists():
        return True
    if time.monotonic() > deadline:
        return None
    result = subprocess.run([TIDY, "--quiet", "-p", database, entry["file"]], capture_output=True, text=True)
    if result.returncode == 0:
        stamp.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main():
    build = Path(sys.argv[1]).resolve()
    deadline = time.monotonic() + 60 * float(sys.argv[2] if sys.argv[2:] else "inf")
    entries = json.loads((build / "compile_commands.json").read_text())
    entries = newest_first(entry for entry in entries if build not in Path(entry["file"]).parents)
    for entry in entries:  # Clang can't read GCC's precompiled headers, and warns inside its library
        entry["command"] = re.sub(r"-Werror|-Winvalid-pch|-include \S+cmake_pch\.hxx", "", entry["command"])
    PASSED.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as database, ThreadPoolExecutor(os.cpu_count()) as pool:
        Path(database, "compile_commands.json").write_text(json.dumps(entries))
        results = list(pool.map(lambda entry: check(entry, database, deadline), entries))
    print(f"clang-tidy: {len(entries)} files, {results.count(False)} with findings, {results.count(None)} not reached")
    return False in results


sys.exit(main())
