"""A pixi.toml for all of a lock's platforms, with scripts for what its tables can't say."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import tomli_w

from cudaenv.catalog import Catalog
from cudaenv.fetch import Network
from cudaenv.lock.model import Lock
from cudaenv.workflow.export import files, launcher, remainder
from cudaenv.workflow.export.addresses import Addresses, channels

TASK = "build-sources"


def _script(lock: Lock, name: str) -> str:
    return f"{launcher.folder_for(lock)}/{name}.{'bat' if remainder.is_windows(lock) else 'sh'}"


def support_files(locks: Sequence[Lock]) -> dict[str, bytes | Path]:
    found: dict[str, bytes | Path] = {}
    for lock in locks:
        activation, builds = remainder.activation(lock), remainder.builds(lock)
        if remainder.is_windows(lock):
            activation = [f"@{line}" for line in activation]
            builds = [line if line.startswith("set ") else f"{line} || exit /b 1" for line in builds]
        scripts = {_script(lock, "activate"): activation} | ({_script(lock, "build"): builds} if builds else {})
        found |= remainder.support_files(lock)
        found |= {name: "".join(f"{line}\n" for line in lines).encode() for name, lines in scripts.items()}
    return found


def lacks(locks: Sequence[Lock]) -> list[str]:
    said = ["It pins versions and builds but not hashes; pixi's own lockfile adds those."]
    if unbuilt := sorted({source.name for lock in locks for source in lock.sources}):
        said.append(f"pixi can't build {', '.join(unbuilt)} as it installs. `pixi run {TASK}` does that afterwards.")
    return list(dict.fromkeys([*said, *(loss for lock in locks for loss in remainder.losses(lock))]))


def pixi_toml(locks: Sequence[Lock], network: Network, name: str) -> str:
    """It belongs in the project's folder. It names channels, so pixi's own settings choose the mirror."""
    content: dict[str, Any] = {
        "workspace": {
            "name": name,
            "channels": channels(*locks),
            "platforms": [lock.plan.platform for lock in locks],
            # Two channels may each have a package of one name, and the build decides between them.
            "channel-priority": "disabled",
            # No conda package stands in for a wheel, so pixi needn't fetch its table of which could.
            "conda-pypi-map": {},
        },
        "target": {lock.plan.platform: _target(lock, Addresses(lock, network)) for lock in locks},
    }
    if glibc := next(
        filter(None, (Catalog().platform(one.plan.platform, one.plan.glibc).glibc for one in locks)), None
    ):
        content["system-requirements"] = {"libc": glibc}
    about = [f"For {lock.plan.platform}: {lock.plan.summary}." for lock in locks]
    keep = f"Keep it in the project's folder, with {launcher.FOLDER}/, and run `pixi install`."
    return files.commented([files.NOTICE, *about, keep, *lacks(locks), ""]) + tomli_w.dumps(content)


def _target(lock: Lock, addresses: Addresses) -> dict[str, Any]:
    build = _script(lock, "build")
    task = f"cmd /c '{build.replace('/', chr(92))}'" if remainder.is_windows(lock) else f"sh -e {build}"
    return {
        "dependencies": {each.name: {"version": f"=={each.version}", "build": each.build} for each in lock.conda},
        "pypi-dependencies": {
            wheel.name: f"==={wheel.version}" if wheel.index == "pypi" else {"url": addresses.wheel(wheel)}
            for wheel in lock.wheels
        },
        "activation": {"scripts": [_script(lock, "activate")]},
        **({"tasks": {TASK: task}} if lock.sources else {}),
    }
