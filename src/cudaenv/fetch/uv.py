"""Runs uv with the user's network settings and none of their others."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import tomli_w
from uv import find_uv_bin

from cudaenv.base import processes, storage
from cudaenv.base.errors import ExternalError
from cudaenv.base.versions import key
from cudaenv.catalog.model import Platform
from cudaenv.fetch.failures import INDEX_HINT, disk_full, is_disk_full
from cudaenv.fetch.settings import OFFLINE_HINT, Network

# Not UV_LINK_MODE: a copy would write through a conda file's hard link, and a symlink would break on pruning.
_VARIABLES_KEPT = ("UV_HTTP_", "UV_NATIVE_TLS", "UV_SYSTEM_CERTS", "UV_KEYRING", "UV_CONCURRENT_")
_SHORT_CACHE = {"api": "max-age=120", "files": "max-age=3600"}
# Those that `--python-platform` takes.
_MANYLINUX_MINORS = (17, 28, *range(31, 41))
_OUTSIDE_FAILURE = re.compile(
    r"Failed to fetch|error sending request|Request failed|HTTP status|Failed to download"
    r"|401 Unauthorized|403 Forbidden|network was disabled|Network connectivity is disabled"
)


def run_uv(
    args: Sequence[str | Path],
    network: Network,
    folder: Path,
    *,
    indexes: Sequence[str] = (),
    settings: dict[str, Any] | None = None,
    keeps_pages: bool = False,
) -> processes.Finished:
    """`indexes` replace the user's, as in `IndexConfig.urls`. They go by a file, since arguments are public.

    With `keeps_pages`, what they serve is cached for a little while though they don't say that it may be.
    """
    config = network.pypi
    *extra, default = indexes or config.urls
    listed: list[dict[str, Any]] = [
        *({"url": url} for url in extra),
        *([{"url": default, "default": True}] if default else []),
    ]
    if keeps_pages:
        listed = [index | {"cache-control": _SHORT_CACHE} for index in listed]
    table = config.uv_settings | {"index": listed, "allow-insecure-host": config.insecure_hosts} | (settings or {})
    file = folder / "settings.toml"
    file.write_text(tomli_w.dumps(table), encoding="utf-8")
    env = {
        name: value
        for name, value in os.environ.items()
        if name.startswith(_VARIABLES_KEPT)
        or not name.startswith(("UV_", "PYTHON", "VIRTUAL_ENV", "CONDA_", "FORCE_COLOR"))
    }
    env |= {"UV_NO_WRAP": "1", "NO_COLOR": "1", "UV_PYTHON_DOWNLOADS": "never"}
    env |= {"SSL_CERT_FILE": config.ca_bundle} if config.ca_bundle else {}
    env |= dict.fromkeys(("HTTP_PROXY", "HTTPS_PROXY"), config.proxy) if config.proxy else {}
    options: list[str | Path] = ["--config-file", file, "--cache-dir", storage.section("uv"), "--no-progress"]
    return processes.run([find_uv_bin(), *options, *(["--offline"] if network.offline else []), *args], env, folder)


def platform_args(platform: Platform) -> list[str]:
    if not platform.glibc:
        return ["--python-platform", "windows"]
    minor = max(known for known in _MANYLINUX_MINORS if known <= key(platform.glibc)[1])
    return ["--python-platform", f"{platform.machine}-manylinux_2_{minor}"]


def target_args(platform: Platform, python: str) -> list[str]:
    return [*platform_args(platform), "--python-version", python]


def explanation(output: str, limit: int | None = 1500) -> str:
    """uv's error as one line."""
    start = re.search(r"^\s*(error:|\u00d7)", output, re.MULTILINE)
    line = re.sub(r"[\s\u00d7\u2500-\u25ff]+", " ", output[start.end() if start else 0 :]).strip()
    return re.sub(r"^No solution found when resolving dependencies:? (cause: )?", "", line)[:limit]


def mentions(output: str, name: str) -> bool:
    """As a whole package name, so that `torch` isn't found in `torch-scatter`."""
    return bool(re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", output))


def is_outside_failure(output: str) -> bool:
    return is_disk_full(output) or bool(_OUTSIDE_FAILURE.search(output))


def outside_failure(output: str, network: Network, torch_index: bool) -> ExternalError:
    reason = explanation(output)
    if is_disk_full(output):
        return disk_full(reason)
    if network.offline:
        return ExternalError(f"Not everything is in the cache: {reason}", OFFLINE_HINT)
    if torch_index:
        return ExternalError(
            f"Can't reach PyTorch's index, the only one with this build of torch: {reason}",
            "Name a mirror of it with --torch-index URL, or plan with PyPI's builds alone: --torch-index none.",
        )
    return ExternalError(f"Can't reach the package index: {reason}", INDEX_HINT)
