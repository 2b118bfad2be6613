"""Makes a prefix match a lock: download, install, build, verify, and only then call it ready."""

from pathlib import Path

from packaging.utils import parse_wheel_filename

from cudaenv.base import machine, storage
from cudaenv.base.errors import InputError
from cudaenv.build import cache
from cudaenv.build.supply import Supplier
from cudaenv.build.verify import Report, verify_environment
from cudaenv.environment import downloads, replacement
from cudaenv.environment.furnish import furnish
from cudaenv.environment.prefix import STATE_VERSION, Prefix, Ready
from cudaenv.environment.toolchain import Toolchain
from cudaenv.environment.toolkit import installed_version
from cudaenv.fetch import Network
from cudaenv.fetch.tree import quick_fingerprint
from cudaenv.lock.model import Lock, dump_lock


def refuse_other_platform(platform: str) -> None:
    if platform != machine.conda_platform():
        raise InputError(
            f"The request is for {platform}, and this machine is {machine.conda_platform()}.",
            "Use `cudaenv lock` here and `cudaenv sync` there, or --backend docker.",
        )


class Installer:
    """Local paths in the lock are relative to `root`. `toolkit` is the user's own, if the lock asks for one."""

    def __init__(self, lock: Lock, root: Path, network: Network, toolkit: Path | None = None) -> None:
        self.lock = lock
        self.root = root
        self.network = network
        self.toolkit = toolkit if lock.request.toolkit else None
        self.supplier = Supplier(lock, root, network, self.toolkit)

    def _check_machine(self) -> None:
        plan = self.lock.plan
        refuse_other_platform(plan.platform)
        if self.lock.request.toolkit and not self.toolkit:
            raise InputError(f"The lock needs an installed CUDA {plan.cuda}.", "Name it with --toolkit PATH.")
        if self.toolkit and (found := installed_version(self.toolkit)) != plan.cuda:
            raise InputError(
                f"{self.toolkit} is CUDA {found}, but the lock needs {plan.cuda}.",
                "Name another with --toolkit.",
            )

    def download(self) -> None:
        """Fills the cache, so that a sync with no network can follow."""
        downloads.check_space(self.lock, None)
        with storage.scratch() as scratch:
            downloads.install_conda_while_fetching(self.lock, self.network, Prefix(scratch))
        for source in self.lock.sources:
            self.supplier.download(source)

    def sync(self, prefix: Prefix, lock_sha256: str | None = None) -> Report:
        """If it fails, the environment that was there is still there. `lock_sha256` is of the lock's file."""
        self._check_machine()
        before = prefix.ready()
        with replacement.claimed(prefix):
            state = prefix.ready()
            if state and state != before and state.lock_sha256 == lock_sha256:  # Made while this command waited.
                return verify_environment(Toolchain(self.lock, prefix, state.activation), self.root)
            downloads.check_space(self.lock, prefix)
            if state:
                self._prepare_beside()
            with replacement.replacing(prefix):
                return self.fill(prefix, lock_sha256)

    def _prepare_beside(self) -> None:
        """Does the slow part elsewhere, so that the environment stays usable meanwhile."""
        unbuilt = [
            source for source in self.lock.sources if not source.editable and not self.supplier.ready_made(source)
        ]
        if unbuilt or downloads.missing_conda(self.lock) or downloads.missing_wheels(self.lock):
            with storage.scratch(plain=True) as scratch:
                toolchain = self.install_toolchain(Prefix(scratch))
                if unbuilt:
                    self._install_sources(toolchain, with_editables=False)

    def fill(self, prefix: Prefix, lock_sha256: str | None = None) -> Report:
        """Installs on top of whatever the prefix holds."""
        local_sources = {
            str(source.path): (
                source.editable,
                quick_fingerprint(self.supplier.local_path(source), source.editable),
            )
            for source in self.lock.sources
            if source.is_folder
        }
        toolchain = self.install_toolchain(prefix)
        wheels = self._install_sources(toolchain, with_editables=True)
        report = verify_environment(toolchain, self.root)
        for wheel in wheels:
            cache.share(wheel, offline=self.network.offline, replace=wheel in self.supplier.built)
        prefix.meta.mkdir(exist_ok=True)
        replacement.note_made_entries(prefix)
        prefix.mark_ready(
            Ready(
                version=STATE_VERSION,
                location=str(prefix.path),
                home=str(prefix.home),
                lock_sha256=lock_sha256 or storage.digest(dump_lock(self.lock)),
                request=self.lock.request,
                toolkit=str(self.toolkit) if self.toolkit else None,
                activation=toolchain.activation,
                local_sources=local_sources,
                distributions=prefix.distributions(),
            )
        )
        return report

    def install_toolchain(self, prefix: Prefix) -> Toolchain:
        """Everything but the sources."""
        downloads.install_conda_while_fetching(self.lock, self.network, prefix)
        downloads.install_wheels(self.lock, self.network, prefix)
        return Toolchain(self.lock, prefix, furnish(self.lock, prefix, self.toolkit))

    def _install_sources(self, toolchain: Toolchain, *, with_editables: bool) -> list[Path]:
        """Returns the wheels that are in the wheel cache."""
        cached = []
        for source in self.lock.sources:
            if source.editable and not with_editables:
                continue
            with storage.scratch() as scratch:
                wheel = self.supplier.wheel(source, toolchain, scratch)
                downloads.install_files([wheel], toolchain.prefix)
            if (real_name := parse_wheel_filename(wheel.name)[0]) != source.name:
                (toolchain.prefix.generated / "names").mkdir(exist_ok=True)
                (toolchain.prefix.generated / "names" / source.name).write_text(real_name)
            cached += [wheel] if wheel.is_relative_to(storage.section("wheels")) else []
        return cached
