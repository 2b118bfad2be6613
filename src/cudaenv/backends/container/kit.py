"""The files that go into an image: this very cudaenv, since no index has it, and local projects."""

import io
import zipfile
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

import cudaenv
from cudaenv.fetch.tree import source_files

# Large, and of no use in a container.
_HOST_ONLY = frozenset({"conda-lock", "docker"})


def kit_files() -> dict[str, bytes]:
    """By file name. The same installation gives the same bytes, so that layers are reused."""
    scripts = {script.name: script.read_bytes() for script in sorted(Path(__file__).with_name("scripts").glob("*.sh"))}
    return scripts | {"requirements.txt": _requirements().encode(), "cudaenv.zip": _code()}


def local_files(path: Path, target: str) -> dict[str, Path]:
    """A local archive, or the source files of a local project, by the names that they get under `target`."""
    if path.is_file():
        return {target: path}
    return {f"{target}/{file.as_posix()}": path / file for file in source_files(path)}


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
