"""Writes lockfiles/ and Dockerfiles/ from the requests in envs/.

Pins that still fit are kept. With --upgrade they move to the newest.
"""

import argparse
from pathlib import Path

from cudaenv.catalog import Catalog
from cudaenv.cli.main import skip_teardown
from cudaenv.fetch import Network
from cudaenv.lock.file import dump_lock, read_lock
from cudaenv.lock.locker import make_lock
from cudaenv.request.file import read_request
from cudaenv.workflow.export.docker import dockerfile

ROOT = Path(__file__).parents[1]


def regenerate(request_file: Path, *, upgrade: bool) -> None:
    lock_file = ROOT / "lockfiles" / f"{request_file.stem}.lock"
    previous = read_lock(lock_file) if lock_file.exists() and not upgrade else None
    lock, _ = make_lock(read_request(request_file), request_file.parent, Network(), Catalog(), previous)
    outputs = {
        lock_file: dump_lock(lock),
        ROOT / "Dockerfiles" / f"{request_file.stem}.Dockerfile": dockerfile(lock, request_file.parent, None),
    }
    for file, text in outputs.items():
        file.parent.mkdir(exist_ok=True)
        file.write_text(text, encoding="utf-8")
    print(f"{request_file.stem}: {lock.plan.summary}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--upgrade", action="store_true")
    upgrade = parser.parse_args().upgrade
    for request_file in sorted((ROOT / "envs").glob("*.yaml")):
        regenerate(request_file, upgrade=upgrade)


if __name__ == "__main__":
    main()
    skip_teardown(0)
