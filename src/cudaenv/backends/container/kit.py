"""The files that go into an image: this very cudaenv, since no index has it, local projects and header sets."""

import io
import shutil
import zipfile
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePosixPath

from packaging.requirements import Requirement

import cudaenv
from cudaenv.backends.container import layout
from cudaenv.base import paths
from cudaenv.base.errors import InputError
from cudaenv.build.headers import header_sets
from cudaenv.fetch.tree import source_files
from cudaenv.lock.file import dump_lock
from cudaenv.lock.model import Lock, Source

# Large, and of no use in a container.
_HOST_ONLY = frozenset({"conda-lock", "docker"})


def kit_files() -> dict[str, bytes]:
    """By path in the image. The same installation gives the same bytes, so that layers are reused."""
    scripts = {script.name: script.read_bytes() for script in sorted(Path(__file__).with_name("scripts").glob("*.sh"))}
    files = scripts | {"requirements.txt": _requirements().encode(), "cudaenv.zip": _code()}
    return {f"{layout.KIT}/{name}": content for name, content in files.items()}


def local_files(path: Path, target: str) -> dict[str, Path]:
    """A local archive, or the source files of a local project, by the names that they get under `target`."""
    if path.is_file():
        return {target: path}
    return {f"{target}/{file.as_posix()}": path / file for file in source_files(path)}


def team_headers(lock: Lock) -> dict[str, Path]:
    """The files of the locked header sets that come from CUDAENV_DATA, and so aren't in the image's cudaenv."""
    folders = {folder for source in lock.sources for folder in header_sets(lock.recipe(source.name))}
    files: dict[str, Path] = {}
    for folder in sorted(folder for folder in folders if not folder.is_relative_to(paths.SHIPPED_DATA)):
        files |= local_files(folder, f"{layout.DATA}/headers/{folder.name}")
    return files


def source_copies(sources: Iterable[Source], root: Path) -> dict[str, Path]:
    """The files of those that are local."""
    files: dict[str, Path] = {}
    for source in (source for source in sources if source.path):
        if not (path := paths.local(root, source.path)).exists():
            raise InputError(
                f"{source.name} is locked as {source.path}, which doesn't exist.", "Restore it, or `cudaenv remove` it."
            )
        files |= local_files(path, layout.copy_of(source))
    return files


def build_files(lock: Lock, root: Path) -> layout.Files:
    """All that the building of sources needs and can't download."""
    return {layout.LOCK: dump_lock(lock).encode(), **source_copies(lock.sources, root), **team_headers(lock)}


def write_under(folder: Path, files: layout.Files, inner: str) -> None:
    """Lays out in `folder` the files that a container has under `inner`."""
    for target, content in files.items():
        file = folder / PurePosixPath(target).relative_to(inner)
        file.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(content, file) if isinstance(content, Path) else file.write_bytes(content)


def _requirements() -> str:
    """The versions that this installation runs with."""
    lines = []
    for requirement in map(Requirement, metadata.requires("cudaenv") or ()):
        if not requirement.marker:
            pin = f"{requirement.name}=={metadata.version(requirement.name)}"
            lines += [] if requirement.name in _HOST_ONLY else [pin]
        elif "extra" not in str(requirement.marker):
            lines.append(str(requirement))
    return "".join(f"{line}\n" for line in lines)


def _code() -> bytes:
    package = Path(cudaenv.__file__).parent
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for file in sorted(package.rglob("*")):
            if file.is_file() and file.parent.name != "__pycache__":
                undated = zipfile.ZipInfo(file.relative_to(package.parent).as_posix())
                archive.writestr(undated, file.read_bytes(), zipfile.ZIP_DEFLATED)
    return content.getvalue()
