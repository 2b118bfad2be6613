"""Where a lock's files can be had, by this machine's settings and without its credentials."""

import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote, urlsplit

from cudaenv.base.errors import ExternalError
from cudaenv.fetch import Network
from cudaenv.fetch.http import Http
from cudaenv.lock.model import Lock, Source, Wheel


def _public(url: str) -> str:
    """Drops a login, a conda token and a signed query."""
    parts = urlsplit(url)
    path = re.sub(r"^/t/[^/]+", "", parts.path) if parts.netloc else parts.path
    return parts._replace(netloc=parts.netloc.rpartition("@")[2], path=path, query="", fragment="").geturl()


def channels(*locks: Lock) -> list[str]:
    """A toolkit's own channel goes before conda-forge."""
    return sorted({package.channel for lock in locks for package in lock.conda}, reverse=True)


class Addresses:
    def __init__(self, lock: Lock, network: Network) -> None:
        self.lock = lock
        self.network = network
        self.http = Http(network)

    def channel(self, name: str) -> str:
        return _public(self.network.conda.channel_url(name))

    def wheel(self, wheel: Wheel) -> str:
        torch = self.lock.plan.torch
        indexes = [self.network.torch_index_url(torch.tag)] if wheel.index == "pytorch" and torch else None
        # An index that is a folder serves this machine alone, so it is the last choice.
        urls = [file.url for file in self.http.files(wheel.name, indexes) or [] if file.filename == wheel.file]
        if not urls:
            hint = "Name a mirror of PyTorch's index with --torch-index URL." if indexes else "Use another mirror."
            raise ExternalError(f"The index doesn't have {wheel.file}.", hint)
        return _public(min(urls, key=lambda url: url.startswith("file:")))

    def requirement(self, wheel: Wheel) -> str:
        """`===`, because `==` would also take a local build such as +cpu from an extra index."""
        if wheel.index == "pypi":
            return f"{wheel.name}==={wheel.version}"
        return f"{wheel.name} @ {self.wheel(wheel)}#sha256={wheel.sha256}"

    def wheels(self) -> dict[Wheel, str]:
        with ThreadPoolExecutor() as pool:
            return dict(zip(self.lock.wheels, pool.map(self.wheel, self.lock.wheels), strict=True))


def pip_arguments(source: Source) -> list[str]:
    """What names the locked source to `pip install`."""
    if source.path:
        path = source.path if source.path.startswith((".", "/", "~")) else f"./{source.path}"
        return ["--editable", path] if source.editable else [path]
    if source.index:
        return ["--no-binary", source.name, f"{source.name}=={source.version}"]
    fragment = [f"sha256={source.sha256}"] if source.url else []
    fragment += [f"subdirectory={quote(source.subdirectory)}"] if source.subdirectory else []
    url = source.url or f"git+{source.git}@{source.commit}"
    return [f"{source.name} @ {url}#{'&'.join(fragment)}".removesuffix("#")]
