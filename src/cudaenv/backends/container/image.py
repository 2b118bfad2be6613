"""Builds an image, a layer at a time.

The SDK's builder has no secret mounts, and keeps build arguments in the history. So each step of the exported
Dockerfile runs here in a container of its own, with the secrets on a volume, and that container is committed.
"""

import os
import shlex
from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from docker.errors import APIError
from docker.types import Mount
from packaging.utils import parse_wheel_filename

from cudaenv.backends.container import layout, secrets
from cudaenv.backends.container.engine import Engine, Files, Image, bind, volume
from cudaenv.backends.container.kit import kit_files, local_files
from cudaenv.backends.container.layers import download_layers
from cudaenv.backends.container.streams import run_tool
from cudaenv.base import paths, progress, storage
from cudaenv.base.errors import ExternalError
from cudaenv.build import cache
from cudaenv.build.supply import Supplier
from cudaenv.build.verify import Report
from cudaenv.fetch import Network
from cudaenv.lock.file import dump_lock
from cudaenv.lock.model import Lock

# Labels pass to every image that is built on this one. A commit's comment doesn't, so it tells what is ours.
_COMMENT = "Made by cudaenv"
_LAYER_LABEL = "cudaenv.layer"
_USUAL_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"


class _Step(NamedTuple):
    title: str
    command: Sequence[str]
    files: Files


def is_ours(image: Image) -> bool:
    return image.get("Comment") == _COMMENT


def network_access(network: Network) -> tuple[list[Mount], Files]:
    """What a container needs in order to download as this machine does."""
    mirrors = [bind(folder, folder.as_posix(), read_only=True) for folder in secrets.local_mirrors(network)]
    files = {f"{layout.SECRETS}/{name}": content for name, content in secrets.secret_files(network).items()}
    return [volume(layout.SECRETS), *mirrors], files


