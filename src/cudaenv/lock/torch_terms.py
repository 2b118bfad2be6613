"""How torch and its companions are put to the resolver: pinned to the plan's build, or open to the packages' choice."""

from functools import cached_property

from cudaenv.base.versions import key, matches
from cudaenv.catalog.torch_parts import COMPANIONS, ON_TORCH_INDEX
from cudaenv.fetch import uv
from cudaenv.lock.supply import Supply
from cudaenv.resolve import Plan, Problem
from cudaenv.resolve.search import Search


class TorchTerms:
    """`redirected` are sought on torch's own index too. uv does that only for direct requirements."""

    def __init__(self, supply: Supply, problem: Problem, plan: Plan) -> None:
        self.supply, self.problem, self.plan, self.torch = supply, problem, plan, plan.torch
        self.known = {
            version: companions
            for release in problem.catalog.torch_releases
            for version, companions in release.versions.items()
        }
        self.companions = self.known[plan.torch.version] if plan.torch else {}
        self.is_from_pytorch = bool(plan.torch and plan.torch.index == "pytorch")
        self.redirected: set[str] = set()

    @cached_property
    def choices(self) -> list[str]:
        """The releases that the packages may choose among. PyPI's builds stand for all of them."""
        if not self.torch or not self.problem.packages:
            return []
        versions = sorted(Search(self.problem).torch_versions(self.plan.python), key=key)
        shelf = self.supply.shelf(self.problem)
        if len(versions) < 2 or not shelf.newest("torch", f"==={self.torch.version}", self.plan.python):
            return []
        return versions

    def requirements(self, is_open: bool) -> list[str]:
        if not self.torch:
            return []
        if is_open:
            first, *_, last = self.choices
            bounds = f">={first},<={last}"
            gaps = [f"!={each}" for each in self.known if matches(each, bounds) and each not in self.choices]
            return [f"torch{','.join([bounds, *gaps])}"]
        # `===`, because `==` would also take a local build such as +cpu from an extra index.
        exact = f"=={self.torch.version}+{self.torch.tag}" if self.is_from_pytorch else f"==={self.torch.version}"
        return [f"torch{exact}", *sorted(self.redirected)]

    def constraints(self, is_open: bool) -> list[str]:
        pins = [] if is_open else [name + matching for name, matching in self.companions.items()]
        return pins if self.is_from_pytorch else [pin.replace("==", "===") for pin in pins]

    def preferences(self) -> dict[str, str]:
        exact = {name: pin.removeprefix("==") for name, pin in self.companions.items() if pin.startswith("==")}
        return {"torch": self.torch.version, **exact} if self.torch else {}

    def index(self, is_open: bool) -> tuple[str, list[str]] | None:
        """The one index that they come from, where there is more than one that has them."""
        network, http = self.supply.network, self.supply.finder.http
        names = sorted({"torch", *COMPANIONS, *self.redirected})
        if self.torch and self.is_from_pytorch and not is_open:
            return network.torch_index_url(self.torch.tag), names
        if self.torch and network.pypi.extra_urls and not network.offline:
            main = http.index_urls()[-1]
            return (main, names) if http.files("torch", [main]) else None
        return None

    def is_as_planned(self, versions: dict[str, str]) -> bool:
        """Whether an answer with torch left open is the one that pinning it would give."""
        companions = [(versions[name], pin) for name, pin in self.companions.items() if name in versions]
        return bool(self.torch and not self.is_from_pytorch and versions["torch"] == self.torch.version) and all(
            "+" not in version and matches(version, pin) for version, pin in companions
        )

    def redirect_strays(self, versions: dict[str, str]) -> bool:
        """A companion that only another package requires came from PyPI. True if the question has changed."""
        strays = {name for name in COMPANIONS if self.is_from_pytorch and "+" not in versions.get(name, "+")}
        return self._redirect(strays)

    def redirect_missing(self, output: str) -> bool:
        """PyPI has no triton for older Arm builds, and an extra index may hide a companion."""
        if self.is_from_pytorch:
            lacking = any(words in output for words in ("no wheels", "no version", "was not found"))
            return lacking and self._redirect({name for name in ON_TORCH_INDEX if uv.mentions(output, name)})
        return bool(self.index(False)) and self._redirect({name for name in COMPANIONS if uv.mentions(output, name)})

    def _redirect(self, names: set[str]) -> bool:
        is_news = not names <= self.redirected
        self.redirected |= names
        return is_news
