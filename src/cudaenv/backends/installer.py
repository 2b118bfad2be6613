"""Makes a prefix match a lock: download, install, build, verify, and only then call it ready."""

from collections.abc import Collection, Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace
from packaging.utils import parse_wheel_filename

from cudaenv.backends.freshness import stale_paths
from cudaenv.backends.interface import refuse_old_glibc, refuse_other_platform
from cudaenv.base import progress, storage, yamlfile
from cudaenv.base.errors import BuildError, InputError
from cudaenv.build import cache
from cudaenv.build.schedule import install_sources, prefetch
from cudaenv.build.supply import Supplier
from cudaenv.build.verify import Report, check_packages, editable_binaries, verify_environment
from cudaenv.environment import downloads, housekeeping, inventory, replacement
from cudaenv.environment.furnish import furnish
from cudaenv.environment.prefix import STATE_VERSION, Prefix, Ready, Watch
from cudaenv.environment.system import system
from cudaenv.environment.toolchain import Toolchain
from cudaenv.environment.toolkit import installed_version
from cudaenv.fetch import Network
from cudaenv.fetch.tree import quick_fingerprint, time_of
from cudaenv.lock.file import LockFile, read_lock
from cudaenv.lock.model import Lock, Source

_UNCHANGED = "The environment is as it was."


