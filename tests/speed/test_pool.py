"""The pool, with small Python programs for compilers."""

import os
import sys
import threading
from functools import partial
from types import SimpleNamespace

import pytest
from support.environments import wait_until

from cudaenv.base import machine, progress
from cudaenv.base.errors import BuildError, InputError
from cudaenv.base.threads import each_at_once, in_background
from cudaenv.build import schedule
from cudaenv.build.jobs.compiler import Compiler
from cudaenv.build.jobs.objects import Objects, Places
from cudaenv.build.jobs.pool import Pool, Slot, StoppedError, shared_pool
from cudaenv.lock.model import Source
from cudaenv.lock.recipe import Recipe

MB = 2**20
# Each waits for the other on its first run, so the two surely overlap.
KILLED_IN_COMPANY = """
import os, pathlib, sys, time
mark = pathlib.Path(sys.argv[1])
if not mark.exists():
    mark.touch()
    while not all(map(os.path.exists, "ab")):
        time.sleep(0.01)
    if mark.name == "b":
        sys.exit("g++: fatal error: Killed signal terminated program cc1plus")
print("compiled")
"""
# Neither ends until one of them has been started again.
GROWS = """
import os, sys, time
open("runs", "a").write(sys.argv[1])
ballast = b"x" * (60 * 2**20)
while os.path.getsize("runs") < 3 and not os.path.exists("evicted"):
    time.sleep(0.05)
"""


def compiler_in(folder, pool, bytes_each=1):
    return Compiler(pool, Objects(Places(folder, folder, ()), Recipe(), ""), folder / "log", bytes_each)


def python(compiler, code, name):
    return compiler.run([sys.executable, "-S", "-c", code, name], compiler.log.parent, os.environ, 0)


def admitted(pool, slots):
    """Queues them behind a full pool, and gives their order and the most that ran at once."""
    order, release = [], threading.Event()

    def job(slot):
        with pool.holding(slot):
            order.append(slots.index(slot))
            release.wait()

    with pool.holding(Slot(pool.memory)):
        jobs = [in_background(partial(job, slot)) for slot in slots]
        wait_until(lambda: len(pool._waiting) == len(slots))

    def is_settled():
        with pool._changed:
            return not (pool._waiting and pool._next())

    wait_until(is_settled)
    at_once = len(pool._running)
    release.set()
    for each in jobs:
        each.result()
    return order, at_once


@pytest.mark.parametrize(("cores", "memory", "at_once"), [(3, 100, 3), (8, 25, 2), (8, 5, 1)])
def test_cores_and_memory_both_bound_it(cores, memory, at_once):
    assert admitted(Pool(cores, memory), [Slot(10) for _ in range(5)])[1] == at_once


def test_the_heaviest_compile_goes_first_and_a_new_package_last():
    slots = [Slot(1, is_backend=True), Slot(1, weight=1), Slot(1, weight=5)]
    assert admitted(Pool(1, 10), slots)[0] == [2, 1, 0]


def test_a_backend_lends_its_core_to_its_compiles():
    pool = Pool(1, 1)
    with pool.holding(Slot(1, is_backend=True)) as backend, pool.lent(backend), pool.holding(Slot(5)) as slot:
        assert slot.beside == 1


def test_max_jobs_rules_over_cores_and_memory(monkeypatch):
    monkeypatch.setattr(machine, "usable_cores", lambda: 8)
    monkeypatch.setattr(machine, "usable_memory", lambda: 30)
    assert Pool.of_machine().jobs(10) == 3
    monkeypatch.setenv("MAX_JOBS", "12")
    assert Pool.of_machine().jobs(10) == 12
    monkeypatch.setenv("MAX_JOBS", "0")
    with pytest.raises(InputError, match="MAX_JOBS"):
        Pool.of_machine()


def test_builds_under_way_share_one_pool_and_nothing_starts_once_it_has_stopped():
    with shared_pool() as pool, shared_pool() as same:
        assert same is pool
    with pytest.raises(StoppedError), pool.holding(Slot(1)):
        pass


def test_a_killed_compile_runs_again_with_fewer_beside_it(tmp_path, monkeypatch):
    monkeypatch.setattr(progress, "note", (notes := []).append)
    compiler = compiler_in(tmp_path, Pool(4, float("inf")))
    assert each_at_once(partial(python, compiler, KILLED_IN_COMPANY), "ab") == [(0, "compiled\n")] * 2
    assert notes == ["A compiler was killed, most likely for memory. Going on with 1 at a time."]


def test_one_that_is_killed_alone_has_failed(tmp_path):
    compiler = compiler_in(tmp_path, Pool(4, float("inf")))
    assert python(compiler, "import os; os.kill(os.getpid(), 9)", "a").status == 137
    assert compiler.ran_out


def test_the_newest_gives_way_when_compiles_outgrow_the_memory(tmp_path):
    pool = Pool(2, 100 * MB)
    compiler = compiler_in(tmp_path, pool, bytes_each=MB)
    watching = in_background(pool.watch_memory)
    running = in_background(lambda: each_at_once(partial(python, compiler, GROWS), "ab"))
    wait_until(lambda: any(slot.bytes > 60 * MB for slot in pool._waiting))
    assert len(pool._running) == 1
    (tmp_path / "evicted").touch()
    assert [each.status for each in running.result()] == [0, 0]
    assert len((tmp_path / "runs").read_text()) == 3
    pool.stop()
    watching.result()


def source(name, **needs):
    return Source(name, "1", path=name, **needs)


def install(monkeypatch, sources, wheel):
    monkeypatch.setattr(schedule.downloads, "install_files", lambda *_: None)
    supplier = SimpleNamespace(wheel=lambda source, *_: wheel(source.name))
    return schedule.install_sources(sources, supplier, SimpleNamespace(prefix=None))


def test_independent_packages_build_at_once_and_others_in_order(monkeypatch):
    both, built = threading.Barrier(2), []

    def wheel(name):
        if name in "ab":
            both.wait(60)
        built.append(name)
        return name

    sources = [source("a", requires=("d",)), source("b"), source("c", build_requires=("A>=1", "b"))]
    assert list(install(monkeypatch, [*sources, source("d", requires=("c",))], wheel).wheels) == list("abcd")
    assert built[2:] == ["c", "d"]


def test_a_failure_stops_only_what_needs_it_to_build(monkeypatch):
    def wheel(name):
        if name == "a":
            raise BuildError("no")
        return name

    sources = [source("a"), source("b", build_requires=("a",)), source("c", requires=("a",)), source("d")]
    wheels, failures = install(monkeypatch, sources, wheel)
    assert list(wheels) == ["c", "d"]
    assert [error.message for error in failures.values()] == ["no", "b wasn't built, since its build needs a."]
