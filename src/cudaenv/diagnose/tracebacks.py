"""Follows a log's Python exceptions, to tell the one that ended the run from those that it went past."""

import re
from itertools import islice

from cudaenv.diagnose.pattern import Pattern
from cudaenv.diagnose.text import Block, Restated

MAX_FILES = 200
MAX_EXCEPTIONS_IN_BLOCK = 500
FRAME_CHARS = 900
STACK_CHARS = 4000
LAST_WORDS_CHARS = 4000

# A traceback's frame, as Python, IPython and notebooks write it.
_FRAME = Pattern(
    r"""(?:File[ ]"?|^(?=\S{1,300}\.pyc? in[ ])|^\[(?=\S{1,400}\) in[ ])|^<(?=ipython)|^Cell[ ])"""
    r"""(?P<file>[^"\s]{1,300})"""
)
_EXCEPTION_OR_LINK = Pattern(
    r"(?:Error(?<=\wError)|Exception(?<!\wException))(?: :|$)"
    r"|(?P<link>During handling of the above exception|was the direct cause of the following)"
)
_EXCEPTION_LINE = Pattern(r"(?:Error|Exception):[ ][^\n]*\n")
PROBE = re.compile(r", in _?is_\w+_available\b")  # Its caller prints the traceback, and goes on.
# These two are matched from an exception's "Error".
_ONLY_PASSED_ON = Pattern(
    r"(?:(?<=Process)|(?<=Failed)|(?<=Dead))Error"
    r"|\w+ :[^\n]{0,300}(?:[Cc]ommand|root cause|above|[Pp]rocess[^\n]{0,60}(?:fail|died|exit|terminated))"
)
_AFTER_A_FAILED_IMPORT = Pattern(
    r"(?:(?<=Import)|(?<=ModuleNotFound)|(?<=Name))Error"
    r"|Error$|\w+ :[^\n]{0,300}(?:[Ii]mport|[Ii]nstall|\b[Mm]odule\b|NoneType|[Ee]xtension|regist)"
)

_ENDED_PLAINLY = Pattern(r"\wError :|Successfully (?:installed|built)")
_ANNOUNCEMENT = Pattern(
    r"(?:\b(?:ERROR|CRITICAL|FATAL)\b[\]:| -]*+(?:root:)?|\[(?:[Ee]rror|FAILED)\]|\b(?:Error [a-z][^\n:]{0,80}|error) :"
    r"|Exception (?:Message:\**|during processing !!!)) (?P<message>[^\n]{1,500})"
)
_LAST_LINE = re.compile(
    r"^(?:\[[^\]\n]{1,40}\] ?)*+(?P<message>[^\n]{1,500})\s*(?:^[^\n]{0,200}[$#%>]\s*)?\Z",  # A prompt may follow.
    re.MULTILINE,
)
_CARRIED_ON = re.compile(
    r"warn|info\b|notice|hint|\btip\b|fall(?:ing|s)? ?back|instead|\bwill\b|\busing\b|skip|ignor|disabl|default|slow"
    r"|optional|recommend|continu|consider|(?:^|-c |[$>#!%\"] ?)(?:python\S* -m |uv )?pip3? install",
    re.IGNORECASE,
)


class Tracebacks:
    """A chain is an exception with those that were raised while it was handled. It is known by its first one's line."""

    def __init__(self) -> None:
        self.files: set[str] = set()
        self.last_chain = 0  # that says more than that a child process failed
        self.last_fresh_chain = 0  # that doesn't follow from a failed import either
        self._chain = 0
        self._is_continued = False

    def read(self, block: Block) -> None:
        if len(self.files) < MAX_FILES:
            self.files.update(match["file"] for match in islice(_FRAME.matches(block), MAX_FILES))
        for match in islice(_EXCEPTION_OR_LINK.matches(block), MAX_EXCEPTIONS_IN_BLOCK):
            if match["link"]:
                self._is_continued = True
                continue
            if not self._is_continued:
                self._chain = block.line_number(match.start())
            self._is_continued = False
            if not _ONLY_PASSED_ON.regex.match(block.text, match.start()):
                self.last_chain = self._chain
                if not _AFTER_A_FAILED_IMPORT.regex.match(block.text, match.start()):
                    self.last_fresh_chain = self._chain


def stack_before(block: Block, offset: int) -> tuple[str, str]:
    """The traceback that leads to a message, and its innermost frame. Each runs up to the message."""
    start = max(0, offset - STACK_CHARS)
    line_start = block.text.rfind("\n", start, offset)
    earlier = _EXCEPTION_LINE.regex.finditer(block.text, start, max(start, line_start))
    start = max((each.end() for each in earlier), default=start)
    frames = _FRAME.regex.finditer(block.text, max(start, offset - FRAME_CHARS), offset)
    frame = max((each.start("file") for each in frames), default=offset)
    return block.text[start:offset], block.text[frame:offset]


def last_words(block: Block) -> Block | None:
    """Programs with a logger or a window often end without an exception's line."""
    start = max(0, len(block.text) - LAST_WORDS_CHARS)
    if _ENDED_PLAINLY.regex.search(block.text, start):
        return None
    match = next(_ANNOUNCEMENT.matches(block, start), None) or _LAST_LINE.search(block.text, start)
    if not match or block.is_aside(match.end() - 1) or _CARRIED_ON.search(match["message"]):
        return None
    return Restated(block, *match.span("message"))
