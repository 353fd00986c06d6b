"""Keep the Qt Linguist files in step with the source, and compile them: python -m tools.translations

Qt's own lupdate files each text under the class that it stands in. Ours has one context, because the pure code has
no classes to speak of, so the texts are collected here: the first argument of every `tr` and `mark`.
"""

import ast
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from dealer_assistant.ui.translation import CONTEXT, LANGUAGES

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "assets" / "translations"


def source_texts():
    """Each with the first file that it stands in."""
    texts = {}
    for path in sorted((ROOT / "dealer_assistant").rglob("*.py")):
        calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: call.lineno):
            if getattr(call.func, "id", "") in ("tr", "mark") and isinstance(call.args[0], ast.Constant):
                texts.setdefault(call.args[0].value, path.relative_to(ROOT).as_posix())
    return texts


def file_of(code):
    return FOLDER / f"{CONTEXT}_{code}.ts"


def read(code):
    messages = ElementTree.parse(file_of(code)).iter("message") if file_of(code).exists() else ()
    return {message.findtext("source"): message.findtext("translation") for message in messages}


def write(code, translations):
    root = ElementTree.Element("TS", version="2.1", language=code, sourcelanguage="en_GB")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text, file in source_texts().items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "location", filename=f"../../{file}")
        ElementTree.SubElement(message, "source").text = text
        done = translations.get(text)
        ElementTree.SubElement(message, "translation", {} if done else {"type": "unfinished"}).text = done
    ElementTree.indent(root, " ")
    FOLDER.mkdir(exist_ok=True)
    ElementTree.ElementTree(root).write(file_of(code), encoding="utf-8", xml_declaration=True)
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), file_of(code)], check=True)


if __name__ == "__main__":
    for code in LANGUAGES.keys() - {"en"}:
        write(code, read(code))
