"""Finds and pins the source of each package that has to be built."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qs, unquote, urlsplit

from msgspec.structs import replace
from packaging.metadata import parse_email
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from cudaenv.base import paths, progress, storage, yamlfile
from cudaenv.base.errors import InputError
from cudaenv.base.redact import without_login
from cudaenv.base.versions import matches
from cudaenv.catalog import Catalog
from cudaenv.catalog.agreements import Agreements
from cudaenv.fetch import git
from cudaenv.fetch.archives import cached_archive, unpack
from cudaenv.fetch.http import Http
from cudaenv.fetch.metadata import Metadata, read_metadata
from cudaenv.fetch.setup_py import provided_modules
from cudaenv.lock.model import Lock, Source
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

    def all_given(self, wishes: Sequence[Wish]) -> dict[str, Source]:
        """The source of each wish that names one, by its text."""
        found = local_sources(wishes, self.root, aloud=True)
        return found | {wish.text: self.given(wish) for wish in wishes if wish.url}

    def given(self, wish: Wish) -> Source:
        """The URL or path that the user named."""
        if wish.path:
            return local_sources([wish], self.root, aloud=True)[wish.text]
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
        metadata = _archive_metadata(archive, subdirectory)
        return _source(metadata, wish.name, url=plain, file=archive.name, sha256=sha256, subdirectory=subdirectory)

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
            source = self._from_sdist(name, str(Version(version)), archive, sha256)
        elif sdists and not any(file.version and _newest([file.version], specifier) for file in files):
            raise no_such_release(name, specifier, list(sdists))
        else:
            source = self._from_tag(name, specifier, self._repository(name, files))
        self.pinned.append(source)
        return source

    def releases(self, name: str) -> list[DistributionPackage]:
        if not (files := self.http.files(name)):
            raise InputError(
                f"The index has no package {name}.",
                f"Check the spelling, or name its source: --pkg '{name} @ git+https://…'.",
            )
        return files

    def _from_sdist(self, name: str, version: str, archive: Path, sha256: str) -> Source:
        """Some sdists were made without the CUDA files that their setup.py compiles. The tag has them."""
        with storage.scratch() as scratch:
            tree = unpack(archive, scratch)
            metadata = read_metadata(tree)
            if not _lacks_its_kernels(tree, metadata):
                return _source(metadata, name, index="pypi", file=archive.name, sha256=sha256, version=version)
            repository = _repository_in(tree.glob("PKG-INFO"))
        lack = f"The sdist of {name} {version} lacks the CUDA sources that its setup.py compiles"
        if not repository:
            raise InputError(f"{lack}, and names no repository.", f"Name it yourself: --pkg '{name} @ git+https://…'.")
        progress.note(f"{lack}, so that version's tag is taken.")
        return self._from_tag(name, f"=={version}", repository)

    def _from_tag(self, name: str, specifier: str, repository: str) -> Source:
        tags = {version: tag for tag in git.tags(repository, self.http.network) if (version := _version_of_tag(tag))}
        if not (version := _newest(list(tags), specifier)):
            raise no_such_release(name, specifier, list(tags))
        return self._from_git(name, git.GitLocation(repository, tags[version], None), version=version)

    def _repository(self, name: str, files: list[DistributionPackage]) -> str:
        if releases := [file for file in files if file.package_type == "wheel" and _version_of_tag(file.version or "")]:
            wheel = max(releases, key=lambda file: (Version(str(file.version)), -(file.size or 0)))
            _, archive = cached_archive(self.http, _safe_name(wheel), wheel.digests.get("sha256"), lambda: wheel.url)
            with storage.scratch() as scratch:
                if repository := _repository_in(unpack(archive, scratch).glob("*.dist-info/METADATA")):
                    return repository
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
        metadata = read_metadata(tree / (subdirectory or ""))
        return _source(metadata, name, git=repository, ref=ref, commit=commit, subdirectory=subdirectory, **known)


def local_sources(wishes: Sequence[Wish], root: Path, *, aloud: bool = False) -> dict[str, Source]:
    """Of the wishes that name a path, by their text. One whose setup.py imports another is built after it."""
    found, imports = {}, {}
    providers: dict[str, str] = {}
    for wish in (wish for wish in wishes if wish.path):
        path = paths.local(root, wish.path)
        if path.is_file() and not wish.editable:
            file = {"file": Path(str(wish.path)).name, "sha256": storage.file_digest(path)}
            found[wish.text] = _source(_archive_metadata(path), wish.name, aloud, path=wish.path, **file)
            continue
        metadata = read_metadata(path)
        found[wish.text] = _source(metadata, wish.name, aloud, path=wish.path, editable=wish.editable)
        own = provided_modules(path, metadata.setup)
        providers |= dict.fromkeys(own, found[wish.text].name)
        imports[wish.text] = metadata.setup.imports - own
    for text, modules in imports.items():
        siblings = sorted({providers[module] for module in modules if module in providers})
        found[text] = replace(found[text], build_requires=_with(found[text].build_requires, siblings))
    return found


def changed_sources(lock: Lock, root: Path) -> list[str]:
    """The paths of the local projects whose requirements, or archives whose bytes, differ from the lock's."""
    locked = {source.path: source for source in lock.sources}
    fresh = local_sources([wish for wish in lock.wanted.wishes() if wish.path in locked], root).values()
    return [
        str(source.path)
        for source in fresh
        if source != locked[source.path] and not (lock.version == 1 and _only_read_better(source, lock))
    ]


