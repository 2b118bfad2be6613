"""Takes the packages and pins of a requirements.txt or a conda environment.yml."""

import os
import re
from pathlib import Path
from typing import Any

from cudaenv.base import progress, yamlfile
from cudaenv.base.errors import InputError
from cudaenv.request.file import MAX_BYTES, tidy_request
from cudaenv.request.model import Request
from cudaenv.request.wishes import parse_wish

MAX_FILES = 50
_OPTION = re.compile(r"(--[a-z-]+|-[a-z])[=\s]*(.*)")
_CONDA_SPEC = re.compile(
    r"(?:.*::)?([\w.-]+)\s*(?:([<>!~]=?|==?)?\s*([\w.*,<>=!|+]+?)(?:[= ]\s*[\w.*+]*[a-z_*][\w.*+]*|=\d+)?)?"
)
_CONDA_PINS = {
    "python": "python",
    **dict.fromkeys(("pytorch", "pytorch-gpu", "torch"), "torch"),
    **dict.fromkeys(
        (
            "cudatoolkit",
            "cudatoolkit-dev",
            "pytorch-cuda",
            "cuda",
            "cuda-toolkit",
            "cuda-version",
            "cuda-nvcc",
        ),
        "cuda",
    ),
    **dict.fromkeys(("gcc", "gxx", "gcc_linux-64", "gxx_linux-64"), "gcc"),
}
# What the plan chooses, and the system libraries that `conda env export` lists beside the real packages.
_FROM_THE_PLAN = re.compile(r"nvidia-(?!ml|dali|smi).*|pytorch-triton|triton|pip|setuptools|wheel")
_CONDA_PLUMBING = re.compile(
    r"_.*|lib(?!rosa|clang|tmux|sql).*|cuda-.*|cudnn|nccl|nvidiacub|cub|thrust|mkl.*|blas|intel-.*|tbb|pytorch-mutex|torchtriton|"
    r"ca-certificates|openssl|ncurses|readline|sqlite|tk|tzdata|xz|zlib|zstd|bzip2|lz4-c|expat|ld_impl.*|python_abi|numpy-base|"
    r"(binutils|sysroot|gcc|gxx|kernel-headers)_.*|cmake|ninja(-base)?|make|git|gmp|gnutls|nettle|lame|openh264|ffmpeg|"
    r"freetype|jpeg|giflib|lcms2|lerc|openjpeg|mpc|mpfr|yaml|llvm-openmp|xorg-.*|vc|vs20.*|.*-compiler"
)
_PYPI_NAMES = {
    "opencv": "opencv-python",
    "py-opencv": "opencv-python",
    "matplotlib-base": "matplotlib",
    "pyg": "torch-geometric",
    "pytorch-scatter": "torch-scatter",
    "pytorch-cluster": "torch-cluster",
    "pytorch-sparse": "torch-sparse",
    "pytorch_scatter": "torch-scatter",
    "pytorch_cluster": "torch-cluster",
    "pytorch_sparse": "torch-sparse",
    "brotli-python": "brotli",
    "pytables": "tables",
    "msgpack-python": "msgpack",
}


def read_foreign(path: Path) -> Request:
    """Relative paths in it come back relative to the current folder."""
    reader = _Reader()
    if path.suffix.lower() in (".yml", ".yaml"):
        reader.environment_file(path)
    else:
        reader.requirements_file(path)
    if reader.skipped:
        progress.note(
            f"Not taken from {path}, since the plan or your pip settings decide them: {', '.join(reader.skipped)}."
        )
    return tidy_request(reader.values)


