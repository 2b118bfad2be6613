"""What one source file brings into a unit, from the compiler's own preprocessing of it."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cudaenv.build.jobs import text
from cudaenv.build.merge import declarations
from cudaenv.build.merge.declarations import Facts, Operator, UnreadableError

_HEADERS = (".h", ".hh", ".hpp", ".hxx", ".cuh", ".inl")
_LINE_MARK = re.compile(r'\n# \d+ "(.*)"')
_FILE_NAME = re.compile(r'"[^"\s]*/[^"\s]*\.(?:h|hh|hpp|hxx|cuh|inl|inc|c|cc|cpp|cxx|cu)"')
_GUARD = re.compile(
    r"^\s*#\s*pragma\s+once|\A\s*#\s*if(?:ndef\s|\s*!\s*defined)[\s(]*(\w+)[\s)]*#\s*define\s+\1\b", re.MULTILINE
)
_CONDITION = re.compile(rb"#[ \t]*(?:el)?if(?:n?def)?\b((?:.*\\\r?\n)*.*)")
_NO_CODE = re.compile(rf"^#.*|{text.LITERAL}", re.MULTILINE)
_DIRECTIVE = re.compile(r"\s*#\s*(\w*)")


class Preprocessed(NamedTuple):
    """`own` has the code that came from each of the project's files, and `outside` names the other headers.

    `entries` says, for each time that a header gave code, whether that was outside any namespace, class or statement.
    """

    own: dict[str, str]
    outside: set[str]
    entries: Mapping[str, list[bool]] = {}

    def compact(self) -> dict[str, str]:
        return {path: "".join(code.split()) for path, code in self.own.items()}


class Name(NamedTuple):
    """Two files agree on a name if they have it from the same `origin`."""

    name: str
    member: bool
    origin: object


@dataclass
class Survey:
    """All but `tested` is of the project's own files. `traits` act on code that never names them.

    `macros` come from its headers, and `local_macros` from the source itself. `tested` are the names that outside
    headers' conditions depend on. `ordered` has what depends on the order of linking, with this file's version of it.
    `unguarded` headers have no include guard, but gave code just once, so a unit may read them once for all.
    """

    code: dict[str, str]
    tested: set[str]
    names: set[Name] = field(default_factory=set)
    used: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    used_in: dict[object, set[str]] = field(default_factory=dict)
    operators: dict[object, Operator] = field(default_factory=dict)
    inert: set[str] = field(default_factory=set)
    unguarded: set[str] = field(default_factory=set)
    namespaces: set[str] = field(default_factory=set)
    traits: set[str] = field(default_factory=set)
    macros: set[tuple[str, str]] = field(default_factory=set)
    local_macros: set[tuple[str, str]] = field(default_factory=set)
    words: set[str] = field(default_factory=set)
    ordered: dict[str, str] = field(default_factory=dict)


class _Raw(NamedTuple):
    is_guarded: bool
    words: set[str]
    macros: set[tuple[str, str]]
    unseen: Facts


class Surveyor:
    """Remembers what it has read, since the files of a package share most headers."""

    def __init__(self, is_own: Callable[[str], bool]) -> None:
        self._is_own = is_own
        self._place = cache(self._find)
        self._facts = cache(declarations.read)
        self._raw = cache(_read_raw)
        self._tested = cache(_tested_by)

    def _find(self, cwd: str, name: str) -> tuple[str, bool]:
        path = os.path.normpath(Path(cwd, name))
        if name.startswith("<") or name.endswith("/"):
            return "", False
        return (os.path.realpath(Path(cwd, name)), True) if self._is_own(path) else (path, False)

    def split(self, output: str, cwd: Path) -> Preprocessed:
        output, folder = f"\n{output}", str(cwd)
        places = {name: self._place(folder, name) for name in set(_LINE_MARK.findall(output))}
        outside = {path for path, is_own in places.values() if path and not is_own}
        own, entries = defaultdict(list), defaultdict(list)
        depth, last, entering = 0, ";", {}
        # Nearly all of the output is torch's, and is passed over.
        names = "|".join(re.escape(name) for name, (_, is_own) in places.items() if is_own)
        for mark in re.finditer(rf'\n# \d+ "({names})"( 1)?[ \d]*', output) if names else ():
            following = _LINE_MARK.search(output, mark.end())
            path, code = places[mark[1]][0], output[mark.end() : following.start() if following else None]
            own[path].append(code)
            if mark[2]:
                entering[path] = depth == 0 and last in ";}"
            if (bare := _NO_CODE.sub("", code).rstrip()) and path in entering:
                entries[path].append(entering.pop(path))
            depth, last = depth + bare.count("{") - bare.count("}"), bare[-1:] or last

        def settled(found: re.Match[str]) -> str:
            """__FILE__ follows the route by which a header was first reached."""
            return f'"{os.path.normpath(cwd / found[0][1:-1])}"'

        codes = {path: _FILE_NAME.sub(settled, "".join(code)) for path, code in own.items()}
        return Preprocessed(codes, outside, entries)

    def survey(self, source: Path, preprocessed: Preprocessed) -> Survey | None:
        """None for a file that must be compiled alone."""
        main = os.path.realpath(source)
        try:
            read = {path: (self._facts(code), self._raw(path)) for path, code in preprocessed.own.items()}
            tested = set().union(*map(self._tested, preprocessed.outside))
        except (UnreadableError, OSError, RecursionError):
            return None
        if main not in read:
            return None
        survey = Survey(preprocessed.compact(), tested)
        for path, (facts, raw) in read.items():
            copy = (path, main)
            entries = preprocessed.entries.get(path, [True])
            is_alike = path != main and path.endswith(_HEADERS) and all(entries)
            shared = path if is_alike and (raw.is_guarded or len(entries) == 1) else copy
            survey.unguarded.update([path] if shared == path and not raw.is_guarded and facts.used else [])
            survey.names |= {
                Name(each.name, each.member, each.signature or (copy if each.state else shared))
                for each in facts.declared
            }
            survey.names |= {Name(name, False, shared) for name in raw.unseen.functions - facts.functions}
            survey.operators |= {(shared, signature): each for signature, each in facts.operators.items()}
            survey.traits |= {signature for signature, each in facts.operators.items() if not each.operands}
            survey.inert |= facts.inert
            survey.used_in[shared] = set(facts.used)
            for name, qualifiers in (*facts.used.items(), *raw.unseen.used.items()):
                survey.used[name] |= qualifiers
            survey.namespaces |= facts.namespaces
            survey.traits |= facts.directives
            survey.words |= raw.words
            (survey.local_macros if path == main else survey.macros).update(raw.macros)
            for key, code in facts.weak.items():
                survey.ordered[key] = survey.ordered.get(key, "") + code
            if facts.runs_at_load:
                survey.ordered["constructors at load"] = main
        return survey


def _read_raw(path: str) -> _Raw:
    code, unseen = text.code_of(Path(path)), Facts()
    for branch in _branches_by_target(code):
        unseen.use(declarations.tokens_of(branch))
        with suppress(UnreadableError):
            unseen.functions |= declarations.read(branch).functions - {"if", "for", "while", "switch"}
    guard = _GUARD.search(code)
    # A guard is this header's own, even where another has the same one by mistake.
    macros = {(name, path if guard and name == guard[1] else how) for name, how in text.macros(code)}
    return _Raw(bool(guard), text.words(code), macros, unseen)


def _branches_by_target(code: str) -> Iterator[str]:
    """nvcc shows its preprocessing for one GPU alone, and not for the host or the other GPUs."""
    depth, lines = 0, []
    for line in code.splitlines() if "__CUDA_ARCH__" in code else ():
        if not (directive := _DIRECTIVE.match(line)):
            lines += [line] if depth else []
        elif directive[1].startswith("if") and depth:
            depth += 1
        elif not depth and "if" in directive[1] and "__CUDA_ARCH__" in line:
            depth = 1
        elif directive[1] == "endif" and depth and not (depth := depth - 1):
            yield "\n".join(lines)
            lines = []


def _tested_by(path: str) -> set[str]:
    conditions = b" ".join(each.partition(b"//")[0] for each in _CONDITION.findall(Path(path).read_bytes()))
    return text.words(conditions.decode(errors="replace"))
