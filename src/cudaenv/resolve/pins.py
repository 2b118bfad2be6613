"""Turns the versions that a request pins into the values that remain, or refuses one that doesn't exist."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from packaging.specifiers import InvalidSpecifier

from cudaenv.base.errors import InputError
from cudaenv.base.versions import key, matches, series
from cudaenv.catalog import Catalog
from cudaenv.catalog.model import Platform, Toolkit, TorchBuild, TorchRelease

OLDEST_GLIBC = "2.17"
_DOTTED = re.compile(r"\d+(\.\d+)*")
_LOCAL = re.compile(r"\+cu(\d+)(\d)\b")


class TorchOption(NamedTuple):
    version: str
    release: TorchRelease
    build: TorchBuild
    on_pypi: bool

    @property
    def label(self) -> str:
        return f"torch {self.version}+cu{self.build.cuda.replace('.', '')}"


def torch_options(catalog: Catalog, platform: str, pins: list[str]) -> list[TorchOption]:
    """Every build that meets all the pins, newest first. Which platform has it is left to the rules."""
    options = [
        TorchOption(version, release, build, build.pypi and platform.startswith("linux"))
        for release in catalog.torch_releases
        for version in sorted(release.versions, key=key, reverse=True)
        for build in sorted(release.builds, key=lambda build: key(build.cuda), reverse=True)
    ]
    for pin in pins:
        local = _LOCAL.search(pin)
        cuda = local and f"{local[1]}.{local[2]}"
        bounds = _LOCAL.sub("", pin)
        options = [
            option
            for option in options
            if _meets(option.version, bounds, "torch") and cuda in (None, option.build.cuda)
        ]
    if not options:
        raise _missing("torch", " and ".join(pins), (release.series for release in catalog.torch_releases))
    return options


def platform_option(catalog: Catalog, name: str, glibc: str | None) -> Platform:
    if name not in catalog.platforms.platforms:
        raise InputError(f"Unknown platform {name!r}.", f"Choose from {', '.join(catalog.platforms.platforms)}.")
    if glibc and not (re.fullmatch(r"2\.\d\d(\.\d+)?", glibc) and key(glibc) >= key(OLDEST_GLIBC)):
        raise InputError(
            f"cudaenv can't plan for glibc {glibc}.",
            f"Give the version that `ldd --version` prints, such as 2.35. The oldest is {OLDEST_GLIBC}.",
        )
    return catalog.platform(name, glibc)


def toolkit_options(catalog: Catalog, pin: str | None) -> list[Toolkit]:
    bounds = re.sub(r"^cu(\d+)(\d)$", r"\1.\2", pin or "")
    bounds = series(bounds) if _DOTTED.fullmatch(bounds) else bounds
    options = [toolkit for toolkit in catalog.toolkits if _meets(toolkit.version, bounds, "CUDA")]
    if not options:
        raise _missing("CUDA", pin, (toolkit.version for toolkit in catalog.toolkits))
    return options


def python_options(catalog: Catalog, pin: str | None) -> list[str]:
    bounds = series(pin) if pin and _DOTTED.fullmatch(pin) else pin or ""
    options = [version for version in catalog.platforms.pythons if _meets(version, bounds, "Python")]
    if not options:
        raise _missing("Python", pin, catalog.platforms.pythons)
    return options


def gcc_options(catalog: Catalog, pin: str | None) -> list[str]:
    known = catalog.platforms.compilers["gcc"]
    bounds = pin.split(".")[0] if pin and _DOTTED.fullmatch(pin) else pin or ""
    options = [version for version in known if _meets(version, bounds, "gcc")]
    if not options:
        raise _missing("gcc", pin, known)
    return options


def msvc_options(catalog: Catalog, pin: str | None) -> list[str]:
    """Takes a Visual Studio year, cl.exe's 19.40, the toolset's 14.40 or _MSC_VER's 1940."""
    studios = catalog.platforms.visual_studios
    if pin is None:
        return list(catalog.platforms.compilers["msvc"])
    if year := studios.get(pin.removeprefix("vs").strip()):
        return [year]
    if found := re.fullmatch(r"(?:19\.?|14\.)([1-5]\d)(\.\d+)*", pin):
        return [f"19.{found[1]}"]
    raise InputError(
        f"There is no MSVC {pin}.",
        f"Give the version that cl.exe prints, such as 19.40, or one of {', '.join(studios)}.",
    )


def driver_version(pin: str | None) -> str | None:
    version = pin and pin.removeprefix("r")
    if version and not re.fullmatch(r"\d{3}(\.\d+){0,2}", version):
        raise InputError(
            f"{pin!r} is not a driver version.",
            "Give the `Driver Version` that nvidia-smi shows, such as 570.86, not its `CUDA Version`.",
        )
    return version


def _meets(version: str, bounds: str, what: str) -> bool:
    try:
        return matches(version, f"=={bounds}.*" if _DOTTED.fullmatch(bounds) else bounds)
    except InvalidSpecifier:
        raise InputError(
            f"{bounds!r} is not a version of {what}.",
            f"Write a version such as {version}, or a range such as '>={version}'.",
        ) from None


def _missing(what: str, pin: str | None, known: Iterable[str]) -> InputError:
    return InputError(f"cudaenv knows no {what} {pin}.", f"Choose from {', '.join(sorted(known, key=key))}.")
