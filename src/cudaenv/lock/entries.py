"""From a package of the resolver's answer to the one wheel that is locked."""

from typing import Any
from urllib.parse import unquote

from packaging.utils import parse_wheel_filename

from cudaenv.base.errors import ExternalError
from cudaenv.catalog.model import Platform
from cudaenv.catalog.torch_parts import comes_with_torch
from cudaenv.fetch.http import Http
from cudaenv.lock.model import Wheel
from cudaenv.lock.tags import rank
from cudaenv.resolve import Plan


def best_entry(package: dict[str, Any], plan: Plan, platform: Platform) -> tuple[str, str | None] | None:
    """The name and hash of the best wheel, if any fits."""
    hashes = {_file_name(entry): entry.get("hashes", {}).get("sha256") for entry in package.get("wheels", [])}
    return _best(hashes, plan, platform)


def locked_wheel(package: dict[str, Any], plan: Plan, platform: Platform, http: Http, from_torch: bool) -> Wheel | None:
    name, version = package["name"], package["version"]
    if not (best := best_entry(package, plan, platform)):
        return None
    if not from_torch and http.network.pypi.extra_urls and not http.network.offline:
        best = _from_main_index(name, version, best[0], plan, platform, http) or best
    if not best[1]:
        raise ExternalError(f"The index gives no sha256 for {best[0]}.", "Use a mirror that does.")
    return Wheel(name, version, "pytorch" if from_torch else "pypi", best[0], best[1])


def _from_main_index(
    name: str, version: str, file: str, plan: Plan, platform: Platform, http: Http
) -> tuple[str, str | None] | None:
    """An extra index may serve another build under the same name, which nobody without that index could install.

    Where the first index wins, as uv's settings have it, that is the user's wish, except for torch's own parts.
    """
    is_part = comes_with_torch(name)
    if not is_part and http.network.pypi.uv_settings["index-strategy"] != "unsafe-best-match":
        return None
    *extras, main = http.index_urls()
    if not any(each.filename == file for each in http.files(name, extras) or ()):
        return None
    own = [each for each in http.files(name, [main]) or () if each.version == version and "sha256" in each.digests]
    return _best(
        {each.filename: each.digests["sha256"] for each in own if is_part or each.filename == file}, plan, platform
    )


def _best(hashes: dict[str, Any], plan: Plan, platform: Platform) -> tuple[str, str | None] | None:
    ranked = [(place, file) for file in hashes if (place := rank(file, plan.python, platform)) is not None]
    if not ranked:
        return None
    # Among equals, the highest build number.
    file = max(ranked, key=lambda entry: (-entry[0], parse_wheel_filename(entry[1])[2], entry[1]))[1]
    return file, hashes[file]


def _file_name(entry: dict[str, Any]) -> str:
    return str(entry.get("name") or unquote(entry.get("url") or entry["path"]).rpartition("/")[2])
