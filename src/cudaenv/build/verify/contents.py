"""What an installed or unpacked package holds: modules, binaries, and the GPU code in them."""

import mmap
import re
from importlib.metadata import Distribution
from pathlib import Path
from typing import NamedTuple

from cudaenv.base.fatbin import dotted, targets_in

_BINARY = re.compile(r"\.(so(\.\d+)*|pyd|dll)$")
_NOT_THE_PACKAGE = frozenset(
    {"test", "tests", "docs", "doc", "examples", "scripts", "benchmarks", "setup", "tools", "conftest"}
)
_COMPILES_AT_RUN_TIME = re.compile(rb"\bload_inline\(|cpp_extension\.load\(|cpp_extension import[^\n]*\bload")


class Binary(NamedTuple):
    """`module` is None for a plain library."""

    path: Path
    module: str | None
    archs: tuple[str, ...]
    ptx: tuple[str, ...]


class Contents(NamedTuple):
    top_modules: list[str]
    binaries: list[Binary]
    compiles_on_first_use: bool


def read_contents(distribution: Distribution, editable_root: Path | None = None) -> Contents:
    files = {Path(file): Path(str(file.locate())) for file in distribution.files or [] if file.parts[0] != ".."}
    tops = {name.parts[0].removesuffix(".py") for name in files if name.suffix == ".py" and len(name.parts) <= 2}
    tops = {top for top in tops if not top.startswith("_")}
    if editable_root:
        # setuptools compiles an editable's binaries into the project, and lists none of them.
        tops |= set((distribution.read_text("top_level.txt") or distribution.name.replace("-", "_")).split())
        for base in (editable_root, editable_root / "src"):
            for top in tops:
                found = [*base.glob(f"{top}.*"), *(base / top).rglob("*")]
                files |= {file.relative_to(base): file for file in found if file.is_file()}
    present = {name: file for name, file in files.items() if file.is_file()}
    missing = [name for name in files if _BINARY.search(name.name) and name not in present]
    binaries = [_binary(name, file) for name, file in present.items() if _BINARY.search(name.name)]
    binaries += [Binary(files[name], _module_name(name), (), ()) for name in missing]
    just_in_time = not any(binary.archs for binary in binaries) and any(
        name.suffix == ".cu" or (name.suffix == ".py" and _COMPILES_AT_RUN_TIME.search(file.read_bytes()))
        for name, file in present.items()
    )
    return Contents(sorted(top for top in tops - _NOT_THE_PACKAGE if top.isidentifier()), binaries, just_in_time)


def _module_name(name: Path) -> str:
    return ".".join([*name.parts[:-1], name.name.partition(".")[0]])


def _binary(name: Path, file: Path) -> Binary:
    module = _module_name(name)
    if not file.stat().st_size:
        return Binary(file, module, (), ())
    with file.open("rb") as opened, mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ) as content:
        is_module = content.find(f"PyInit_{module.rpartition('.')[2]}\0".encode()) >= 0
        code = targets_in(content) if content.find(b".nv_fatb") >= 0 else set()
    archs, ptx = dotted(code, "sm"), dotted(code, "compute")
    return Binary(file, module if is_module or ".cpython-" in name.name else None, archs, ptx)
