"""conda-lock's lockfile, and an environment.yml. Both hold what can be installed without building."""

from cudaenv.base import paths, storage, yamlfile
from cudaenv.base.errors import InputError
from cudaenv.fetch import Network
from cudaenv.lock.file import dump_lock
from cudaenv.lock.model import Lock
from cudaenv.workflow.export import files, remainder
from cudaenv.workflow.export.addresses import Addresses, channels


def _header(lock: Lock, install: str) -> str:
    return files.commented(
        [files.NOTICE, *remainder.header(lock, f"Install it with {install}.", remainder.commands(lock))]
    )


def environment_yml(lock: Lock, network: Network, name: str) -> str:
    """It names channels, so conda's own settings choose the mirror. Only PyTorch's index has to be asked."""
    wheels = list(map(Addresses(lock, network).requirement, lock.wheels))
    conda = [f"{package.name}={package.version}={package.build}" for package in lock.conda]
    content = {"name": name, "channels": [*channels(lock), "nodefaults"], "dependencies": [*conda, {"pip": wheels}]}
    return _header(lock, "`conda env create -f FILE` or `micromamba create -f FILE`") + yamlfile.dump(content)


def conda_lock_yml(lock: Lock, network: Network) -> str:
    from conda_lock.lockfile.v1.models import HashModel, LockedDependency, Lockfile, LockMeta
    from conda_lock.models.channel import Channel

    if unhashed := [package.file for package in lock.conda if not package.md5]:
        raise InputError(
            f"conda-lock needs an md5 of {unhashed[0]}, and the channel gave none.",
            "Run `cudaenv lock --upgrade` with a mirror that does, or use `cudaenv export environment`.",
        )
    addresses, platform = Addresses(lock, network), lock.plan.platform
    urls = {name: addresses.channel(name) for name in channels(lock)}
    common = {"platform": platform, "category": "main", "optional": False}
    packages = [
        LockedDependency(
            name=package.name,
            version=package.version,
            manager="conda",
            dependencies=dict(spec.partition(" ")[::2] for spec in package.depends),
            url=f"{urls[package.channel]}/{package.subdir}/{package.file}",
            hash=HashModel(md5=package.md5, sha256=package.sha256),
            **common,
        )
        for package in lock.conda
    ]
    packages += [
        LockedDependency(
            name=wheel.name,
            version=wheel.version,
            manager="pip",
            dependencies={},
            url=url,
            hash=HashModel(sha256=wheel.sha256),
            **common,
        )
        for wheel, url in addresses.wheels().items()
    ]
    metadata = LockMeta(
        content_hash={platform: storage.digest(dump_lock(lock))},
        channels=[Channel(url=url, used_env_vars=[]) for url in urls.values()],
        platforms=[platform],
        sources=[paths.LOCK_FILE],
    )
    install = "`conda-lock install FILE` or `micromamba create -n NAME -f FILE`, where FILE ends in -lock.yml"
    return _header(lock, install) + yamlfile.dump(Lockfile(package=packages, metadata=metadata).dict_for_output())
