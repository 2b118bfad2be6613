"""Sdists, and other single files, kept in the cache under their hash."""

import shutil
import sys
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from cudaenv.base import storage
from cudaenv.base.errors import InputError
from cudaenv.fetch.http import Http

if TYPE_CHECKING or sys.version_info >= (3, 11, 4):
    import tarfile
else:  # Debian 12's Python has no extraction filters.
    from backports import tarfile


def cached_archive(http: Http, file: str, sha256: str | None, find_url: Callable[[], str]) -> tuple[str, Path]:
    """The hash and the path of the file. `find_url` is called only if it has to be downloaded."""
    cache = storage.section("sources")
    with storage.cache_entry(sha256 or file, file):
        if sha256 and (kept := cache / sha256 / file).is_file() and storage.file_digest(kept) == sha256:
            return sha256, kept
        http.network.require(file)
        with storage.scratch() as scratch:
            sha256 = http.download(find_url(), scratch / file, sha256)
            (cache / sha256).mkdir(exist_ok=True)
            return sha256, (scratch / file).replace(cache / sha256 / file)


def unpack(archive: Path, target: Path) -> Path:
    """Returns the project's folder."""
    try:
        if archive.suffix in (".zip", ".whl"):
            shutil.unpack_archive(archive, target, "zip")
        else:
            with tarfile.open(archive) as tar:
                tar.extractall(target, filter="data")
    except (tarfile.TarError, zipfile.BadZipFile, shutil.ReadError, EOFError, zlib.error) as error:
        raise InputError(
            f"Can't unpack {archive.name}: {str(error).splitlines()[0]}",
            "Check that it is an sdist or a wheel.",
        ) from None
    entries = list(target.iterdir())
    return entries[0] if len(entries) == 1 and entries[0].is_dir() and archive.suffix != ".whl" else target
