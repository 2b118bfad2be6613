"""A real Dask cluster of two worker processes."""

import os
import signal
import time
from pathlib import Path

import psutil
import pytest
from distributed import LocalCluster
from support.command import PATIENCE_SECONDS
from support.packages import builds, sdist

from cudaenv.base import paths
from cudaenv.workflow.matrix.records import RecordBook

# The first build to get here names its process, and waits to be killed.
STALL_ONCE = f"""
import os, pathlib, time
try:
    (pathlib.Path.home() / "stalled").symlink_to(str(os.getpid()))
    time.sleep({PATIENCE_SECONDS})
except FileExistsError:
    pass
"""


@pytest.fixture
def cluster(mirror, tmp_path):
    settings = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path / "dask")}
    with LocalCluster(n_workers=2, threads_per_worker=1, **settings) as cluster:
        yield cluster


def test_every_record_arrives_though_a_worker_is_killed_during_a_build(cudaenv, mirror, cluster):
    mirror.add(sdist("stalls", "1.0", build=STALL_ONCE))
    sets = ("--gpu", "a100", "--pkg", "stalls", "--torch", "2.8.0+cu128", "--gcc", ">=11,<=13")
    running = cudaenv.start("matrix", *sets, "--data", "data", "--scheduler", cluster.scheduler_address)
    mark = Path.home() / "stalled"
    while not mark.is_symlink():
        assert running.poll() is None, running.finish().output
        time.sleep(0.1)
    workers = {nanny.pid for nanny in cluster.workers.values()}
    (victim,) = workers & {parent.pid for parent in psutil.Process(int(str(mark.readlink()))).parents()}
    os.kill(victim, signal.SIGKILL)

    result = running.finish()
    assert result.status == 0, result.output
    found = [(record.compiler, record.result) for record in RecordBook(cudaenv.folder / "data").all()]
    assert found == [("11", "built"), ("12", "built"), ("13", "built")]
    assert len(builds()) > len(found)
    assert list((paths.cache_dir() / "tmp").glob("matrix-*")) == []
