"""A request read against the catalog: the GPUs, the packages and the values left to choose from."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any

from cudaenv.base.errors import InputError
from cudaenv.base.versions import key, series
from cudaenv.catalog import Catalog
from cudaenv.catalog.agreements import Agreements, Bound, NamedCuda
from cudaenv.catalog.gpus import find_gpu
from cudaenv.catalog.torch_parts import COMPANIONS
from cudaenv.request import Request, Wish, parse_wish
from cudaenv.resolve import pins
from cudaenv.resolve.plan import Plan
from cudaenv.resolve.wanted import Found, Identity, Lookup, holds


@cache
def agreements(catalog: Catalog) -> Agreements:
    return Agreements(catalog)


def steers(wish: Wish, catalog: Catalog) -> bool:
    """Whether the database has something to say of it."""
    if wish.name in ("torch", *COMPANIONS) or catalog.package(wish.name):
        return True
    known = agreements(catalog)
    return bool(known.cuda_in_name(wish.name, wish.extras) or known.torch_bounds(wish.name, wish.specifier))


class Problem:
    """`previous` is a plan to stay close to; `waived` names rules and remedies to go without.

    `found` is what locking has shown of the database's packages. `among` narrows the Pythons and gives their order.
    With a `date`, the torch of that day comes first.
    """

    def __init__(
        self,
        request: Request,
        catalog: Catalog,
        *,
        identities: Mapping[str, Identity] | None = None,
        previous: Plan | None = None,
        waived: frozenset[str] = frozenset(),
        pypi_only: bool = False,
        found: Mapping[str, Found] | None = None,
        among: Sequence[str] | None = None,
        date: str | None = None,
    ) -> None:
        self.request = request
        self.catalog = catalog
        self.identities = identities or {}
        self.previous = previous
        self.waived = waived
        self.pypi_only = pypi_only
        self.found = found or {}
        self.among = among
        self.date = date
        self.platform_name = request.platforms[0]
        self.platform = pins.platform_option(catalog, self.platform_name, request.glibc)
        if not request.gpu:
            raise InputError("No GPU was named, and this machine has none.", "Name one: --gpu rtx5090.")
        self.gpus = sorted(
            (find_gpu(name, catalog.architectures) for name in request.gpu), key=lambda gpu: key(gpu.target)
        )
        for gpu in self.gpus:
            if gpu.target.endswith("a") and not any(gpu.target in kit.targets.split() for kit in catalog.toolkits):
                raise InputError(f"There is no target {gpu.name}.", f"Use {gpu.name.removesuffix('a')}.")
        self.driver = pins.driver_version(request.driver)
        self.toolkits = pins.toolkit_options(catalog, request.cuda)
        self.compilers = self._compilers()

        lookup = Lookup(catalog, self.identities, self.found, previous)
        self.pythons, *self._other_pythons = self._python_groups(lookup)
        wishes = [wish for wish in request.wishes() if self._holds(wish)]
        required = [(wish, needed) for wish in wishes for needed in lookup.required_by(wish)]
        required = [(wish, needed) for wish, needed in required if self._holds(needed, wish.extras)]
        self.constraints = [wish for wish in map(parse_wish, request.constraint) if self._holds(wish)]
        requested = [wish for wish in wishes if wish.name != "torch"]
        self.packages = lookup.wanted(requested, [needed for _, needed in required], self.constraints)
        needers = {needed.name: lookup.name(wish) for wish, needed in required}
        named = {lookup.name(wish) for wish in wishes}
        self.needed_by = {
            wanted.name: needers.get(wanted.name, "another package")
            for wanted in self.packages
            if wanted.name not in named
        }
        self.torches = self._torches([wish for wish in wishes if wish.name == "torch"])

    @cached_property
    def torch_bounds(self) -> list[Bound]:
        """What the pins of packages that go with one torch ask of it."""
        pinned = [(name, wish.specifier) for name, wish, _, _ in self.packages if wish.specifier]
        return [bound for pin in pinned if (bound := agreements(self.catalog).torch_bounds(*pin))]

    @cached_property
    def named_cudas(self) -> list[tuple[Wish, NamedCuda]]:
        """The packages that work only with the CUDA in their name."""
        wishes = [wish for _, wish, _, _ in self.packages if "cu" in wish.text]
        named = [(wish, agreements(self.catalog).cuda_in_name(wish.name, wish.extras)) for wish in wishes]
        return [(wish, cuda) for wish, cuda in named if cuda and cuda.strict]

    def variant(self, request: Request | None = None, **changes: Any) -> "Problem":
        kept = ("identities", "previous", "waived", "pypi_only", "found", "among", "date")
        return Problem(request or self.request, self.catalog, **{name: getattr(self, name) for name in kept} | changes)

    def cases(self) -> Iterator["Problem"]:
        """Itself, and then one for each other set of Pythons under which markers ask for something else."""
        yield self
        for pythons in self._other_pythons:
            yield self.variant(among=pythons)

    def alone(self) -> "Problem":
        """Without its other cases."""
        return self.variant(among=self.pythons) if self._other_pythons else self

    def holds_for(self, wish: Wish, python: str, extras: Sequence[str] = ()) -> bool:
        asked = self.request.python or ""
        is_exact = asked.replace(".", "").isdecimal() and series(asked) == python
        return holds(wish, self.platform, asked if is_exact else python, extras)

    def _holds(self, wish: Wish, extras: Sequence[str] = ()) -> bool:
        return any(self.holds_for(wish, python, extras) for python in self.pythons)

    def _python_groups(self, lookup: Lookup) -> list[list[str]]:
        options = pins.python_options(self.catalog, self.request.python)
        options = [python for python in self.among or () if python in options] or options
        wishes = [*self.request.wishes(), *map(parse_wish, self.request.constraint)]
        steering = [
            (wish, wish.extras) for wish in wishes if wish.marker and (wish.has_source or steers(wish, self.catalog))
        ]
        steering += [(needed, wish.extras) for wish in wishes for needed in lookup.required_by(wish) if needed.marker]
        groups: dict[tuple[bool, ...], list[str]] = {}
        for python in options:
            truths = tuple(self.holds_for(wish, python, extras) for wish, extras in steering)
            groups.setdefault(truths, []).append(python)
        return sorted(groups.values(), key=lambda group: not self.previous or self.previous.python not in group)

    def _compilers(self) -> list[str]:
        if self.platform.compiler == "gcc":
            if self.request.msvc:
                raise InputError(f"--msvc doesn't apply to {self.platform_name}.", "Add --platform win-64, or drop it.")
            return pins.gcc_options(self.catalog, self.request.gcc)
        if self.request.gcc:
            raise InputError(f"--gcc doesn't apply to {self.platform_name}, where nvcc needs MSVC.", "Use --msvc.")
        return pins.msvc_options(self.catalog, self.request.msvc)

    def _torches(self, wishes: list[Wish]) -> list[pins.TorchOption | None]:
        if any(wish.has_source for wish in wishes):
            raise InputError("torch can't come from a URL or a path.", "Use --torch, and --torch-index for a mirror.")
        if self.request.torch == "none":
            if wishes:
                raise InputError("torch is among the packages, but --torch is none.", "Drop one of the two.")
            return [None]
        bounds = [wish.specifier for wish in (*wishes, *self.constraints) if wish.name == "torch"]
        given = [pin for pin in (self.request.torch, *bounds) if pin]
        return list(pins.torch_options(self.catalog, self.platform_name, given))
