"""Reads and writes cudaenv.yaml."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from cudaenv.base import yamlfile
from cudaenv.base.errors import InputError
from cudaenv.request.model import LIST_KEYS, SWITCH_KEYS, Request

MAX_BYTES = 2**20
_SYNONYMS = {"gpus": "gpu", "pkgs": "pkg", "platforms": "platform", "package": "pkg", "packages": "pkg"}
_CASELESS = ("torch", "cuda", "python", "gcc", "msvc", "driver", "platform")
_EMPTY = ("", "~", "null")
_SWITCHED = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def read_request(path: Path) -> Request:
    data = yamlfile.parse(yamlfile.read_bytes(path, MAX_BYTES), path, lines=True)
    if not isinstance(data, dict):
        raise InputError(f"{path} doesn't hold `key: value` lines.", "Start it with a line such as `gpu: rtx5090`.")
    values: dict[str, Any] = {}
    for written, value in data.items():
        place = f"{path}, line {written.line}"
        field = _field(written, place)
        entries = value if isinstance(value, list) else [value]
        takes_several = field in (*LIST_KEYS, "platform")
        if field in values:
            raise InputError(f"{place}: `{written}` is given twice.", "Keep one.")
        if not all(isinstance(entry, str) for entry in entries) or (len(entries) > 1 and not takes_several):
            shape = "a list of plain values" if takes_several else "one plain value"
            raise InputError(f"{place}: `{written}` takes {shape}.", "Put a value that holds `: ` in quotes.")
        values[field] = [str(entry) for entry in entries if entry.strip().lower() not in _EMPTY]
    return tidy_request(values)


def tidy_request(values: Mapping[str, list[str]]) -> Request:
    """One spelling for what people type in several ways."""
    fields: dict[str, Any] = {}
    for field, written in values.items():
        if field in ("gpu", "platform"):
            written = [name for entry in written for name in entry.replace(";", ",").split(",")]
        entries = [entry.strip().lower() if field in _CASELESS else entry.strip() for entry in written]
        if "" in entries:
            raise InputError(f"`{field}` has an empty value.", "Give it one, or leave it out.")
        if entries and field in SWITCH_KEYS:
            if entries[0].lower() not in _SWITCHED:
                raise InputError(f"`{field.replace('_', '-')}` is {entries[0]!r}.", "Write true or false.")
            fields[field] = _SWITCHED[entries[0].lower()]
        elif distinct := tuple(dict.fromkeys(entries)):
            fields[field] = distinct if field in LIST_KEYS or len(distinct) > 1 else distinct[0]
    return Request(**fields)


def _field(written: str, place: str) -> str:
    field = written.strip().lower().replace("-", "_")
    field = _SYNONYMS.get(field, field)
    if field in Request.__struct_fields__:
        return field
    from difflib import get_close_matches

    keys = [name.replace("_", "-") for name in Request.__struct_fields__]
    near = get_close_matches(field, [*keys, *_SYNONYMS], n=1, cutoff=0.6)
    hint = f"Did you mean `{_SYNONYMS.get(near[0], near[0])}`?" if near else f"The keys are {', '.join(keys)}."
    raise InputError(f"{place}: unknown key `{written}`.", hint)


def render_request(request: Request, path: Path) -> str:
    """The text for `path`. Of an existing file, only the keys that changed are touched, so comments stay."""
    wanted = {field.replace("_", "-"): value for field, value in msgspec.to_builtins(request).items()}
    if not path.exists():
        return yamlfile.dump(wanted)
    from io import StringIO

    from ruamel.yaml import YAML

    editor = YAML()
    editor.preserve_quotes = True
    editor.width = 10_000
    before = read_request(path)
    document = editor.load(path) or {}
    spelling = {_field(written, str(path)): written for written in document}
    for field in Request.__struct_fields__:
        value = getattr(request, field)
        written = spelling.get(field, field.replace("_", "-"))
        if value == getattr(before, field):
            continue
        if value in (None, ()):
            del document[written]
        elif isinstance(current := document.get(written), list) and field in LIST_KEYS:
            for index in reversed(range(len(current))):
                if str(current[index]).strip() not in value:
                    del current[index]
            present = {str(entry).strip() for entry in current}
            current.extend(entry for entry in value if entry not in present)
        else:
            document[written] = list(value) if isinstance(value, tuple) else value
    text = StringIO()
    editor.dump(document, text)
    return text.getvalue()
