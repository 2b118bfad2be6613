"""Downloads and links conda packages, as a process of its own.

rattler's threads go on writing after an error or Ctrl-C, so they could spoil an environment that is being restored.
A process can be ended first.
"""

import asyncio
import os
import sys
from pathlib import Path

import msgspec

from cudaenv.fetch import Network
from cudaenv.lock.model import CondaPackage


class Job(msgspec.Struct):
    """`home` is the path that is written into the installed files."""

    packages: tuple[CondaPackage, ...]
    platform: str
    cache: str
    prefix: str
    home: str


def install(job: Job) -> None:
    import rattler

    from cudaenv.lock.conda import to_record

    network = Network()
    asyncio.run(
        rattler.install(
            [to_record(package, network) for package in job.packages],
            job.prefix,
            cache_dir=Path(job.cache),
            platform=rattler.Subdir(job.platform),
            client=network.conda.client(),
            show_progress=False,
            execute_link_scripts=False,
            alternative_target_prefix=job.home if job.home != job.prefix else None,
        )
    )


if __name__ == "__main__":
    status = 0
    try:
        install(msgspec.json.decode(Path(sys.argv[1]).read_bytes(), type=Job))
    except Exception as error:  # rattler's errors have no common base.
        print(error, file=sys.stderr, flush=True)
        status = 1
    os._exit(status)  # Its threads can crash an interpreter that is shutting down.
