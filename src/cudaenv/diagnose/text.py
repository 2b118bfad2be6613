"""Turns a saved log into blocks of plain text, without colours, timestamps, indent or terminal wraps."""

import io
import json
import re
import string
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, pairwise

from cudaenv.base.redact import redact

BLOCK_CHARS = 2**20
# Each block repeats the end of the one before, so that no message is cut in two.
OVERLAP_CHARS = 4000
QUOTE_CHARS = 300
TERMINAL_WIDTHS = range(40, 400)
USUAL_WIDTHS = (60, 72, 79, 80, 100, 119, 120)

_ESCAPES = re.compile(r"\x1b(?:\[[0-9;?]{0,40}[A-Za-z]|\][^\x07\x1b\n]{0,500}(?:\x07|\x1b\\)|\(B)")
_MARGIN = re.compile(
    r"""\n(?!\n)(?:
        [ \t┃\ufeff]++
      | (?:(?<=\n)[^\t\n]{1,80}+\t[^\t\n]{1,80}+\t)?               # job and step, from `gh run view`
        \[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?\]?
      | (?:\#\d{1,4}\ )?\d{1,6}\.\d{1,3}\                          # docker build
      | \d{0,3}>                                                   # MSBuild, a quotation in Markdown
      | \[(?:rank\d{1,5}\]:|build\]|[Cc][Mm]ake\])                 # torchrun, editors
      | \(\w{1,30}+\ pid=\d{1,8}\)                                 # Ray, vLLM
      | ERROR\ \d\d-\d\d\ [\d:]{8}\ \[[\w./]{1,80}+:\d{1,6}\]         # vLLM
      | (?:\w{1,40}+/\d{1,4}\ )?\[\d{1,4}\]:                         # TorchX
      | [a-z][\w.-]{2,60}+(?:\ {1,30}+\||>)\                       # docker compose, Nix
      | (?:DEBUG|E)\                                               # uv, pytest
    ){1,8}+""",
    re.VERBOSE,
)
# Warnings, glog's notices, and lines of source code that a traceback or a compiler repeats.
_ASIDE = re.compile(
    r"(?:[Ww]arning\b(?!\.h)|WARNING|^[IW]\d{4} |\bW tensorflow)(?!.*(?:[\d)]: (?:fatal )?error|nvcc fatal))"
    r"|^(?:raise |assert |\d+ \| |-+> ?\d+ )"
)
# Common warnings that quote a loader's error, and are long enough to wrap before they do.
_HARMLESS = re.compile(
    r"Failed to load image Python|Could not load dynamic library|Error caught was|RuntimeWarning:\s*$"
)
_NEW_LINE = re.compile(r'File "|Traceback \(|[\w.]{1,100}Error: |(?:ERROR|WARNING): ')
_URL = re.compile(r"://\S+")


