"""Where a CUDA toolkit's parts are, in a prefix or in an installation of the user's."""

import os
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

from cudaenv.base.errors import InputError

EXE = ".exe" if os.name == "nt" else ""


class ToolkitLayout(NamedTuple):
    """`target` holds the headers and libraries; conda-forge keeps them apart from `root`, which holds bin/."""

    root: Path
    target: Path

    @classmethod
    def at(cls, root: Path) -> "ToolkitLayout":
        headers = next(root.glob("targets/*/include/cuda_runtime.h"), None)
        return cls(root, headers.parent.parent if headers else root)

    def program(self, name: str) -> Path:
        return self.root / "bin" / (name + EXE)

    @property
    def includes(self) -> list[Path]:
        names = ("include", "include/cccl", "include/targets/x64", "include/targets/x64/cccl")
        return [self.target / name for name in names if (self.target / name).is_dir()]

    @property
    def libraries(self) -> list[Path]:
        return [self.target / name for name in ("lib64", "lib", "lib/x64") if (self.target / name).is_dir()]


def release_in(output: str) -> str | None:
    """The major.minor in the output of `nvcc --version`."""
    found = re.search(r"release (\d+\.\d+)", output)
    return found[1] if found else None


def installed_version(root: Path) -> str:
    """Checks that `root` is a whole toolkit, and returns its major.minor."""
    layout = ToolkitLayout.at(root)
    hint = "Give --toolkit the folder that holds bin/nvcc and include/, such as /usr/local/cuda-11.8."
    for needed in (
        layout.program("nvcc"),
        layout.program("cuobjdump"),
        layout.target / "include/cuda_runtime.h",
    ):
        if not needed.is_file():
            raise InputError(f"{root} is not a whole CUDA toolkit: it has no {needed.relative_to(root)}.", hint)
    if (layout.target / "include/stdio.h").exists():
        raise InputError(
            f"The toolkit in {root} shares its headers with the system's, which would leak into builds.", hint
        )
    try:
        output = subprocess.run(
            [layout.program("nvcc"), "--version"], capture_output=True, text=True, check=False
        ).stdout
    except OSError as error:
        raise InputError(f"Can't run {layout.program('nvcc')}: {error.strerror}.", hint) from None
    if not (version := release_in(output)):
        raise InputError(f"{layout.program('nvcc')} doesn't tell its version.", hint)
    return version