class _Reader:
    def __init__(self) -> None:
        self.values: dict[str, list[str]] = {"pkg": [], "editable": [], "no_binary": []}
        self.skipped: list[str] = []
        self.files: set[Path] = set()

    def requirements_file(self, path: Path) -> None:
        if path.resolve() in self.files:
            return
        self.files.add(path.resolve())
        if len(self.files) > MAX_FILES:
            raise InputError(f"{path} is past the limit of {MAX_FILES} included files.", "Join them into fewer.")
        from charset_normalizer import from_bytes

        text = from_bytes(yamlfile.read_bytes(path, MAX_BYTES), cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
        if text is None:
            raise InputError(f"{path} is not a text file.", "Name a requirements.txt or an environment.yml.")
        pending = ""
        for number, line in enumerate([*str(text).splitlines(), ""], 1):
            line = re.sub(r"(^|\s)#.*", "", line).strip()
            if line.endswith("\\"):
                pending += line[:-1]
            else:
                self._line(pending + line, path, f"{path}, line {number}")
                pending = ""

    def environment_file(self, path: Path) -> None:
        data: Any = yamlfile.parse(yamlfile.read_bytes(path, MAX_BYTES), path, lines=True)
        if not isinstance(data, dict) or not isinstance(data.get("dependencies"), list):
            raise InputError(f"{path} has no `dependencies` list.", "For a cudaenv request, use -f in place of -r.")
        for entry in data["dependencies"]:
            if isinstance(entry, str):
                self._conda_spec(entry, path)
            elif isinstance(entry, dict) and isinstance(entry.get("pip") or [], list):
                for line in entry.get("pip") or []:
                    self._line(str(line), path, f"{path}, line {getattr(line, 'line', '?')}")
            else:
                raise InputError(
                    f"{path}: can't read the dependency {entry}.",
                    "List conda packages, and `- pip:` with a list.",
                )

    def _conda_spec(self, spec: str, path: Path) -> None:
        place = f"{path}, line {getattr(spec, 'line', '?')}"
        if not (found := _CONDA_SPEC.fullmatch(spec.strip().lower())) or "|" in spec:
            raise InputError(f"{place}: can't read {str(spec)!r}.", "Write it as name=version.")
        name, operator, version = (
            found[1],
            found[2] or "=",
            (found[3] or "").removesuffix("*").removesuffix("."),
        )
        if name in _CONDA_PINS:
            if version:
                self.values[_CONDA_PINS[name]] = [version if operator in ("=", "==") else operator + version]
        elif _CONDA_PLUMBING.fullmatch(name):
            self.skipped.append(name)
        else:
            # To conda, =1.2 means 1.2.*.
            bounds = (
                ""
                if not version
                else f"=={version}.*"
                if operator == "=" and version.count(".") < 2
                else f"=={version}"
                if operator == "="
                else operator + version
            )
            self._line(_PYPI_NAMES.get(name, name) + bounds, path, place)

    def _line(self, line: str, path: Path, place: str) -> None:
        line = re.split(r"\s--(?:hash|config-settings|global-option|install-option|no-build-isolation)", line)[
            0
        ].strip()
        if not (option := _OPTION.fullmatch(line)):
            if line:
                self._package(line, path, place, editable=False)
        elif option[1] in ("-r", "--requirement"):
            self.requirements_file(path.parent / option[2].removeprefix("file:"))
        elif option[1] in ("-e", "--editable"):
            self._package(option[2], path, place, editable="://" not in option[2])
        elif option[1] == "--no-binary" and not option[2].startswith(":"):
            self.values["no_binary"] += option[2].split(",")
        else:
            self.skipped.append(option[1])

    def _package(self, text: str, path: Path, place: str, *, editable: bool) -> None:
        try:
            wish = parse_wish(text, editable)
        except InputError as error:
            raise InputError(f"{place}: {error.message}", error.hint) from None
        if wish.path and "@" not in text and not Path(wish.path).is_absolute():
            text = "./" + Path(os.path.relpath(path.parent / wish.path)).as_posix() + text.removeprefix(wish.path)
        if not wish.has_source and _FROM_THE_PLAN.fullmatch(wish.name):
            self.skipped.append(wish.name)
        elif wish.name == "torch" and not wish.has_source and not wish.marker:
            if wish.specifier:
                self.values["torch"] = [re.sub(r"^==([\w.+]+?)(\.\*)?$", r"\1", wish.specifier).removesuffix("+cpu")]
        else:
            # A label such as +pt113cu117 names a prebuilt wheel; cudaenv builds that release itself.
            self.values["editable" if editable else "pkg"].append(
                text if wish.has_source else re.sub(r"\+\w+", "", text)
            )
