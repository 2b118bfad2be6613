"""Regular expressions with three shorthands, which absorb how tools and terminals vary a message."""

import re
from collections.abc import Iterator

from cudaenv.diagnose.text import Block

_SHORTHANDS = {
    " ... ": r"[^\n]{0,300}?",
    " ": r"\s*+",
    # A curly quote read in the wrong code page is up to three characters.
    "'": r"""(?:/?["'`]|[^\x00-\x7f]{1,3}+)""",
}
_ESCAPE_OR_CLASS = r"\\.|\[(?:\\.|[^\]\\])*\]"
_TOKEN = re.compile(rf"{_ESCAPE_OR_CLASS}| \.\.\. | |'")
_PART = re.compile(rf"{_ESCAPE_OR_CLASS}|\((?:\?(?:P<\w+>|:)?)?|\{{[\d,]*\}}|.", re.DOTALL)


class Pattern:
    def __init__(self, source: str) -> None:
        expanded = _TOKEN.sub(lambda token: _SHORTHANDS.get(token[0], token[0]), source)
        self.regex = re.compile(expanded, re.MULTILINE | re.ASCII)
        is_literal = not self.regex.flags & (re.IGNORECASE | re.VERBOSE)
        self._alternatives = _alternatives(iter(_PART.findall(source) if is_literal else ()))

    def matches(self, block: Block, start: int = 0) -> Iterator[re.Match[str]]:
        if any(needs.are_in(block) for needs in self._alternatives):
            yield from self.regex.finditer(block.text, start)


class _Needs:
    """What every match of one alternative holds. A block without it needs no search."""

    def __init__(self, parts: "list[str | list[_Needs]]") -> None:
        text = "".join(part if isinstance(part, str) else "." for part in parts)
        self._words = sorted(re.findall(r"\w{3,}", text), key=len, reverse=True)
        self._phrases = re.findall(r"[\w:;,=<>#@!-]{3,}", text.replace(" ", ""))
        self._groups = [part for part in parts if isinstance(part, list)]

    def are_in(self, block: Block) -> bool:
        return (
            all(map(block.holds, self._words))
            and all(any(needs.are_in(block) for needs in group) for group in self._groups)
            and all(map(block.holds_phrase, self._phrases))
        )


def _alternatives(tokens: Iterator[str]) -> list[_Needs]:
    """Reads to the end of a group. A dot stands for each part that varies or may be absent."""
    branches: list[list[str | list[_Needs]]] = [[]]
    for token in tokens:
        parts = branches[-1]
        if token == ")":
            break
        if token == "|":
            branches.append([])
        elif token[0] == "(":
            group = _alternatives(tokens)
            parts.append("." if token == "(?" else group)  # "(?" opens a lookaround, or sets a flag.
        elif token[0] in "?*{":
            parts[-1:] = ["."]
        else:
            parts.append(token if len(token) == 1 else ".")
    return [*map(_Needs, branches)]
