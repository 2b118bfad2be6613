"""What PyPI's wheels say about each torch release. Builds on PyTorch's own index are left as they are."""

from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

from msgspec.structs import replace
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from cudaenv.base.versions import key, series
from cudaenv.catalog import Catalog
from cudaenv.catalog.model import TorchBuild, TorchRelease
from cudaenv.catalog.torch_parts import COMPANIONS

from . import parse
from .index import LINUX_64, Releases, UnreadableError, Wheel, open_wheel, releases
from .tables import measured_source

WHEELS = {"linux-64": LINUX_64, "linux-aarch64": ("*linux*aarch64.whl",)}
READERS = 8

Needs = Mapping[Version, SpecifierSet]


def refreshed(index: str, known: Sequence[TorchRelease], catalog: Catalog) -> list[TorchRelease]:
    """Every series from the oldest that is known, new ones too."""
    entries = {release.series: release for release in known}
    grouped: dict[str, Releases] = {}
    for version, files in releases(index, "torch").items():
        if key(str(version)) >= min(map(key, entries)):
            grouped.setdefault(series(str(version)), {})[version] = files
    with ThreadPoolExecutor(READERS) as pool:
        needs = {name: _torch_needs(index, name, known[0], pool) for name in COMPANIONS}
        read = pool.map(lambda name: _release(grouped[name], entries.get(name), needs, catalog), grouped)
        entries |= {release.series: release for release in read}
    return sorted(entries.values(), key=lambda release: key(release.series))


def _torch_needs(index: str, name: str, oldest: TorchRelease, pool: ThreadPoolExecutor) -> Needs:
    """The torch that each release of a companion asks for. One that doesn't ask is numbered as its first torch."""
    floor = key(next(iter(oldest.versions.values()))[name])
    found = {version: files for version, files in releases(index, name).items() if key(str(version)) >= floor}
    return {
        version: next(
            (requirement.specifier for requirement in wheel.requirements() if requirement.name == "torch"),
            SpecifierSet(f">={version}"),
        )
        for version, wheel in zip(found, pool.map(open_wheel, found.values()), strict=True)
        if wheel
    }


def companion(torch: Version, needs: Needs) -> str | None:
    """The releases that accept this torch: one, while each pins its torch, and after that all from the first."""
    if not (fitting := [version for version, specifier in needs.items() if specifier.contains(torch)]):
        return None
    pinned = any(clause.operator == "==" for clause in needs[max(fitting)])
    return f"=={max(fitting)}" if pinned else f">={min(fitting)}"


def _release(
    patches: Releases, entry: TorchRelease | None, needs: Mapping[str, Needs], catalog: Catalog
) -> TorchRelease:
    jetsons = [cc for cc, architecture in catalog.architectures.items() if architecture.jetson]
    newest = max(patches)
    wheels = {name: wheel for name, patterns in WHEELS.items() if (wheel := open_wheel(patches[newest], patterns))}
    builds = entry.builds if entry else ()
    try:
        for platform, wheel in wheels.items():
            if (build := read_build(wheel, platform)) and key(build.cuda) >= key(catalog.toolkits[-1].version):
                builds = with_build(builds, build, jetsons)
        wheel = wheels["linux-64"]
        builder = wheel.text("torch/utils/cpp_extension.py")
        return TorchRelease(
            series=series(str(newest)),
            versions={str(version): _companions(version, entry, needs) for version in patches},
            python=_python_bounds(patches),
            cxx_standard=parse.torch_cxx_standard(builder),
            min_gcc=parse.torch_min_gcc(wheel.text("*/c10/util/C++17.h") + wheel.text("*.dist-info/METADATA")),
            targets=parse.torch_targets(builder),
            builds=builds,
            source=measured_source(f"PyPI's wheels of {newest}", entry.source if entry else ""),
            confidence="measured",
            released=_first_upload(patches) or (entry.released if entry else None),
        )
    except UnreadableError as error:
        raise UnreadableError(f"torch {newest}: {error}") from None


def _companions(torch: Version, entry: TorchRelease | None, needs: Mapping[str, Needs]) -> dict[str, str]:
    """Until a companion is released for this torch, the entry stands, or else none will do.

    An exact entry stands too where the metadata is open, since a maintainer has found that too generous.
    """
    earlier = entry.versions.get(str(torch), {}) if entry else {}
    read = {name: companion(torch, needs[name]) or earlier.get(name, f">{max(needs[name])}") for name in needs}
    return read | {name: pin for name, pin in earlier.items() if pin == read.get(name, "").replace(">=", "==")}


def _first_upload(patches: Releases) -> str | None:
    times = [file.upload_time for files in patches.values() for file in files if file.upload_time]
    return str(min(times).date()) if times else None


def _python_bounds(patches: Releases) -> tuple[str, str]:
    """A Python counts if every patch release has it, on Linux and on Windows: a wheel for one alone is a trial."""
    each = [
        parse.pythons((file.filename for file in files), platform)
        for files in patches.values()
        for platform in ("linux.*x86_64", "win_amd64")
    ]
    common = set.intersection(*filter(None, each))
    return min(common, key=key), max(common, key=key)


def read_build(wheel: Wheel, platform: str) -> TorchBuild | None:
    if not (cuda := parse.torch_cuda(wheel.text("torch/version.py"))):
        return None
    return TorchBuild(
        platforms=platform,
        cuda=cuda,
        archs=parse.torch_archs(wheel.text("*/ATen/cuda/CUDAConfig.h")),
        pypi=True,
        cxx11_abi=parse.torch_cxx11_abi(wheel.text("*/TorchConfig.cmake")),
    )


def with_build(builds: Sequence[TorchBuild], read: TorchBuild, jetsons: Collection[str]) -> tuple[TorchBuild, ...]:
    """Make `read` PyPI's one build for its platform.

    A Jetson that the entry lists stays: some builds let one run desktop code, which their flags don't show.
    """
    merged = []
    for build in builds:
        if read.platforms not in build.platforms.split():
            merged.append(build)
        elif build.cuda == read.cuda:
            archs = parse.target_list([*read.archs.split(), *(cc for cc in build.archs.split() if cc in jetsons)])
            merged.append(replace(read, platforms=build.platforms, archs=archs))
        else:
            merged.append(replace(build, pypi=False))
    listed = any(build.pypi and read.platforms in build.platforms.split() for build in merged)
    return tuple(merged) if listed else (*merged, read)
