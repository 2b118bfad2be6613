"""The records of one data folder. Nothing else writes them."""

import re
from collections.abc import Iterable
from pathlib import Path

from cudaenv.base import storage, yamlfile
from cudaenv.base.redact import redact
from cudaenv.base.versions import key
from cudaenv.catalog.model import Record

MAX_ERROR_LENGTH = 300
_HEADER = "# Written by `cudaenv matrix`. Don't edit it.\n"
_FOLDERS = re.compile(r"""(?:(?<![\w.>+-])|(?<=-[IL]))(?:[A-Za-z]:)?(?:[/\\]+[^\s/\\:'"`()]+)+[/\\]+""")


class RecordBook:
    def __init__(self, data: Path) -> None:
        self.folder = data / "records"

    def of(self, package: str) -> list[Record]:
        file = self.folder / f"{package}.yaml"
        return yamlfile.load(file, list[Record]) if file.is_file() else []

    def all(self) -> list[Record]:
        return [record for file in sorted(self.folder.glob("*.yaml")) for record in self.of(file.stem)]

    def add(self, record: Record) -> None:
        """It replaces an earlier record of the same set. Other commands may be writing here too."""
        self.folder.mkdir(parents=True, exist_ok=True)
        file = self.folder / f"{record.package}.yaml"
        with storage.cache_entry(str(file.resolve()), file.name):
            by_set = {_set_of(each): each for each in [*self.of(record.package), record]}
            ordered = [by_set[identity] for identity in sorted(by_set)]
            yamlfile.write_atomically(file, _HEADER + yamlfile.dump(ordered, compact=True))


def _set_of(record: Record) -> tuple[object, ...]:
    versions = (record.torch, record.torch_cuda, record.cuda, record.compiler, record.python)
    return (
        key(record.version),
        record.version,
        *(key(version or "") for version in versions),
        record.platform,
        record.archs,
        record.forced,
        record.merged,
        record.exact.get("source", ""),
    )


def portable_error(text: str, folders: Iterable[Path]) -> str:
    """One line in which a file has its name alone. `folders` are those whose names may hold spaces."""
    for folder in sorted((str(folder) for folder in folders if folder.name), key=len, reverse=True):
        text = text.replace(folder, "/folder/.")
    return " ".join(_FOLDERS.sub("", redact(text)).split())[:MAX_ERROR_LENGTH]
