"""Builds an image, a layer at a time.

The SDK's builder has no secret mounts, and keeps build arguments in the history. So each step of the exported
Dockerfile runs here in a container of its own, with the secrets on a volume, and that container is committed.
"""

import json
from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from packaging.utils import parse_wheel_filename

from cudaenv.backends.container import layout, secrets, supplies
from cudaenv.backends.container.engine import Engine, Inspection, Spec
from cudaenv.backends.container.kit import build_files, kit_files
from cudaenv.backends.container.layers import download_layers
from cudaenv.backends.container.layout import Files, Mount
from cudaenv.backends.container.streams import run_tool
from cudaenv.base import progress, storage
from cudaenv.base.errors import BuildError, ExternalError
from cudaenv.build import cache
from cudaenv.build.supply import Supplier
from cudaenv.build.verify import Report
from cudaenv.fetch import Network
from cudaenv.lock.file import dump_lock
from cudaenv.lock.model import Lock

_LAYER_LABEL = "cudaenv.layer"
_USUAL_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"


class _Step(NamedTuple):
    title: str
    command: Sequence[str]
    files: Files


class ImageBuilder:
    """`report` is what the last layer's verification found, if that layer had to be built."""

    def __init__(
        self,
        engine: Engine,
        lock: Lock,
        root: Path,
        network: Network,
        container_network: str | None,
        rebuild: Collection[str] = (),
    ) -> None:
        self.engine = engine
        self.lock = lock
        self.network = network
        self.container_network = container_network
        self.supplier = Supplier(lock, root, network, None, rebuild)
        self.report: Report | None = None

    def build(self, base_name: str, labels: dict[str, str]) -> str:
        """Returns the id of an image that has no name yet."""
        steps, sources = self._download_steps(), self._sources_step()
        base = self._base(base_name)
        image = str(base["Id"])
        for number, step in enumerate([*steps, sources], 1):
            key = _key(image, step)
            with storage.cache_entry(key, "the same layer"):
                is_forced = step is sources and self.supplier.rebuild
                kept = None if is_forced else self.engine.child_of(image, f"{_LAYER_LABEL}={key}")
                progress.step(f"Layer {number} of {len(steps) + 1}: {step.title}{', unchanged' if kept else ''}")
                image = kept or (self._compile if step is sources else self._download)(image, step, key)
        return self._finish(image, base, labels)

    def _download_steps(self) -> list[_Step]:
        return [
            _Step("cudaenv itself", layout.SETUP, kit_files()),
            *(
                _Step(name, _reporting(name), {f"{layout.LOCKS}/{name}.lock": dump_lock(part).encode()})
                for name, part in download_layers(self.lock).items()
            ),
        ]

    def _sources_step(self) -> _Step:
        return _Step("packages to build", _reporting("sources"), build_files(self.lock, self.supplier.root))

    def _base(self, name: str) -> Inspection:
        architecture = layout.architecture(self.lock.plan.platform, self.lock.request)
        if (self.engine.image(name) or {}).get("Architecture") != architecture:
            self._need_network(f"The base image {name}")
            self.engine.pull(name, architecture)
        return self.engine.inspect(name)

    def _need_network(self, what: str) -> None:
        if self.network.offline:
            raise ExternalError(f"{what} isn't in the engine yet.", "Run the command once without --offline.")

    def _download(self, parent: str, step: _Step, key: str) -> str:
        self._need_network(f"The layer with {step.title}")
        mounts, files = secrets.network_access(self.network)
        with self._container(parent, step, mounts, files) as container:
            run_tool(self.engine, container, f"Installing {step.title}")
            return self._commit(container, {"Labels": {_LAYER_LABEL: key}})

    def _compile(self, parent: str, step: _Step, key: str) -> str:
        """The wheel cache serves both ways, and keeps what did build when something else fails."""
        seeds: dict[str, bytes | Path] = {
            f"{layout.CACHE}/{storage.TAG.as_posix()}": b"",
            f"{layout.SECRETS}/variables": secrets.exports(supplies.build_variables()).encode(),
        }
        for entry in supplies.fetch_sources(self.supplier):
            seeds[f"{layout.CACHE}/{entry.relative_to(storage.root()).as_posix()}"] = entry
        with self._container(parent, step, [Mount(None, layout.CACHE)], seeds) as container:
            try:
                self.report = msgspec.convert(run_tool(self.engine, container, "Building the packages"), Report)
            except BuildError as error:
                self._keep_wheels(container, msgspec.convert({"checks": []} | error.details, Report), seeds)
                raise
            self._keep_wheels(container, self.report, seeds)
            return self._commit(container, {"Labels": {_LAYER_LABEL: key}})

    def _keep_wheels(self, container: str, report: Report, seeds: Files) -> None:
        """Those that it built go into the wheel cache, with the record of what else their builds read."""
        verified = {check.name for check in report.checks if check.status == "ok"}
        files = dict(self.engine.files_in(container, f"{layout.CACHE}/wheels"))
        for path in (path for path in files if path.suffix == ".whl"):
            key, entry = path.parent.name, files.get(path.with_name("entry.json"))
            seed = seeds.get(f"{layout.CACHE}/wheels/{key}")
            if not entry or (isinstance(seed, Path) and (seed / "entry.json").read_bytes() == entry):
                continue
            with storage.cache_entry(key, path.name), storage.scratch() as scratch:
                (scratch / path.name).write_bytes(files[path])
                wheel = cache.store(key, scratch / path.name, json.loads(entry).get("reads"))
                if parse_wheel_filename(path.name)[0] in verified:
                    cache.share(wheel, offline=self.network.offline, overwrite=True)

    def _container(self, parent: str, step: _Step, mounts: list[Mount], passing: Files) -> AbstractContextManager[str]:
        """It is given no variables, since a commit would keep them."""
        mounts, files = [Mount(None, layout.SECRETS), *mounts], {**step.files, **passing}
        return self.engine.container(Spec(parent, step.command, mounts, files, self.container_network))

    def _commit(self, container: str, config: dict[str, Any]) -> str:
        progress.tick("Saving the layer")
        return self.engine.commit(container, config)

    def _finish(self, image: str, base: Inspection, labels: dict[str, str]) -> str:
        variables = dict(entry.partition("=")[::2] for entry in base["Config"].get("Env") or ())
        config = {
            "Env": [f"PATH={layout.PREFIX}/bin:{variables.get('PATH', _USUAL_PATH)}"],
            "WorkingDir": layout.WORKSPACE,
            "Entrypoint": layout.ENTRYPOINT,
            "Cmd": layout.SHELL,
            "Labels": labels | {_LAYER_LABEL: ""},
        }
        with self.engine.container(Spec(image, ["true"], network="none")) as container:
            return self._commit(container, config)


def _reporting(step: str) -> tuple[str, ...]:
    return (*layout.step_command(step), "--json")


def _key(parent: str, step: _Step) -> str:
    contents = {
        target: storage.file_digest(content) if isinstance(content, Path) else storage.digest(content)
        for target, content in step.files.items()
    }
    return storage.digest(msgspec.json.encode((parent, step.command, contents)))
