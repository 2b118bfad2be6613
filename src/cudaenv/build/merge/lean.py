"""Copies of torch's catch-all headers, without the parts and operators that a compile never names.

Those take most of its time. One that is left out wrongly gives a compile error, since it is used by its name alone.
"""

import re
import threading
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cudaenv.base import storage, yamlfile
from cudaenv.build.jobs import text

# Each header of torch/all.h and torch/extension.h that may go, and the code that calls for it.
_CALLS_FOR = {
    "autograd": r"\bautograd\b",
    "data": r"\btorch\s*::\s*data\b|\b(datasets|samplers|make_data_loader)\b",
    "fft": r"\bfft\b",
    "jit": r"\bjit\b",
    "nested": r"\bnested\b",
    "nn": r"\bnn\s*::|::\s*nn\b|\bTORCH_(MODULE|ARG)|\btorch\s*::\s*python\b",
    "optim": r"\boptim\b",
    "python": r"pybind|PYBIND|\bpy\s*::|\bTHP[A-Z_]|TH_ERRORS|\btorch\s*::\s*python\b",
    "serialize": r"\bserialize\b|\btorch\s*::\s*(pickle_)?(save|load)\b",
    "special": r"\bspecial\b",
}
_FRONTEND = "torch/csrc/api/include/"
_OPERATOR_LISTS = ("ATen/Functions.h", "ATen/NativeFunctions.h")
# These declare operators, or name them all, and call none through those lists.
_CALL_NONE = re.compile(r"/ATen/(ops/|core/(TensorBody|aten_interned_strings)\.h)")
_INCLUDE = re.compile(r"^[ \t]*#[ \t]*include[ \t]*[<\"](.*)[>\"].*\n", re.MULTILINE)
_OPERATOR = re.compile(r"ATen/ops/(\w+?)(?:_native)?\.h")
# relu.h declares relu_ and relu_out too, and and.h declares __and__.
_VARIANT = re.compile(r"^__i?(?=\w+__$)|(_symint)?(_outf?)?_*$")
_CALL = re.compile(r"(?<![\w.>])(\w+) ?[(<]")
# Python.h stays in any case: its <math.h> and <stdlib.h> are what make a plain abs() take a float.
_PYTHON_ALONE = "#include <torch/csrc/python_headers.h>\n"
_writing = threading.Lock()


class Needs(NamedTuple):
    """`names` may be those of operators."""

    parts: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()


def together(needs: Iterable[Needs]) -> Needs:
    return Needs(*(frozenset().union(*each) for each in zip(*needs, strict=True)))


class LeanHeaders:
    """`include` is torch's include folder, which need not exist. The copies go under `folder`."""

    def __init__(self, include: Path, folder: Path) -> None:
        self.include = include
        self.folder = folder
        self._of_own = cache(_needs_of_own)
        self._of_outside = cache(_needs_of_outside)
        self.flags = cache(self._flags)

    def needs(self, own: Iterable[str], outside: Iterable[str] = ()) -> Needs:
        """Of a compile that reads those files: the project's, and the libraries'."""
        return together([*map(self._of_own, own), *map(self._of_outside, outside)])

    def are_among(self, headers: Iterable[str]) -> bool:
        return any(header.startswith(f"{self.folder}/") for header in headers)

    def _flags(self, needs: Needs) -> tuple[str, ...]:
        """They must come before torch's own -I."""
        try:
            copies = self._frontend(needs.parts) | {name: self._listing(name, needs.names) for name in _OPERATOR_LISTS}
        except FileNotFoundError:
            return ()
        folder = self.folder / storage.digest(repr(copies))[:16]
        with _writing:
            for name, content in copies.items():
                if not (file := folder / name).exists():
                    file.parent.mkdir(parents=True, exist_ok=True)
                    yamlfile.write_atomically(file, content)
        return (f"-I{folder}",)

    def _read(self, name: str) -> str:
        return (self.include / name).read_text(encoding="utf-8")

    def _listing(self, name: str, names: frozenset[str]) -> str:
        def kept(line: re.Match[str]) -> str:
            operator = _OPERATOR.fullmatch(line[1])
            return "" if operator and operator[1] not in names else line[0]

        return _INCLUDE.sub(kept, self._read(name))

    def _frontend(self, parts: frozenset[str]) -> dict[str, str]:
        dropped = {f"torch/{part}.h" for part in _CALLS_FOR.keys() - parts}
        everything = _INCLUDE.sub(
            lambda line: "" if line[1] in dropped else line[0], self._read(f"{_FRONTEND}torch/all.h")
        )
        extension, python = self._read("torch/extension.h"), "#include <torch/python.h>\n"
        if "python" not in parts:
            extension = extension.replace(python, _PYTHON_ALONE)
        elif "nn" not in parts:  # That header's own code only binds modules. What it includes converts tensors.
            lines = _INCLUDE.finditer(self._read(f"{_FRONTEND}torch/python.h"))
            extension = extension.replace(python, "".join(line[0] for line in lines if "/nn/" not in line[1]))
        return {"torch/all.h": everything, "torch/extension.h": extension}


def _operators(words: Iterable[str]) -> frozenset[str]:
    return frozenset(name for word in words for name in (word, _VARIANT.sub("", word)))


def _needs_of_own(file: str) -> Needs:
    """In any branch, since a condition may test a macro of the part that is missing."""
    code = _INCLUDE.sub("", text.code_of(Path(file))) if Path(file).is_file() else ""
    parts = frozenset(part for part, pattern in _CALLS_FOR.items() if re.search(pattern, code))
    return Needs(parts, _operators(text.words(code)))


def _needs_of_outside(file: str) -> Needs:
    if "/pybind11/" in file:  # Without torch's casters it would compile, and refuse every tensor when it runs.
        return Needs(frozenset(["python"]))
    content = b"" if _CALL_NONE.search(file) or not Path(file).is_file() else Path(file).read_bytes()
    if not re.search(rb"\b(at|torch)::|namespace (at|torch)\b", content):
        return Needs()
    return Needs(names=_operators(set(_CALL.findall(text.code_of(Path(file))))))
