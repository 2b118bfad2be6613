"""Finds and pins the source of each package that has to be built."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qs, unquote, urlsplit

from packaging.metadata import parse_email
from packaging.version import InvalidVersion, Version

from cudaenv.base import paths, progress, storage, yamlfile
from cudaenv.base.errors import InputError
from cudaenv.base.redact import without_login
from cudaenv.base.versions import matches
from cudaenv.fetch import git
from cudaenv.fetch.archives import cached_archive, unpack
from cudaenv.fetch.http import Http
from cudaenv.fetch.metadata import read_metadata
from cudaenv.lock.model import Source
from cudaenv.request import Request, Wish, parse_wish

if TYPE_CHECKING:
    from pypi_simple import DistributionPackage

UNKNOWN_VERSION = "0"
_REPOSITORY = re.compile(
    r"https://(?:github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)/(?!sponsors/)[\w.-]+/[\w.-]+"
)


class SourceFinder:
    """What the previous lock pinned is kept, and needs no network. `asked` is that lock's request."""

    def __init__(self, http: Http, root: Path, previous: Sequence[Source], asked: Request | None = None) -> None:
        self.http = http
        self.root = root
        self.pinned = list(previous)
        named = [*(asked.pkg if asked else ()), *(text for source in previous for text in source.requires)]
        urls = [url for text in named if (url := parse_wish(text).url)]
        # Someone's fork must not stand in for the release once the request stops naming it.
        self._forks = {git.parse_git_url(url) for url in urls}

    def given(self, wish: Wish) -> Source:
        """The URL or path that the user named."""
        if wish.path:
            return local_source(wish, self.root)
        url = str(wish.url)
        if url.startswith("git+"):
            return self._from_git(wish.name, git.parse_git_url(url))
        parts = urlsplit(url)
        plain, subdirectory = url.partition("#")[0], git.subdirectory_of(url)
        stated = next(iter(parse_qs(parts.fragment).get("sha256", [])), None)
        for source in self.pinned:
            if (source.url, source.subdirectory) == (plain, subdirectory) and stated in (None, source.sha256):
                return source
        file = re.sub(r"[^\w.+!-]|^\W", "_", unquote(parts.path).rpartition("/")[2]) or "source"
        sha256, archive = cached_archive(self.http, file, stated, lambda: self.http.network.with_login(plain))
        return _describe_archive(archive, wish.name, url=plain, sha256=sha256, subdirectory=subdirectory)

    def published(self, name: str, specifier: str, *, use_sdists: bool = True) -> Source:
        """The newest fitting sdist; failing that, the fitting tag of the repository that the index names."""
        for source in self.pinned:
            is_tag = source.git and _version_of_tag(source.ref or "") == source.version
            released = source.index or (is_tag and (source.git, source.ref, source.subdirectory) not in self._forks)
            if source.name == name and released and matches(source.version, specifier):
                return source
        files = self.releases(name)
        sdists = {file.version: file for file in files if file.package_type == "sdist" and file.version and use_sdists}
        exact = specifier.startswith("==")
        if version := _newest([version for version, file in sdists.items() if exact or not file.is_yanked], specifier):
            sdist = sdists[version]
            sha256, archive = cached_archive(
                self.http, _safe_name(sdist), sdist.digests.get("sha256"), lambda: sdist.url
            )
            source = _describe_archive(archive, name, index="pypi", sha256=sha256, version=str(Version(version)))
        elif sdists and not any(file.version and _newest([file.version], specifier) for file in files):
            raise no_such_release(name, specifier, list(sdists))
        else:
            source = self._from_tag(name, specifier, files)
        self.pinned.append(source)
        return source

    def releases(self, name: str) -> list[DistributionPackage]:
        if not (files := self.http.files(name)):
            raise InputError(
                f"The index has no package {name}.",
                f"Check the spelling, or name its source: --pkg '{name} @ git+https://…'.",
            )
        return files

    def _from_tag(self, name: str, specifier: str, files: list[DistributionPackage]) -> Source:
        repository = self._repository(name, files)
        tags = {version: tag for tag in git.tags(repository, self.http.network) if (version := _version_of_tag(tag))}
        if not (version := _newest(list(tags), specifier)):
            raise no_such_release(name, specifier, list(tags))
        return self._from_git(name, git.GitLocation(repository, tags[version], None), version=version)

    def _repository(self, name: str, files: list[DistributionPackage]) -> str:
        if releases := [file for file in files if file.package_type == "wheel" and _version_of_tag(file.version or "")]:
            wheel = max(releases, key=lambda file: (Version(str(file.version)), -(file.size or 0)))
            _, archive = cached_archive(self.http, _safe_name(wheel), wheel.digests.get("sha256"), lambda: wheel.url)
            with storage.scratch() as scratch:
                record = b"".join(file.read_bytes() for file in unpack(archive, scratch).glob("*.dist-info/METADATA"))
            fields, _ = parse_email(record)
            for link in [fields.get("home_page", ""), *fields.get("project_urls", {}).values()]:
                if found := _REPOSITORY.search(link):
                    return found[0]
        raise InputError(
            f"The index has no source of {name}, and names no repository.",
            f"Name it yourself: --pkg '{name} @ git+https://…'.",
        )

    def _from_git(self, name: str, location: git.GitLocation, **known: Any) -> Source:
        for source in self.pinned:
            if (source.git, source.ref, source.subdirectory) == location:
                return source
        repository, ref, subdirectory = location
        progress.step(f"Fetching {repository} at {ref}")
        commit, tree = git.checkout(repository, ref, self.http.network)
        return _describe(tree, name, git=repository, ref=ref, commit=commit, subdirectory=subdirectory, **known)


def local_source(wish: Wish, root: Path) -> Source:
    path = paths.local(root, wish.path)
    if path.is_file() and not wish.editable:
        return _describe_archive(
            path, wish.name, path=wish.path, sha256=storage.file_digest(path), file=Path(str(wish.path)).name
        )
    return _describe(path, wish.name, path=wish.path, editable=wish.editable)


def no_such_release(name: str, specifier: str, versions: list[str]) -> InputError:
    newest = sorted({version for version in versions if _version_of_tag(version)}, key=Version)[-8:]
    return InputError(f"There is no release {name}{specifier}.", f"The newest are {', '.join(newest) or 'none'}.")


def _describe_archive(archive: Path, name: str, **location: Any) -> Source:
    with storage.scratch() as scratch:
        return _describe(unpack(archive, scratch), name, **{"file": archive.name} | location)


def _describe(tree: Path, guessed_name: str, **location: Any) -> Source:
    metadata = read_metadata(tree / (location.get("subdirectory") or ""))
    fields = {
        "name": metadata.name or guessed_name,
        "version": metadata.version or UNKNOWN_VERSION,
        "requires": tuple(map(without_login, metadata.requires or ())),
        "requires_python": metadata.requires_python,
        "build_requires": tuple(map(without_login, metadata.build_requires)),
    }
    return yamlfile.convert(fields | location, Source, f"The source of {guessed_name}", "Check its URL or path.")


def _safe_name(file: DistributionPackage) -> str:
    return Path(file.filename).name


def _version_of_tag(tag: str) -> str | None:
    try:
        return str(Version(tag))
    except InvalidVersion:
        return None


def _newest(versions: list[str], specifier: str) -> str | None:
    fitting = [version for version in versions if _version_of_tag(version) and matches(version, specifier)]
    return max(fitting, key=lambda version: (not Version(version).is_prerelease, Version(version)), default=None)