class Block:
    """Part of a log. In `text`, wrapped lines are joined and every path has forward slashes."""

    def __init__(self, raw: str, first_line: int = 1) -> None:
        raw = _ESCAPES.sub("", raw).replace("\0", "").replace("\r\n", "\n")
        raw = raw.replace("\r", " ").replace("\N{NO-BREAK SPACE}", " ").replace("│", " ")
        self._first_line = first_line
        self._lines = _unwrapped(raw, _MARGIN.sub("\n", "\n" + raw)[1:] + "\n")
        self._written = "".join(self._lines)
        self.text = self._written.replace("\\", "/")
        self._words = b" ".join(map(_ends_of, set(_without_digits(self.text).split())))
        self._holds: dict[str, bool] = {}

    def holds(self, word: str) -> bool:
        """Logs repeat themselves, so their distinct words are far quicker to search than their text."""
        if word not in self._holds:
            self._holds[word] = _without_digits(word) in self._words
        return self._holds[word]

    def holds_phrase(self, unspaced: str) -> bool:
        """Whether the text holds this, spaces and digits aside. It must have no slash."""
        return _without_digits(unspaced) in self._phrases

    @cached_property
    def _phrases(self) -> bytes:
        # What lies between slashes repeats too, and a message that was wrapped stays whole in it.
        unspaced = _without_digits(self.text).translate(None, string.whitespace.encode())
        return b"/".join(set(unspaced.split(b"/")))

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(map(len, self._lines))]

    def _index(self, offset: int) -> int:
        return bisect_right(self._starts, offset) - 1

    def line_number(self, offset: int) -> int:
        return self._first_line + self._index(offset)

    def is_aside(self, offset: int) -> bool:
        line_start = max(self._starts[self._index(offset)], offset - 2 * QUOTE_CHARS)
        # A log pasted as one line has its warnings and its traceback in that line.
        line_start = max(line_start, self.text.rfind("Traceback (", line_start, offset))
        unwrapped = self.text[max(0, offset - QUOTE_CHARS) : offset].rpartition("\n")[2]
        return bool(_HARMLESS.search(unwrapped) or _ASIDE.search(self.text[line_start : offset + len("error")]))

    def quote(self, start: int, end: int) -> str:
        """The lines that hold text[start:end], as one short line that is safe to print."""
        left = self._starts[self._index(start)]
        right = self._starts[self._index(max(start, end - 1)) + 1]
        left, right = max(left, start - OVERLAP_CHARS), min(right, start + OVERLAP_CHARS)
        # Half of a URL would not be recognised as holding a password, so a wrapped one is taken whole,
        # and the line is redacted before it is shortened.
        for url in _URL.finditer(self._written, max(0, left - OVERLAP_CHARS), right + OVERLAP_CHARS):
            if url.start() < right and url.end() > left:
                left, right = min(left, url.start()), max(right, url.end())
        line = printable(self._written[left:right])
        if len(line) <= QUOTE_CHARS:
            return line
        skipped = max(0, len(printable(self._written[left:start])) - QUOTE_CHARS // 2)
        line = f"...{line[skipped:]}" if skipped else line
        return line if len(line) <= QUOTE_CHARS else f"{line[: QUOTE_CHARS - 3]}..."


class Restated(Block):
    """A message that a program announced in its own way, as an exception would have put it."""

    def __init__(self, block: Block, start: int, end: int) -> None:
        super().__init__(f"Error: {block.text[start:end]}\n\n", block.line_number(start))
        self._quote = block.quote(start, end)

    def quote(self, start: int, end: int) -> str:
        return self._quote


def printable(text: str) -> str:
    """One line, with no control characters and no credentials."""
    return redact("".join(filter(str.isprintable, " ".join(text.split()))))


def _without_digits(text: str) -> bytes:
    """Counters and temporary names would make every line's words new ones."""
    return text.encode().translate(None, b"0123456789")


def _ends_of(word: bytes) -> bytes:
    """A word longer than any path is data, and only a message run into either end of it matters."""
    return word if len(word) < OVERLAP_CHARS else word[:QUOTE_CHARS] + b" " + word[-QUOTE_CHARS:]


def _unwrapped(raw: str, text: str) -> list[str]:
    """The lines of `text`, each ending in a newline unless a terminal may have broken it there.

    The longest line of `raw` gives the terminal's width. A wrong guess only runs two messages together.
    """
    lengths = [*map(len, raw.split("\n"))]
    width = max(lengths)
    splits_words = width in USUAL_WIDTHS or lengths.count(width) > 1
    if width not in TERMINAL_WIDTHS:
        return io.StringIO(text, newline="\n").readlines()

    def ending(length: int, following: str) -> str:
        if _NEW_LINE.match(following):
            return "\n"
        if splits_words and length == width:
            return ""
        return " " if length + len(following.partition(" ")[0]) >= width else "\n"

    lines = text.split("\n")
    return [
        line + ending(length, following) for length, (line, following) in zip(lengths, pairwise(lines), strict=True)
    ]


def read_blocks(stream: io.BufferedReader) -> Iterator[Block]:
    # PowerShell saves UTF-16. The json module's reader of byte order marks serves for any text.
    reader = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]), "replace", newline="\n")
    carried, line = "", 1
    while fresh := reader.read(BLOCK_CHARS):
        raw = carried + fresh + reader.readline(OVERLAP_CHARS)
        yield Block(raw, line)
        tail = raw[-OVERLAP_CHARS:]
        carried = tail.partition("\n")[2] or tail
        line += raw.count("\n") - carried.count("\n")
