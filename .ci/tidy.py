"""Runs clang-tidy on every source file of a finished build.

A file that passed is not checked again until it, a header that it includes, its flags, the
configuration or clang-tidy itself changes.
"""

import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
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


def check(entry, database):
    digest = hashlib.sha256(SETUP + entry["command"].replace(str(ROOT), "").encode())
    for path in sorted(with_headers(Path(entry["file"]), set())):
        digest.update(path.read_bytes())
    stamp = PASSED / digest.hexdigest()
    if stamp.exists():
        return True
    result = subprocess.run([TIDY, "--quiet", "-p", database, entry["file"]], capture_output=True, text=True)
    if result.returncode == 0:
        stamp.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main():
    build = Path(sys.argv[1]).resolve()
    entries = json.loads((build / "compile_commands.json").read_text())
    entries = [entry for entry in entries if build not in Path(entry["file"]).parents]
    for entry in entries:  # Clang can't read GCC's precompiled headers, and warns inside its library
        entry["command"] = re.sub(r"-Werror|-Winvalid-pch|-include \S+cmake_pch\.hxx", "", entry["command"])
    PASSED.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as database, ThreadPoolExecutor(os.cpu_count()) as pool:
        Path(database, "compile_commands.json").write_text(json.dumps(entries))
        failures = list(pool.map(lambda entry: check(entry, database), entries)).count(False)
    print(f"clang-tidy: {len(entries)} files, {failures} with findings")
    return failures > 0


sys.exit(main())
