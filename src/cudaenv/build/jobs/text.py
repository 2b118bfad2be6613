"""C++ as text, before preprocessing: its words and its macros, in every branch."""

import re
from pathlib import Path

LITERAL = r"""R"(?P<mark>[^\s()\\]*)\((?s:.*?)\)(?P=mark)"|"(?:\\.|[^"\\\n])*"|(?<!\d)'(?:\\.|[^'\\\n])*'"""
_COMMENT_OR_LITERAL = re.compile(rf"//[^\n]*|/\*(?s:.*?)\*/|{LITERAL}")
_MACRO = re.compile(r"^[ \t]*#[ \t]*(define|undef)[ \t]+(\w+)(.*)", re.MULTILINE)


def code_of(file: Path) -> str:
    """Without comments, and with continued lines joined."""
    joined = file.read_text(encoding="utf-8-sig", errors="replace").replace("\\\n", "")
    return _COMMENT_OR_LITERAL.sub(lambda found: " " if found[0].startswith("/") else found[0], joined)


def words(code: str) -> set[str]:
    return set(re.findall(r"[A-Za-z_]\w*", code))


def macros(code: str) -> set[tuple[str, str]]:
    """Each name that it defines or undefines, with how."""
    return {(name, f"{action}:{' '.join(rest.split())}") for action, name, rest in _MACRO.findall(code)}
