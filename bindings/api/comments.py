"""Finds the comment that belongs to a declaration."""

import re


def plain(comment: str) -> str:
    """A comment's words, without its marks. Line breaks and indents are kept."""
    lines = comment.strip().removeprefix("/*").removesuffix("*/").split("\n")
    return "\n".join(re.sub(r"^\s*\*( |$)", "", line) for line in lines).strip()


def beside(text: str, offset: int) -> str:
    """The comment at the end of the member or enumerator at `offset`, or else the one above."""
    after = re.match(r"[^;\n]*;?[ ]*(/\*.*?\*/)", text[offset:], re.DOTALL)
    return plain(after[1]) if after else last_in(text[: text.rfind("\n", 0, offset)])


def above(text: str, offset: int) -> str:
    """The comment that opens the paragraph of the declaration at `offset`."""
    start = text.rfind("\n\n", 0, offset) + 2
    comment = re.match(r"/\*.*?\*/", text[start:], re.DOTALL)
    return plain(comment[0]) if comment else ""


def last_in(text: str) -> str:
    """The comment that `text` ends in, if it has its lines to itself."""
    start = text.rfind("/*")
    alone = text.endswith("*/") and not text[text.rfind("\n", 0, start) : start].strip()
    return plain(text[start:]) if alone else ""
