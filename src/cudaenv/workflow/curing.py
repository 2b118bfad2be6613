"""Builds, reads what failed, adds the cures that match, and builds again. It serves every back end."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeVar

from cudaenv.base import progress
from cudaenv.base.errors import BuildError, ConflictError, ExternalError
from cudaenv.catalog import Catalog
from cudaenv.catalog.cures import Cure, all_cures
from cudaenv.lock.cures import affects
from cudaenv.lock.model import Lock
from cudaenv.workflow.dead_ends import dead_ends

Cures = Mapping[str, Sequence[str]]
T_co = TypeVar("T_co", covariant=True)


class Treatment:
    """The cures tried on one source. Each is applied at most twice, so the loop ends."""

    def __init__(self) -> None:
        self.applied: list[str] = []
        self.tried: list[str] = []
        self._restored: set[str] = set()

    def advance(self, matching: Sequence[str]) -> list[str]:
        """Takes the cures whose symptoms the last build showed, and gives those that the next build gains."""
        if added := [cure for cure in matching if cure not in self.tried]:
            # One whose symptom is still there has not worked, and makes way.
            self.applied = [cure for cure in self.applied if cure not in matching or cure in self._restored]
            self.tried += added
        else:
            # Another fault may have kept its symptom alive, so it gets a second try with that one cured.
            added = [cure for cure in matching if cure not in self.applied]
            self._restored.update(added)
        self.applied += added
        return added


class Patient(Protocol[T_co]):
    """Whatever holds a lock and can build it. Cures go by the source's name, and add to the lock that first failed."""

    def relock(self, cures: Cures) -> None: ...

    def build(self) -> T_co: ...

    def keep_only(self, cures: Cures) -> None:
        """Called when the loop fails or is interrupted, with the cures of the sources that did verify."""


def cure(error: BuildError, lock: Lock, patient: Patient[T_co]) -> T_co:
    """Goes on from the `error` of building `lock`, until a build verifies or no new cure applies."""
    treatments: dict[str, Treatment] = {}
    proven: Cures = {}
    try:
        while _prescribe(error, lock, treatments):
            try:
                patient.relock(_applied(treatments))
            except (ConflictError, ExternalError) as refusal:
                raise _extended(error, [f"Its cure can't be locked. {refusal.message}"]) from None
            try:
                return patient.build()
            except BuildError as again:
                error = again
            if error.failed:
                proven = {name: ids for name, ids in _applied(treatments).items() if name not in error.failed}
        raise _extended(error, _tried(error, treatments) + dead_ends(error, lock)) from None
    except BaseException:
        if _applied(treatments):
            patient.keep_only(proven)
        raise


def _prescribe(error: BuildError, lock: Lock, treatments: dict[str, Treatment]) -> bool:
    """Whether any source gains a cure."""
    known = all_cures(Catalog())
    added = [
        (name, known[found])
        for name in error.failed
        for found in treatments.setdefault(name, Treatment()).advance(_matching(error, name, lock))
    ]
    for name, each in added:
        progress.note(f"Curing {name} with {each.id}: {_purpose(each)}. {each.caution}".strip())
    return bool(added)


def with_advice(error: BuildError, lock: Lock) -> BuildError:
    """For a command that doesn't cure: adds what `cudaenv create` could do, or why it couldn't."""
    offers = [
        f"`cudaenv create`, without --no-cure, tries to cure {name} with {', '.join(cures)}."
        for name in error.failed
        if (cures := _matching(error, name, lock))
    ]
    return _extended(error, dead_ends(error, lock) or offers)


def _applied(treatments: Mapping[str, Treatment]) -> Cures:
    return {name: tuple(each.applied) for name, each in treatments.items() if each.applied}


def _matching(error: BuildError, name: str, lock: Lock) -> list[str]:
    """Only a source that is built has a recipe to add to."""
    if not any(source.name == name and not source.is_wheel for source in lock.sources):
        return []
    seen = set(error.failed[name].get("breakages", ())) - set(lock.recipe(name).cures)
    return [cure.id for cure in all_cures(Catalog()).values() if cure.id in seen and affects(cure, lock.plan)]


def _purpose(cure: Cure) -> str:
    return cure.change or f"it needs {' and '.join((*cure.settings.conda, *cure.settings.requirements))}"


def _extended(error: BuildError, lines: Sequence[str]) -> BuildError:
    return BuildError(error.message, "\n".join(filter(None, [error.hint, *lines])), **error.details)


def _tried(error: BuildError, treatments: Mapping[str, Treatment]) -> list[str]:
    return [
        f"{name} still fails after {', '.join(each.tried)}, so the lock doesn't keep its cures."
        for name, each in treatments.items()
        if each.tried and name in error.failed
    ]
