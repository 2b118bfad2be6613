"""The loop's decisions, on stand-ins for a lock and its builds."""

import shlex

import pytest

from cudaenv.base.errors import BuildError, ConflictError
from cudaenv.catalog import Catalog
from cudaenv.lock.model import FORMAT_VERSION, Lock, Source
from cudaenv.request import Request
from cudaenv.resolve import Problem, resolve
from cudaenv.workflow import curing


def lock_for(gpu="rtx5090", torch="2.11"):
    request = Request(gpu=(gpu,), torch=torch)
    sources = (Source("a", "1", path="a"), Source("b", "1", path="b"))
    plan = resolve(Problem(request, Catalog())).plan
    return Lock(FORMAT_VERSION, request.replace(pkg=("./a", "./b")), plan, (), (), sources)


class Builds:
    """Each source is a function from its cures to what its log shows, or to None if it builds."""

    def __init__(self, **sources):
        self.sources, self.cures, self.count, self.kept = sources, {}, 0, None

    def relock(self, cures):
        self.cures = cures

    def keep_only(self, cures):
        self.kept = cures

    def build(self):
        self.count += 1
        shown = {name: source(self.cures.get(name, ())) for name, source in self.sources.items()}
        if errors := {name: BuildError(name, breakages=seen) for name, seen in shown.items() if seen is not None}:
            raise BuildError.of_all(errors)
        return {name: set(cures) for name, cures in self.cures.items()}

    def cured(self, lock=None):
        try:
            return self.build()
        except BuildError as error:
            return curing.cure(error, lock or lock_for(), self)

    def hint(self, lock=None):
        with pytest.raises(BuildError) as failed:
            self.cured(lock)
        return failed.value.hint


def needing(*layers):
    """Each layer's errors hide those of the next."""
    return lambda cures: next(filter(None, ([each for each in layer if each not in cures] for layer in layers)), None)


def test_all_the_cures_that_a_log_shows_are_added_at_once_and_each_to_its_own_source():
    builds = Builds(a=needing(["thc-header", "dispatch-on-type"], ["at-check"]), b=needing(["needs-glm"]))
    assert builds.cured() == {"a": {"thc-header", "dispatch-on-type", "at-check"}, "b": {"needs-glm"}}
    assert (builds.count, builds.kept) == (3, None)


def test_a_cure_that_left_its_symptom_is_not_kept():
    def source(cures):
        return None if "at-check" in cures else ["missing-cstdint", "at-check"] if cures else ["missing-cstdint"]

    assert Builds(a=source).cured() == {"a": {"at-check"}}


def test_a_cure_whose_symptom_another_fault_kept_alive_comes_back():
    def source(cures):
        if "at-check" in cures:
            return None if "missing-cstdint" in cures else ["missing-cstdint"]
        return ["missing-cstdint", "at-check"] if cures else ["missing-cstdint"]

    assert Builds(a=source).cured() == {"a": {"at-check", "missing-cstdint"}}


def test_only_the_sources_that_verified_keep_their_cures():
    builds = Builds(a=lambda _: ["at-check"], b=needing(["needs-glm"]))
    assert "a still fails after at-check" in builds.hint()
    assert (builds.count, builds.kept) == (2, {"b": ("needs-glm",)})


@pytest.mark.parametrize("shown", [[], ["unknown-to-this-release"], ["dispatch-on-type"]])
def test_nothing_is_built_again_without_a_cure_for_these_versions(shown):
    builds = Builds(a=lambda _: shown)
    assert not builds.hint(lock_for("a100", "2.5.1"))
    assert (builds.count, builds.kept) == (1, None)


def test_an_interruption_keeps_no_unproven_cure():
    def source(cures):
        if cures:
            raise KeyboardInterrupt
        return ["at-check"]

    builds = Builds(a=source)
    with pytest.raises(KeyboardInterrupt):
        builds.cured()
    assert builds.kept == {}


def test_a_cure_that_cannot_be_locked_leaves_the_build_error():
    def refuse(_):
        raise ConflictError("The channel has no glm.")

    builds = Builds(a=needing(["needs-glm"]))
    builds.relock = refuse
    assert "can't be locked. The channel has no glm." in builds.hint()


@pytest.mark.parametrize(
    ("gpu", "breakage", "offered"),
    [
        ("a100", "texture-references", "--torch 2.7.1+cu118 --cuda 11.8"),
        ("rtx5090", "device-properties", "--cuda 12."),
        ("rtx5090", "removed-python-modules", "--python 3.11"),
    ],
)
def test_with_no_cure_the_newest_toolchain_without_the_change_is_offered(gpu, breakage, offered):
    hint = Builds(a=lambda _: [breakage]).hint(lock_for(gpu))
    command = hint.splitlines()[-1]
    assert hint.startswith("No cure for a")
    assert offered in command
    assert shlex.split(command)[:8] == ["cudaenv", "create", "--gpu", gpu, "--pkg", "./a", "--pkg", "./b"]


@pytest.mark.parametrize("breakage", ["texture-references", "unsynchronised-warps", "torch-ffi"])
def test_a_gpu_that_no_such_toolchain_drives_is_told_so(breakage):
    assert Builds(a=lambda _: [breakage]).hint().endswith("both builds this source and drives rtx5090.")


def test_a_setup_file_that_demands_a_gpu_is_offered_no_toolchain():
    hint = Builds(a=lambda _: ["visible-gpu"]).hint()
    assert "demands a visible GPU" in hint
    assert "toolchain" not in hint