class Installer:
    """Local paths in the lock are relative to `root`. `toolkit` is the user's own, if the lock asks for one."""

    def __init__(
        self, lock: Lock, root: Path, network: Network, toolkit: Path | None = None, rebuild: Collection[str] = ()
    ) -> None:
        self.lock = lock
        self.root = root
        self.network = network
        self.toolkit = toolkit if lock.request.toolkit else None
        self.supplier = Supplier(lock, root, network, self.toolkit, rebuild)

    def _check_machine(self) -> None:
        plan = self.lock.plan
        refuse_other_platform(plan.platform)
        refuse_old_glibc(plan.glibc)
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
            self.supplier.published(source)
            self.supplier.download(source)

    def sync(self, prefix: Prefix, lock_sha256: str) -> Report:
        """A failed update leaves the whole environment that was there. Where there was none, what worked is kept."""
        self._check_machine()
        system.check_machine(self.lock.plan, prefix)
        system.refuse_in_use(prefix)
        before = prefix.ready()
        with replacement.claimed(prefix):
            state = prefix.state()
            made_meanwhile = prefix.ready() not in (None, before) and not self.supplier.rebuild
            if state and made_meanwhile and state.lock_sha256 == lock_sha256:
                return verify_environment(Toolchain(self.lock, prefix, state.activation), self.root)
            is_sound = state and self._is_sound(prefix, state)
            if state and is_sound and (due := self._due_in_place(prefix, state, lock_sha256)) is not None:
                return self._mend(prefix, state, due, lock_sha256)
            downloads.check_space(self.lock, prefix)
            if is_working := bool(state and not state.missing):
                self._prepare_beside()
            with replacement.replacing(prefix):
                return self.fill(prefix, lock_sha256, keep_part=not is_working)

    def _is_sound(self, prefix: Prefix, state: Ready) -> bool:
        if state.distributions != prefix.distributions() or not system.is_current(state.activation):
            return False
        found = inventory.quick_damage(prefix)
        for damage in found:
            progress.note(f"Repairing {damage.package}: {damage}.")
        if spoiled := [
            each.package for each in found if any(inventory.is_shared(prefix, file) for file in each.changed)
        ]:
            housekeeping.forget(spoiled, self.lock)
        return not found

    def _due_in_place(self, prefix: Prefix, state: Ready, lock_sha256: str) -> list[Source] | None:
        """The sources to build, if nothing else differs and a failure would spoil nothing that works."""
        if state.version < STATE_VERSION or state.toolkit != (self.toolkit and str(self.toolkit)):
            return None
        if state.lock_sha256 != lock_sha256 and not state.missing:
            return None
        old, new = read_lock(prefix.lock_file), self.lock
        if any(
            getattr(old, part) != getattr(new, part) for part in ("plan", "conda", "wheels", "sources", "published")
        ):
            return None
        stale = stale_paths(state, self.root, prefix)
        due = [
            source
            for source in new.sources
            if source.name in (*state.missing, *self.supplier.rebuild)
            or source.path in stale
            or old.recipe(source.name) != new.recipe(source.name)
        ]
        return due if all(source.editable or source.name in state.missing for source in due) else None

    def _mend(self, prefix: Prefix, state: Ready, due: list[Source], lock_sha256: str) -> Report:
        self.supplier.toolchain_works = not state.missing
        unfinished = {source.name: f"The build of {source.name} was interrupted." for source in due}
        prefix.mark_ready(replace(state, lock_sha256=lock_sha256, missing=state.missing | unfinished))
        yamlfile.write_atomically(prefix.lock_file, LockFile.of([self.lock]).content)
        return self._finish(Toolchain(self.lock, prefix, state.activation), due, lock_sha256, state, keep_part=True)

    def _prepare_beside(self) -> None:
        """Does the slow part elsewhere, so that the environment stays usable meanwhile."""
        built_once = [source for source in self.lock.sources if not source.editable]
        unbuilt = not all(map(self.supplier.ready_made, built_once))
        if unbuilt or downloads.missing_conda(self.lock) or downloads.missing_wheels(self.lock):
            with storage.scratch(plain=True) as scratch:
                toolchain = self.install_toolchain(Prefix(scratch))
                if unbuilt and (failures := install_sources(built_once, self.supplier, toolchain).failures):
                    raise BuildError.of_all(failures, _UNCHANGED)

    def fill(self, prefix: Prefix, lock_sha256: str | None = None, *, keep_part: bool = False) -> Report:
        """Installs on top of whatever the prefix holds. With `keep_part`, one whose packages fail is still kept."""
        prefetch(self.lock.sources, self.supplier)
        lock_sha256 = lock_sha256 or LockFile.of([self.lock]).sha256
        return self._finish(self.install_toolchain(prefix), self.lock.sources, lock_sha256, None, keep_part=keep_part)

    def install_toolchain(self, prefix: Prefix) -> Toolchain:
        """Everything but the sources."""
        downloads.install_conda_while_fetching(self.lock, self.network, prefix)
        downloads.install_wheels(self.lock, self.network, prefix)
        return Toolchain(self.lock, prefix, furnish(self.lock, prefix, self.toolkit))

    def _finish(
        self, toolchain: Toolchain, due: Sequence[Source], lock_sha256: str, earlier: Ready | None, *, keep_part: bool
    ) -> Report:
        """Builds what is `due`, checks everything, and writes the state."""
        prefix, folders = toolchain.prefix, [source for source in due if source.is_folder]
        # Taken first, so that an edit during the build counts as a change.
        fingerprints = {
            source.name: quick_fingerprint(self.supplier.local_path(source), source.editable) for source in folders
        }
        wheels, report, failures = self._install_and_check(due, toolchain)
        self._share(wheels, report)
        if failures and not keep_part:
            raise BuildError.of_all(failures)
        local_sources, watched = (dict(earlier.local_sources), dict(earlier.watched)) if earlier else ({}, {})
        for source in (source for source in folders if source.name in wheels):
            watch = watched[str(source.path)] = self._watch(source, toolchain, watched.get(str(source.path)))
            if watch.untraced:
                fingerprints[source.name] = quick_fingerprint(Path(watch.folder), source.editable, untraced=True)
            local_sources[str(source.path)] = (source.editable, fingerprints[source.name])
        prefix.meta.mkdir(exist_ok=True)
        if not earlier:
            replacement.note_made_entries(prefix)
        inventory.take(prefix)
        prefix.mark_ready(
            Ready(
                version=STATE_VERSION,
                location=str(prefix.path),
                home=str(prefix.home),
                lock_sha256=lock_sha256,
                request=self.lock.request,
                toolkit=str(self.toolkit) if self.toolkit else None,
                activation=toolchain.activation,
                local_sources=local_sources,
                distributions=prefix.distributions(),
                watched=watched,
                missing={name: " ".join(error.message.split()) for name, error in failures.items()},
            )
        )
        if failures:
            kept = f"{prefix.path} is kept without {', '.join(failures)}, and is not ready."
            raise BuildError.of_all(failures, f"{kept} The next `cudaenv sync` builds only what it lacks.")
        return report

    def _install_and_check(
        self, due: Sequence[Source], toolchain: Toolchain
    ) -> tuple[dict[str, Path], Report, dict[str, BuildError]]:
        wheels: dict[str, Path] = {}
        unbuilt: dict[str, BuildError] = {}
        while True:
            installed = install_sources(due, self.supplier, toolchain)
            wheels, unbuilt = wheels | installed.wheels, unbuilt | installed.failures
            _note_real_names(wheels, toolchain.prefix)
            report, failed = check_packages(toolchain, self.root, unbuilt)
            # Whether a publisher's wheel loads shows only here.
            due = [source for source in due if source.name in failed and self.supplier.takes_published(source.name)]
            if not due:
                break
            for source in due:
                detail = next(check.detail for check in report.checks if check.name == source.name)
                self.supplier.refuse_published(source.name, f"The published wheel failed its check: {detail}.")
        report = replace(report, built=tuple(self.supplier.compiled))
        for error in unbuilt.values():
            error.details.update(msgspec.to_builtins(report))
        return wheels, report, unbuilt | {name: error for name, error in failed.items() if name not in unbuilt}

    def _watch(self, source: Source, toolchain: Toolchain, earlier: Watch | None) -> Watch:
        """An editable's binaries are watched too, since another environment's build may replace them."""
        folder, reads = self.supplier.local_path(source), self.supplier.reads[source.name]
        binaries = editable_binaries(source.name, folder, toolchain) if source.editable else []
        made = {str(binary): time_of(binary) or 0 for binary in binaries}
        # A project that keeps its own build folder compiles only what has changed, and so reads only a part.
        known = earlier.files if earlier and earlier.folder == str(folder) and source.editable else {}
        before = {name: moment for name in known if (moment := time_of(folder / name)) is not None}
        return Watch(str(folder), before | reads.times | made, untraced=bool(binaries) and not reads.saw_compiler)

    def _share(self, wheels: dict[str, Path], report: Report) -> None:
        for check in report.checks:
            if (
                check.status == "ok"
                and (wheel := wheels.get(check.name))
                and wheel.is_relative_to(storage.section("wheels"))
            ):
                cache.share(wheel, offline=self.network.offline, overwrite=wheel in self.supplier.built)


def _note_real_names(wheels: dict[str, Path], prefix: Prefix) -> None:
    """A project that computes its name is locked under a guess."""
    for name, wheel in wheels.items():
        if (real_name := parse_wheel_filename(wheel.name)[0]) != name:
            (prefix.generated / "names").mkdir(exist_ok=True)
            (prefix.generated / "names" / name).write_text(real_name)
