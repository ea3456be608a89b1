#!/usr/bin/env python3
"""Brings the .ts files up to date with the code, and says what is left to translate.

With --check it changes nothing, and fails if a file is out of date, unfinished or wrong.
"""
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
EDITOR = ["app/editor", "app/main.cpp", "app/language", "core", "widgets"]


def lupdate(file):
    """Returns lupdate's complaints. Each is a string that the program would look for in vain."""
    tools = subprocess.check_output(["qmake6", "-query", "QT_HOST_BINS"], text=True).strip()
    # English needs only its plurals, and is the one language of the command line.
    sources = ["-pluralonly", "app/cli", *EDITOR] if file.stem.endswith("_en") else EDITOR
    run = subprocess.run([Path(tools, "lupdate"), "-silent", "-extensions", "cpp,h", "-I", ".",
                          "-locations", "none", "-no-obsolete", *sources, "-ts", file],
                         cwd=ROOT, check=True, text=True, stderr=subprocess.PIPE)
    return run.stderr.splitlines()


def messages(file):
    return {(context.findtext("name"), message.findtext("source"), message.findtext("comment")): message
            for context in ElementTree.parse(file).iter("context") for message in context.iter("message")}


def placeholders(text):
    return set(re.findall(r"%L?(?:\d+|n)|\[\*\]|\*\.[\w.]+", text))


def has_mnemonic(text):
    return "&" in text.replace("&&", "")


def fault_in(message):
    source, translation = message.findtext("source"), message.find("translation")
    forms = [form.text for form in translation.findall("numerusform")] or [translation.text]
    if translation.get("type") or not all(forms):
        return "is unfinished"
    wanted = placeholders(source)
    for form in forms:
        # A form for one alone may spell its number out: "Build a Bridge".
        spelled_out = set() if form is forms[-1] else {"%n", "%Ln"}
        if placeholders(form) - spelled_out != wanted - spelled_out:
            return f"needs the placeholders {sorted(wanted)}, and has {sorted(placeholders(form))}"
        if has_mnemonic(form) != has_mnemonic(source):
            return "must have an & before its shortcut letter if the English has, and only then"
    return None


def faults_in(file, fresh):
    """`fresh` is `file` as lupdate leaves it."""
    kept, wanted = messages(file), messages(fresh)
    faults = {key: fault_in(kept[key]) if key in kept else "is missing" for key in wanted}
    faults.update({key: "is no longer in the code" for key in kept if key not in wanted})
    lines = [f"{file.name}: {key[0]}: {key[1]!r} {fault}" for key, fault in faults.items() if fault]
    if any(message.find("location") is not None for message in kept.values()):
        lines.append(f"{file.name}: it holds line numbers")
    return lines


def main():
    if sys.argv[1:] not in ([], ["--check"]):
        sys.exit(__doc__)
    checking = bool(sys.argv[1:])
    faults = []
    with tempfile.TemporaryDirectory() as scratch:
        for file in sorted(ROOT.glob("translations/*.ts")):
            fresh = Path(shutil.copy(file, scratch)) if checking else file
            faults += lupdate(fresh) + faults_in(file, fresh)
    print("\n".join(dict.fromkeys(faults)) or "The translations are complete.")
    if faults:
        print("\nTo mend this, run translations/update.py, and finish those strings in Qt Linguist or a text "
              "editor.\nA class that lacks Q_OBJECT needs Q_DECLARE_TR_FUNCTIONS. See docs/translating.md.")
    return int(checking and bool(faults))


if __name__ == "__main__":
    sys.exit(main())
