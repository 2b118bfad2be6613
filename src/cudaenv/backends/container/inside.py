"""What runs in an image as it is built: the steps of an ordinary sync, one a layer."""

import os
import shutil
from pathlib import Path

from msgspec.structs import replace
from packaging.utils import canonicalize_name

from cudaenv.backends.container import editables, layout, system
from cudaenv.backends.container.layers import download_layers
from cudaenv.backends.installer import Installer
from cudaenv.backends.interface import refuse_old_glibc, refuse_other_platform
from cudaenv.base import paths, progress, storage
from cudaenv.base.errors import InputError
from cudaenv.build.verify import Report
from cudaenv.catalog.torch_parts import comes_with_torch
from cudaenv.environment import downloads
from cudaenv.environment.furnish import furnish
from cudaenv.environment.prefix import Prefix
from cudaenv.environment.toolchain import Toolchain
from cudaenv.fetch import Network
from cudaenv.lock.file import dump_lock, read_lock
from cudaenv.lock.model import Lock

_LOCKS = Path(layout.LOCKS)


class _OnTopOfLayers(Installer):
    def install_toolchain(self, prefix: Prefix) -> Toolchain:
        """The layers below hold it all. Their cache is gone, so asking for it again would download it."""
        return Toolchain(self.lock, prefix, furnish(self.lock, prefix, None))


def run_step(step: str, network: Network) -> Report | None:
    if not Path(layout.KIT).is_dir():
        raise InputError("--image-step is for the inside of an image.", "Use --backend docker.")
    prefix, report = Prefix(Path(layout.PREFIX)), None
    if step == "split":
        for name, part in download_layers(read_lock(Path(layout.LOCK))).items():
            (_LOCKS / f"{name}.lock").write_text(dump_lock(part), encoding="utf-8")
    elif step in ("sources", "whole"):
        if step == "whole":
            _install_downloads(read_lock(Path(layout.LOCK)), prefix, network, last=True)
        report = _install_sources(prefix, network)
    else:
        _install_downloads(read_lock(_LOCKS / f"{step}.lock"), prefix, network, last=step == "wheels")
    # A cache that is mounted is in no layer, and whoever mounted it wants what it holds.
    if paths.cache_dir() == Path(layout.CACHE) and not paths.cache_dir().is_mount():
        for section in paths.cache_dir().iterdir():
            shutil.rmtree(section) if section.is_dir() else section.unlink()
    return report


def _install_downloads(lock: Lock, prefix: Prefix, network: Network, *, last: bool) -> None:
    refuse_other_platform(lock.plan.platform)
    refuse_old_glibc(lock.plan.glibc)
    progress.tick(f"{len(lock.conda)} conda packages and {len(lock.wheels)} wheels")
    downloads.install_conda(lock, network, prefix.path, prefix.home)
    # Asked for with the rest, torch would be downloaded again, and stored in this layer too.
    below = {canonicalize_name(name.partition("-")[0]) for name in prefix.distributions()}
    new = tuple(wheel for wheel in lock.wheels if not (comes_with_torch(wheel.name) and wheel.name in below))
    downloads.install_wheels(replace(lock, wheels=new), network, prefix)
    if last:
        system.install_libraries(lock, prefix, network)


def _install_sources(prefix: Prefix, network: Network) -> Report:
    lock = read_lock(Path(layout.LOCK))
    for source in lock.sources:
        if source.path and not Path(layout.copy_of(source)).exists():
            raise InputError(
                f"cudaenv.lock has {source.path}, which the Dockerfile doesn't copy.",
                "Run `cudaenv export dockerfile` again.",
            )
    editables.record(lock.sources)
    sources = tuple(replace(source, path=source.path and layout.copy_of(source)) for source in lock.sources)
    rebuild = os.environ.get(layout.REBUILD_VARIABLE, "").split()
    installer = _OnTopOfLayers(replace(lock, sources=sources), Path(layout.ROOT), network, rebuild=rebuild)
    unfetched = [each for each in sources if each.git and not (storage.section("git") / str(each.commit)).is_dir()]
    if not all(map(installer.supplier.ready_made, unfetched)) and not shutil.which("git"):
        system.install(["git"], network)
    report = installer.fill(prefix, storage.file_digest(Path(layout.LOCK)))
    editables.open_to_all()
    Path(layout.JIT).mkdir(exist_ok=True)
    Path(layout.JIT).chmod(0o1777)
    return report
