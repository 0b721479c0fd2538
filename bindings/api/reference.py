"""Writes the API reference as one HTML page: python3 -m api.reference OUT."""

import html
import re
import sys
from pathlib import Path

from . import comments
from .headers import read_headers
from .model import Header

STYLE = (Path(__file__).parent / "reference.css").read_text(encoding="utf-8")
NAME = re.compile(r"\b(?:amble_\w+|AMBLE_\w+|\w+\.h)\b")
PREAMBLE = re.compile(r"#include|#if|#endif|AMBLE_(BEGIN|END)_DECLS")


def names_in(header: Header) -> list[str]:
    """Every name that a header declares."""
    return [
        *(alias.name for alias in header.aliases),
        *(struct.name for struct in header.structs),
        *(constant.name for constant in header.constants),
        *(function.name for function in header.functions),
    ]


class Page:
    def __init__(self, headers: list[Header]) -> None:
        self.headers = headers
        self.targets = {name: name for h in headers for name in [h.name, *names_in(h)]}
        # A comment names a family of constants by its prefix, such as AMBLE_EVENT_.
        for constant in (constant for header in headers for constant in header.constants):
            for end in re.finditer("_", constant.name):
                self.targets.setdefault(constant.name[: end.end()], constant.name)
        self.unplaced: set[str] = set()

    def link(self, text: str, declares: bool = False) -> str:
        def replace(match: re.Match[str]) -> str:
            name = match[0]
            if declares and name in self.unplaced:
                self.unplaced.remove(name)
                return f'<b id="{name}">{name}</b>'
            return f'<a href="#{self.targets[name]}">{name}</a>' if name in self.targets else name

        return NAME.sub(replace, html.escape(text, quote=False))

    def prose(self, comment: str) -> str:
        parts = []
        for paragraph in re.split(r"\n\n|\n(?=- )", comments.plain(comment)):
            text = re.sub(r"`([^`]+)`", r"<code>\1</code>", self.link(paragraph))
            if paragraph.startswith("- "):
                parts.append(f"<ul><li>{text[2:]}</ul>")
            elif re.search(r"^  ", paragraph, re.MULTILINE):
                parts.append(f'<p class="laid-out">{text}</p>')
            else:
                parts.append(f"<p>{text}</p>")
        return "\n".join(parts)

    def code(self, text: str) -> str:
        pieces = re.split(r"(/\*.*?\*/)", without_export_mark(text), flags=re.DOTALL)
        marked = (
            f"<i>{self.link(piece)}</i>" if piece.startswith("/*") else self.link(piece, True)
            for piece in pieces
        )
        return f"<pre>{''.join(marked)}</pre>"

    def section(self, header: Header) -> str:
        self.unplaced = set(names_in(header))
        parts = [f'<h2 id="{header.name}">{header.name} <small>{header.library}</small></h2>']
        # A blank line inside a struct is followed by an indent.
        for paragraph in re.split(r"\n\n(?=\S)", header.text.strip()):
            comment = re.match(r"/\*.*?\*/", paragraph, re.DOTALL)
            code = paragraph[comment.end() if comment else 0 :].strip()
            if comment and "clang-format" not in comment[0]:
                parts.append(self.prose(comment[0]))
            if code and not PREAMBLE.match(code):
                parts.append(self.code(code))
        if self.unplaced:
            sys.exit(f"{header.name}: the reference has no place for {sorted(self.unplaced)}")
        return "\n".join(parts)

    def contents(self) -> str:
        rows = []
        for header in self.headers:
            calls = "".join(f"<li>{self.link(function.name)}" for function in header.functions)
            rows.append(f"<details><summary>{self.link(header.name)}</summary><ul>{calls}</ul>")
        return "".join(f"{row}</details>\n" for row in rows)

    def whole(self) -> str:
        sections = "\n".join(self.section(header) for header in self.headers)
        return (
            '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
            '<meta name="viewport" content="width=device-width">\n'
            f"<title>amble: API reference</title>\n<style>\n{STYLE}</style>\n"
            f"<nav>\n{self.contents()}</nav>\n"
            f"<main>\n<h1>amble: API reference</h1>\n{sections}\n</main>\n</html>\n"
        )


def without_export_mark(code: str) -> str:
    """Takes AMBLE_API off each function, and keeps its parameters lined up."""
    indent = " " * len("AMBLE_API ")
    return re.sub(r"AMBLE_API ([^;]*)", lambda call: call[1].replace(f"\n{indent}", "\n"), code)


def reading_order(header: Header) -> tuple[str, int, str]:
    first = ["base.h", "world.h"]
    place = first.index(header.name) if header.name in first else len(first)
    return header.library, place, header.name


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    page = Page(sorted(read_headers(), key=reading_order))
    Path(sys.argv[1]).write_text(page.whole(), encoding="utf-8")