def _only_read_better(fresh: Source, lock: Lock) -> bool:
    """Format 1 was written by a reader that found less. That makes it stale only if it lacks what is now found."""
    old, versions = next(source for source in lock.sources if source.path == fresh.path), lock.versions()
    before, now = ({*source.requires, *source.build_requires} for source in (old, fresh))
    added = [parse_wish(text) for text in now - before if "extra ==" not in text]
    return (
        (old.sha256, old.editable) == (fresh.sha256, fresh.editable)
        and old.name in (fresh.name, parse_wish(str(old.path), True).name)
        and old.version in (fresh.version, UNKNOWN_VERSION)
        and old.requires_python in (fresh.requires_python, None)
        and before <= now
        and all(wish.name in versions and matches(versions[wish.name], wish.specifier) for wish in added)
    )


def no_such_release(name: str, specifier: str, versions: list[str]) -> InputError:
    newest = sorted({version for version in versions if _version_of_tag(version)}, key=Version)[-8:]
    return InputError(f"There is no release {name}{specifier}.", f"The newest are {', '.join(newest) or 'none'}.")


def _archive_metadata(archive: Path, subdirectory: str | None = None) -> Metadata:
    with storage.scratch() as scratch:
        return read_metadata(unpack(archive, scratch) / (subdirectory or ""))


def _source(metadata: Metadata, guessed_name: str, aloud: bool = True, **location: Any) -> Source:
    name, agreements = metadata.name or guessed_name, Agreements(Catalog())
    if metadata.unread and aloud:
        progress.note(f"{name}: {metadata.unread}. `cudaenv add NAME` adds any that it turns out to need.")
    unstated = agreements.for_imports(metadata.setup.imports)
    unstated += agreements.for_editable(metadata.backend) if location.get("editable") else []
    fields = {
        "name": name,
        "version": metadata.version or UNKNOWN_VERSION,
        "requires": tuple(map(without_login, metadata.requires)),
        "requires_python": metadata.requires_python,
        "build_requires": _with(tuple(map(without_login, metadata.build_requires)), unstated, but=name),
    }
    return yamlfile.convert(fields | location, Source, f"The source of {guessed_name}", "Check its URL or path.")


def _with(stated: tuple[str, ...], unstated: Iterable[str], but: str = "") -> tuple[str, ...]:
    """Adds those that say something new: another package, or a bound."""
    names = {but, *(canonicalize_name(Requirement(text).name) for text in stated)}
    return (*stated, *(text for text in unstated if text not in (*names, *stated)))


def _lacks_its_kernels(tree: Path, metadata: Metadata) -> bool:
    named = any(re.fullmatch(r"[\w./-]+\w\.cu", text) for text in metadata.setup.strings)
    return named and not any(tree.rglob("*.cu*"))


def _repository_in(records: Iterable[Path]) -> str | None:
    fields, _ = parse_email(b"".join(file.read_bytes() for file in records))
    links = [fields.get("home_page", ""), *fields.get("project_urls", {}).values()]
    return next((found[0] for link in links if (found := _REPOSITORY.search(link))), None)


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
