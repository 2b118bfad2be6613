"""Plans for a request together with its declared pins, as far as that needs no network."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from msgspec.structs import replace

from cudaenv.base.errors import CudaenvError
from cudaenv.catalog import Catalog
from cudaenv.catalog.agreements import Bound
from cudaenv.lock.model import Lock
from cudaenv.lock.relaxed import (
    as_decided,
    is_project_of_repository,
    refuse_moves,
    sourceless,
    with_reasons,
    with_strangers,
)
from cudaenv.request import Declared, Request, parse_wish
from cudaenv.resolve import Found, Identity, Plan, Problem, Resolution, resolve
from cudaenv.resolve.movable import movable_pins, with_texts
from cudaenv.resolve.moves import Move, moves
from cudaenv.resolve.moving import Mover


class Planner:
    """`bounds` are what the locked packages have turned out to need of those that the plan chooses."""

    def __init__(
        self,
        request: Request,
        catalog: Catalog,
        declared: Declared,
        previous: Plan | None,
        *,
        pypi_only: bool,
        waived: frozenset[str] = frozenset(),
    ) -> None:
        self.request, self.catalog, self.declared = request, catalog, declared
        self.context = {"previous": previous, "pypi_only": pypi_only, "waived": waived, "date": declared.date}
        self.bounds: list[Bound] = []
        self.identities: dict[str, Identity] = {}
        self.identify({})

    def identify(self, identities: Mapping[str, Identity]) -> None:
        """Takes in what the paths and URLs hold. A declared pin gives way to a source of the same name."""
        paths = {wish.text: wish.path for wish in self.request.wishes()}
        self.identities = {
            text: identity._replace(requires=()) if is_project_of_repository(paths[text], self.declared) else identity
            for text, identity in identities.items()
        }
        sources = [wish for wish in self.request.wishes() if wish.has_source]
        supplied = {identities[wish.text].name if wish.text in identities else wish.name for wish in sources}
        supplied |= {wish.name for each in identities.values() for wish in map(parse_wish, each.requires) if wish.url}
        pins = movable_pins(self.request, self.declared.origins)
        # The user's own constraint holds, though the repository names that package too.
        theirs = {
            wish.name for wish in map(parse_wish, (*self.declared.request.pkg, *self.declared.request.constraint))
        }
        own = [text for text in self.request.constraint if text not in self.declared.request.constraint]
        pins = [pin for pin in pins if not (pin.field == "constraint" and pin.text in own and pin.name in theirs)]
        replaced = [pin for pin in pins if pin.field == "pkg" and pin.name in supplied]
        self.left_out = list(sourceless((pin for pin in pins if pin not in replaced), self.catalog, self.declared))
        self._dropped = [*replaced, *(move.pin for move in self.left_out)]
        self.pins = [pin for pin in pins if pin not in self._dropped]

    def mover(
        self, found: Mapping[str, Found] | None = None, python_cost: Callable[[Problem, str], int] = lambda _, __: 0
    ) -> Mover:
        request = with_texts(self.request, dict.fromkeys(self._dropped))
        request = request.replace(constraint=(*request.constraint, *(b.name + b.specifier for b in self.bounds)))
        return Mover(
            request, self.catalog, self.pins, python_cost, identities=self.identities, found=found, **self.context
        )

    def check(self) -> None:
        """Refuses an impossible request before anything is fetched."""
        if self.request.keep_pins:
            self.plan(is_final=False)
        else:
            next(self.mover().alternatives())

    def plan(self, *, is_final: bool = True) -> tuple[Resolution, list[Move]]:
        mover = self.mover()
        nearest = next(mover.alternatives())
        resolution = resolve(nearest.problem)
        moved = [*moves(mover, nearest, resolution.plan), *(self.left_out if is_final else ())]
        refuse_moves(self.request, moved)
        unread = {
            name
            for name, wish, _, _ in nearest.problem.packages
            if name not in self.declared.origins or wish.has_source
        }
        return with_strangers(with_reasons(resolution, self.pins, moved), unread if is_final else ()), moved


def explain_lock(lock: Lock, request: Request, catalog: Catalog) -> Resolution:
    """The reasons for a lock's plan, as far as today's database still gives that plan."""
    with suppress(CudaenvError):
        declared = lock.declared or Declared()
        resolution, _ = Planner(request, catalog, declared, lock.plan, pypi_only=False).plan(is_final=False)
        if resolution.plan.summary == lock.plan.summary:
            reasons = dict.fromkeys((package.name for package in lock.plan.packages), "as locked")
            return as_decided(replace(resolution, plan=lock.plan, reasons=reasons | resolution.reasons), "as locked")
    reasons = dict.fromkeys(("torch", "cuda", "compiler", "cccl", "python", "min_driver"), "as locked")
    said = () if lock.relaxed else ("Today's database would choose otherwise; `cudaenv lock --upgrade` follows it.",)
    return Resolution(lock.plan, lock.request.gpu, "inferred", reasons, said)