class ImageBuilder:
    """`report` is what the last layer's verification found, if that layer had to be built."""

    def __init__(
        self,
        engine: Engine,
        lock: Lock,
        root: Path,
        network: Network,
        docker_network: str | None,
        rebuild: Collection[str] = (),
    ) -> None:
        self.engine = engine
        self.lock = lock
        self.network = network
        self.docker_network = docker_network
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
                kept = None if step is sources and self.supplier.rebuild else self._kept_layer(image, key)
                progress.step(f"Layer {number} of {len(steps) + 1}: {step.title}{', unchanged' if kept else ''}")
                image = kept or (self._compile if step is sources else self._download)(image, step, key)
        return self._finish(image, base, labels)

    def _download_steps(self) -> list[_Step]:
        kit = {f"{layout.KIT}/{name}": content for name, content in kit_files().items()}
        return [
            _Step("cudaenv itself", layout.SETUP, kit),
            *(
                _Step(name, _reporting(name), {f"{layout.LOCKS}/{name}.lock": dump_lock(part).encode()})
                for name, part in download_layers(self.lock).items()
            ),
        ]

    def _sources_step(self) -> _Step:
        files: dict[str, bytes | Path] = {f"{layout.LOCKS}/{paths.LOCK_FILE}": dump_lock(self.lock).encode()}
        for source in self.lock.sources:
            if source.path:
                files |= local_files(self.supplier.download(source), layout.copy_of(source))
        return _Step("packages to build", _reporting("sources"), files)

    def _base(self, name: str) -> Image:
        architecture = layout.architecture(self.lock.request)
        if (self.engine.image(name) or {}).get("Architecture") != architecture:
            self._need_network(f"The base image {name}")
            self.engine.pull(name, architecture)
        return self.engine.inspect(name)

    def _need_network(self, what: str) -> None:
        if self.network.offline:
            raise ExternalError(f"{what} isn't in the Docker engine yet.", "Run the command once without --offline.")

    def _kept_layer(self, parent: str, key: str) -> str | None:
        found = self.engine.api.images(all=True, filters={"label": f"{_LAYER_LABEL}={key}"})
        return next((image["Id"] for image in found if image["ParentId"] == parent), None)

    def _download(self, parent: str, step: _Step, key: str) -> str:
        self._need_network(f"The layer with {step.title}")
        mounts, files = network_access(self.network)
        with self._container(parent, step, mounts, files) as container:
            run_tool(self.engine, container, f"Installing {step.title}")
            return self._commit(container, {"Labels": {_LAYER_LABEL: key}})

    def _compile(self, parent: str, step: _Step, key: str) -> str:
        """Sources are fetched out here, where git has its logins, and the wheel cache serves both ways."""
        seeds: dict[str, bytes | Path] = {f"{layout.CACHE}/{storage.TAG.as_posix()}": b""}
        for source in self.lock.sources:
            found = self.supplier.ready_made(source) or self.supplier.download(source)
            if not source.path or found != self.supplier.local_path(source):
                entry = found if found.is_dir() else found.parent
                seeds[f"{layout.CACHE}/{entry.relative_to(storage.root()).as_posix()}"] = entry
        if jobs := os.environ.get("MAX_JOBS"):
            seeds[f"{layout.SECRETS}/variables"] = f"export MAX_JOBS={shlex.quote(jobs)}\n".encode()
        with self._container(parent, step, [volume(layout.CACHE), volume(layout.SECRETS)], seeds) as container:
            self.report = msgspec.convert(run_tool(self.engine, container, "Building the packages"), Report)
            self._keep_wheels(container, self.report)
            return self._commit(container, {"Labels": {_LAYER_LABEL: key}})

    def _keep_wheels(self, container: str, report: Report) -> None:
        verified = {check.name for check in report.checks if check.status == "ok"}
        for path, content in self.engine.files_in(container, f"{layout.CACHE}/wheels"):
            if path.suffix == ".whl":
                key = path.parent.name
                with storage.cache_entry(key, path.name), storage.scratch() as scratch:
                    name = parse_wheel_filename(path.name)[0]
                    if name in self.supplier.rebuild or not cache.find_local(key):
                        (scratch / path.name).write_bytes(content)
                        wheel = cache.store(key, scratch / path.name)
                        if name in verified:
                            cache.share(wheel, offline=self.network.offline, overwrite=True)

    def _container(self, parent: str, step: _Step, mounts: list[Mount], passing: Files) -> AbstractContextManager[str]:
        """It is given no variables, not even the client's proxies, since a commit would keep them."""
        host = {"mounts": mounts, "network_mode": self.docker_network}
        config = {"entrypoint": [""], "user": "0", "use_config_proxy": False}
        return self.engine.container(parent, step.command, host, {**step.files, **passing}, **config)

    def _commit(self, container: str, config: dict[str, Any]) -> str:
        progress.tick("Saving the layer")
        return str(self.engine.api.commit(container, message=_COMMENT, conf=config)["Id"])

    def _finish(self, image: str, base: Image, labels: dict[str, str]) -> str:
        variables = dict(entry.partition("=")[::2] for entry in base["Config"].get("Env") or ())
        config = {
            "Env": [f"PATH={layout.PREFIX}/bin:{variables.get('PATH', _USUAL_PATH)}"],
            "WorkingDir": layout.WORKSPACE,
            "Entrypoint": layout.ENTRYPOINT,
            "Cmd": layout.SHELL,
            "Labels": labels | {_LAYER_LABEL: ""},
        }
        with self.engine.container(image, ["true"], {}, use_config_proxy=False) as container:
            return self._commit(container, config)


def discard(engine: Engine, image: str) -> None:
    """With the layers that no other image has. One that is in use, or has a name, stays."""
    if (found := engine.image(image)) and is_ours(found) and not found["RepoTags"]:
        with suppress(APIError):
            engine.api.remove_image(image)


def _reporting(step: str) -> tuple[str, ...]:
    return (*layout.step_command(step), "--json")


def _key(parent: str, step: _Step) -> str:
    contents = {
        target: storage.file_digest(content) if isinstance(content, Path) else storage.digest(content)
        for target, content in step.files.items()
    }
    return storage.digest(msgspec.json.encode((parent, step.command, contents)))
