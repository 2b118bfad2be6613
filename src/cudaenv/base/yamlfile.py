"""Reads and writes YAML files as typed values."""

import os
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from cudaenv.base.errors import InputError

MAX_DEPTH = 20
MAX_BYTES = 8 * 2**20

T = TypeVar("T")


def read_bytes(path: Path, max_bytes: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}.", "Check the path.") from None
    if len(content) > max_bytes:
        raise InputError(f"{path} is over the limit of {max_bytes // 2**20} MB.", "Check that it is the right file.")
    return content


class Text(str):
    """A scalar that remembers its line, for error messages."""

    line: int


def parse(content: bytes, where: object, *, lines: bool = False) -> Any:
    """Parse with every scalar left as text, so that an unquoted 3.10 is not the number 3.1."""
    if any(line.startswith((b"<<<<<<< ", b">>>>>>> ")) for line in content.splitlines()):
        raise InputError(
            f"{where} has merge conflict markers.",
            "Finish the merge. For cudaenv.lock, take either side and run `cudaenv lock`.",
        )
    try:
        return _assemble(content, lines)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).splitlines()[0]
        place = f"{where}, line {mark.line + 1}" if mark else where
        raise InputError(f"{place}: {problem}.", _advice(content)) from None


def _advice(content: bytes) -> str:
    if "\N{NO-BREAK SPACE}".encode() in content:
        return "The file has no-break spaces, as text copied from a web page does. Replace them with plain ones."
    if b"```" in content:
        return "Remove the Markdown fences (```) around it."
    return "Correct the YAML (a value such as '>=2.4' needs quotes), and save it as UTF-8."


def _assemble(content: bytes, lines: bool) -> Any:
    # Built from events, because the library's composer recurses without limit and allows repeated keys.
    stack: list[list[Any]] = [[]]
    for event in yaml.parse(content, Loader=yaml.CBaseLoader):
        if isinstance(event, yaml.ScalarEvent):
            value = event.value
            if lines and event.start_mark:
                value = Text(value)
                value.line = event.start_mark.line + 1
            stack[-1].append(value)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(stack) > MAX_DEPTH:
                raise _refusal(f"nested deeper than the limit of {MAX_DEPTH} levels", event)
            stack.append([])
        elif isinstance(event, yaml.CollectionEndEvent):
            items = stack.pop()
            stack[-1].append(_mapping(items, event) if isinstance(event, yaml.MappingEndEvent) else items)
        elif isinstance(event, yaml.AliasEvent):
            raise _refusal("aliases (*name) aren't supported; write the value out", event)
    documents = [document for document in stack[0] if document != ""]
    if len(documents) > 1:
        raise yaml.YAMLError("more than one document (---)")
    return documents[0] if documents else {}


def _mapping(items: list[Any], end: yaml.Event) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, str):
            raise _refusal("a key must be plain text", end)
        if key in mapping:
            line = f" (again on line {key.line})" if isinstance(key, Text) else ""
            raise yaml.YAMLError(f"the key {str(key)!r} is given twice{line}")
        mapping[key] = value
    return mapping


def _refusal(problem: str, event: yaml.Event) -> yaml.YAMLError:
    error = yaml.MarkedYAMLError(problem=problem)
    error.problem_mark = event.start_mark  # type: ignore[assignment]
    return error


def convert(data: Any, shape: type[T], where: object, hint: str = "Correct that entry.") -> T:
    try:
        return msgspec.convert(data, shape, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"{where}: {error}.", hint) from None


def load(path: Path, shape: type[T]) -> T:
    return convert(parse(read_bytes(path), path), shape, path)


def dump(value: object, *, compact: bool = False) -> str:
    """With `compact`, a collection of scalars goes on one line."""
    plain = msgspec.json.decode(msgspec.json.encode(value))
    return yaml.safe_dump(
        plain,
        sort_keys=False,
        allow_unicode=True,
        width=10_000,
        default_flow_style=None if compact else False,
    )


def write_atomically(path: Path, content: str | bytes) -> None:
    """A reader, or a crash, sees the old content or the new and nothing between."""
    path = path.resolve()
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        partial.write_bytes(content.encode() if isinstance(content, str) else content)
        if path.exists():
            partial.chmod(path.stat().st_mode)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
