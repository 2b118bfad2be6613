"""Checks which CUDA, CUB and Thrust headers a build would see."""

import os
import re
from pathlib import Path

from cudaenv.base.versions import key, series
from cudaenv.diagnose.doctor import shell
from cudaenv.diagnose.doctor.fit import Fit
from cudaenv.diagnose.doctor.report import Report
from cudaenv.diagnose.doctor.tools import Nvcc, Variables, cuda_home

_VERSION_FILES = {"CUB": "cub/version.cuh", "Thrust": "thrust/version.h"}
_FOLDER_VARIABLES = ("CUB_HOME", "CPATH")
_FLAG_VARIABLES = ("NVCC_FLAGS", "NVCC_PREPEND_FLAGS", "CUDAFLAGS", "CXXFLAGS", "CPPFLAGS", "CFLAGS")
_SYSTEM_FOLDERS = (Path("/usr/local/include"), Path("/usr/include"))


def _named_folders(env: Variables, variables: tuple[str, ...]) -> list[tuple[Path, str]]:
    """Each include folder that the variables name, with the variable."""
    found = [(folder, name) for name in variables for folder in env.get(name, "").split(os.pathsep)]
    found += [
        (folder, name) for name in _FLAG_VARIABLES for folder in re.findall(r"(?:^| )-I ?(\S+)", env.get(name, ""))
    ]
    return [(Path(folder), name) for folder, name in found if folder]


def _version_in(folder: Path, library: str) -> str | None:
    """None if the folder has no such library. Empty for a copy that doesn't tell, as early CUB doesn't."""
    file = folder / _VERSION_FILES[library]
    if not os.path.isdir(file.parent):  # noqa: PTH112 (Path's raises in a folder that may not be read)
        return None
    text = file.read_text(errors="replace") if file.is_file() else ""
    number = int(found[1]) if (found := re.search(rf"define\s+{library.upper()}_VERSION\s+(\d+)", text)) else 0
    return f"{number // 100000}.{number // 100 % 1000}.{number % 100}" if number else ""


def check_cccl(report: Report, fit: Fit, nvcc: Nvcc | None, prefix: Path, env: Variables) -> None:
    """Setup files add the environment's include/ themselves, so a copy there comes first too."""
    toolkit = fit.toolkit(nvcc.version) if nvcc else fit.toolkit(fit.fitting_toolkit() or "")
    own_folders = nvcc.includes if nvcc else []
    ahead = [*_named_folders(env, _FOLDER_VARIABLES), (prefix / "include", "")]
    reported = {folder.resolve() for folder in (*own_folders, _SYSTEM_FOLDERS[-1])}
    for library in _VERSION_FILES:
        own = next(filter(None, (_version_in(folder, library) for folder in own_folders)), toolkit and toolkit.cccl)
        for folder, variable in ahead if own else ():
            stray = _version_in(folder, library)
            if stray is None or folder.resolve() in reported or series(stray) == series(str(own)):
                continue
            # NVIDIA supports a newer CCCL than the toolkit's, as long as it is the whole of it.
            if key(stray) > key(str(own)) and (folder / "cuda/std").is_dir():
                continue
            reported.add(folder.resolve())
            report.add(
                "cccl-mismatch",
                f"{library} {stray or 'of an unknown version'} in {folder} comes ahead of the toolkit's {own}",
                _cccl_fix(folder, variable),
            )


def _cccl_fix(folder: Path, variable: str) -> str:
    if not variable:
        return 'Remove the package that put it there: `conda list "cub|thrust|cccl"` shows it.'
    if variable == "CUB_HOME":
        return f"Run `{shell.setting({variable: None})}`."
    return f"Take {folder} out of {variable}."


def check_runtime_headers(report: Report, nvcc: Nvcc, prefix: Path, env: Variables) -> None:
    """torch gives the C++ compiler CUDA_HOME/include alone, which a wrapper or conda's layout leaves empty."""
    home = cuda_home(env) or nvcc.root
    seen = [home / "include", prefix / "include", *_SYSTEM_FOLDERS]
    seen += [folder for folder, _ in _named_folders(env, ("CPATH", "CPLUS_INCLUDE_PATH", "CUDA_INC_PATH", "INCLUDE"))]
    real = next((folder for folder in nvcc.includes if (folder / "cuda_runtime.h").is_file()), None)
    if real and not any(os.access(folder / "cuda_runtime.h", os.R_OK) for folder in seen):
        whole = (nvcc.root / "include/cuda_runtime.h").is_file()
        searched = {"INCLUDE": f"{real};%INCLUDE%"} if shell.on_windows() else {"CPATH": str(real)}
        report.add(
            "cuda-headers-missing",
            f"torch takes {home} for the toolkit, and its include/ has no cuda_runtime.h",
            f"Run `{shell.setting({'CUDA_HOME': str(nvcc.root)} if whole else searched)}`.",
        )
