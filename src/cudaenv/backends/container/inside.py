"""What runs in an image as it is built: the steps of an ordinary sync, one a layer."""

import shutil
from pathlib import Path

from msgspec.structs import replace

from cudaenv.backends.container import editables, layout
from cudaenv.backends.container.layers import download_layers
from cudaenv.backends.installer import Installer
from cudaenv.backends.interface import refuse_other_platform
from cudaenv.base import paths, processes, progress, storage
from cudaenv.base.errors import ExternalError, InputError
from cudaenv.build.verify import Report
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
        for name, part in download_layers(read_lock(_LOCKS / paths.LOCK_FILE)).items():
            (_LOCKS / f"{name}.lock").write_text(dump_lock(part), encoding="utf-8")
    elif step == "sources":
        report = _install_sources(prefix, network)
    else:
        _install_downloads(read_lock(_LOCKS / f"{step}.lock"), prefix, network)
    # A cache that is mounted is in no layer, and whoever mounted it wants what it holds.
    if not paths.cache_dir().is_mount():
        for section in paths.cache_dir().iterdir():
            shutil.rmtree(section) if section.is_dir() else section.unlink()
    return report


def _install_downloads(lock: Lock, prefix: Prefix, network: Network) -> None:
    refuse_other_platform(lock.plan.platform)
    progress.tick(f"{len(lock.conda)} conda packages and {len(lock.wheels)} wheels")
    downloads.install_conda(lock, network, prefix.path, prefix.home)
    downloads.install_wheels(lock, network, prefix)


def _install_sources(prefix: Prefix, network: Network) -> Report:
    lock = read_lock(_LOCKS / paths.LOCK_FILE)
    if any(source.git and not (storage.section("git") / str(source.commit)).is_dir() for source in lock.sources):
        _install_git()
    for source in lock.sources:
        if source.path and not Path(layout.copy_of(source)).exists():
            raise InputError(
                f"cudaenv.lock has {source.path}, which the Dockerfile doesn't copy.",
                "Run `cudaenv export dockerfile` again.",
            )
    editables.record(lock.sources)
    sources = tuple(replace(source, path=source.path and layout.copy_of(source)) for source in lock.sources)
    installer = _OnTopOfLayers(replace(lock, sources=sources), Path(layout.ROOT), network)
    report = installer.fill(prefix, storage.file_digest(_LOCKS / paths.LOCK_FILE))
    editables.open_to_all()
    Path(layout.JIT).mkdir(exist_ok=True)
    Path(layout.JIT).chmod(0o1777)
    return report


def _install_git() -> None:
    if not shutil.which("git") and (result := processes.run(["sh", f"{layout.KIT}/apt.sh", "git"])).status:
        raise ExternalError(f"Can't install git: {result.output.strip()[-500:]}", "Use a base image that has git.")
