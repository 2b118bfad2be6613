"""Asks the resolver for one plan, again and again until every sdist is read and all that it needs is in the answer."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from cudaenv.base.errors import InputError
from cudaenv.base.versions import span
from cudaenv.catalog.agreements import Bound
from cudaenv.catalog.torch_parts import COMPANIONS, comes_with_torch
from cudaenv.fetch import uv
from cudaenv.lock.agreement import broken
from cudaenv.lock.building import Building
from cudaenv.lock.compile import Question, UnsatisfiableError, without_url
from cudaenv.lock.dating import releases_of_the_day
from cudaenv.lock.demands import check_python
from cudaenv.lock.entries import best_entry
from cudaenv.lock.model import Source
from cudaenv.lock.shortfall import BetterSetError
from cudaenv.lock.supply import Supply
from cudaenv.lock.torch_terms import TorchTerms
from cudaenv.request import parse_wish
from cudaenv.resolve import Plan, Problem
from cudaenv.resolve.wanted import exact_version, holds, joined

MAX_ROUNDS = 60
_UNREADABLE_SDIST = re.compile(r"Failed to (?:download and )?build `([\w.-]+)==([^`]+)`")


class Terms(NamedTuple):
    """How declared pins are put. `texts` replaces or drops requirements; those in `lowest` take the lowest release."""

    texts: Mapping[str, str | None] = {}
    lowest: Sequence[str] = ()
    only_binary: Sequence[str] = ()
    preferences: Mapping[str, str] = {}


class Answer(NamedTuple):
    packages: list[dict[str, Any]]
    sources: list[Source]

    @property
    def versions(self) -> dict[str, str]:
        return {package["name"]: package["version"] for package in self.packages}


class Settler:
    """`python` is the interpreter's full version, and `tools` are the recipes' requirements.

    While it `is_choosy`, it gives the plan up for one that suits the packages better.
    """

    def __init__(
        self, supply: Supply, problem: Problem, plan: Plan, python: str, tools: Sequence[str], is_choosy: bool
    ) -> None:
        self.supply, self.problem, self.plan, self.python, self.tools = supply, problem, plan, python, tools
        self.is_choosy = is_choosy
        self.torch = TorchTerms(supply, problem, plan)
        self.building = Building(supply, problem, plan, python, is_choosy)
        self.pinned = self.building.requested_sources()
        self.built: list[Source] = []
        self.agreed: set[Bound] = set()
        self.waived: set[str] = set()
        self.dated: dict[str, str] = {}
        self._looked_up: set[str] = set()
        self.torches_tried = [plan.torch.version] if plan.torch else []

    def answer(self, terms: Terms, *, may_choose_torch: bool = False) -> Answer:
        is_open = may_choose_torch and self.is_choosy and bool(self.torch.choices)
        if is_open and self.supply.declared.date:
            # The releases of an earlier day are wanted, so none is walked back, and torch gives way only to pins.
            with suppress(UnsatisfiableError):
                return self._settle(terms, False)
        return self._settle(terms, is_open)

    def _settle(self, terms: Terms, is_open: bool) -> Answer:
        self.torches_tried = self.torch.choices if is_open else [self.plan.torch.version] if self.plan.torch else []
        wishes = [parse_wish(text) for text in self._requirements(terms)]
        self._date({wish.name: wish.specifier for wish in sorted(wishes, key=lambda wish: bool(wish.specifier))})
        self.building.read_ahead(wishes)
        for _ in range(MAX_ROUNDS):
            try:
                packages = self.supply.ask(self._question(terms, is_open), self.problem, self.plan.python)
            except UnsatisfiableError as error:
                if self._learns_from(str(error), is_open):
                    continue
                raise
            versions = Answer(packages, []).versions
            if is_open and not self._keeps_torch(terms, versions):
                is_open, self.torches_tried = False, [self.plan.torch.version] if self.plan.torch else []
            elif not (self._date(dict.fromkeys(versions, ""), versions) or self._needs_more(packages)):
                for source in (*self.pinned, *self.built):
                    if not self.supply.is_declared(source):
                        check_python(source, self.plan, self.python)
                return Answer(packages, self.pinned + self.built)
        raise UnsatisfiableError(f"error: more than {MAX_ROUNDS} sdists had to be read")

    def imposed(self) -> dict[str, str]:
        """The bounds that the user didn't write, each with the clause that says whose it is."""
        clauses = {text: f"this set needs {text}" for text in self.tools}
        for source in (*self.pinned, *self.built):
            for text in map(without_url, source.build_requires):
                clauses[text] = f"{source.name} needs {text} to build, in the environment that it runs in"
        clauses = {text: clause for text, clause in clauses.items() if parse_wish(text).specifier}
        if self.torches_tried:
            clauses["torch"] = f"the GPU and the request allow torch {span(self.torches_tried)}"
        return clauses | {bound.name + bound.specifier: bound.reason for bound in self.agreed}

    def waive_agreements(self, output: str) -> bool:
        """A pin of the user's own wins over the database's bound, and the lock then carries a warning."""
        names = {bound.name for bound in self.agreed if uv.mentions(output, bound.name)}
        self.waived |= names
        self.agreed = {bound for bound in self.agreed if bound.name not in names}
        return bool(names)

    def _does_as_well(self, terms: Terms, versions: dict[str, str]) -> bool:
        """Whether the planned torch allows releases as new. uv may give one up that nothing rules out."""
        requested = {name for name, wish, _, _ in self.problem.packages if not wish.has_source} - set(COMPANIONS)
        floors = [f"{name}>={versions[name].partition('+')[0]}" for name in sorted(requested) if name in versions]
        question = self._question(terms, False)
        try:
            self.supply.ask(
                question._replace(constraints=question.constraints + floors), self.problem, self.plan.python
            )
        except UnsatisfiableError:
            return False
        return True

    def _keeps_torch(self, terms: Terms, versions: dict[str, str]) -> bool:
        chosen = versions["torch"].partition("+")[0]
        is_other = self.plan.torch and chosen != self.plan.torch.version and chosen in self.torch.choices
        if is_other and not self._does_as_well(terms, versions):
            raise BetterSetError(
                f"the packages ask for torch {chosen}",
                lambda other: bool(other.torch and other.torch.version != chosen),
                of_packages=True,
            )
        return self.torch.is_as_planned(versions)

    def _date(self, asked: Mapping[str, str], versions: Mapping[str, str] | None = None) -> bool:
        """True if `versions` has another release of some package than its day's."""
        news = {name: bounds for name, bounds in asked.items() if name not in self._looked_up}
        self._looked_up |= set(news)
        self.dated |= (found := releases_of_the_day(self.supply, self.problem, self.plan, news))
        return any(versions[name] != version for name, version in found.items()) if versions else False

    def _needs_more(self, packages: list[dict[str, Any]]) -> bool:
        versions = Answer(packages, []).versions
        # The plan has chosen these, so the locker takes up a bound on one.
        planned = {source.name for source in self.pinned} | {each.name for each in self.plan.packages if each.known}
        settled = planned | self.waived | {"torch"}
        bounds = {bound for bound in broken(versions, self.pinned, self.problem.catalog) if bound.name not in settled}
        if bounds - self.agreed:
            self.agreed |= bounds
            return True
        unbuilt = [
            package["name"]
            for package in packages
            if package["name"] in self.building.no_binary or not best_entry(package, self.plan, self.problem.platform)
        ]
        if [name for name in unbuilt if self.building.avoids(name, versions[name])]:
            return True
        before, self.built = self.built, [self.building.read(name, versions[name]) for name in unbuilt]
        return self.torch.redirect_strays(versions) or self.built != before

    def _learns_from(self, output: str, is_open: bool) -> bool:
        """Whether it is worth asking again. Raises for a failure that is no clash of versions."""
        if (found := _UNREADABLE_SDIST.search(output)) and (found[1], found[2]) not in self.supply.readable:
            if not self.building.avoids(found[1], found[2]):
                self.building.read(found[1], found[2])
            return True
        if uv.is_outside_failure(output):
            of_torch = bool(self.plan.torch and self.torch.is_from_pytorch and f"/{self.plan.torch.tag}" in output)
            raise uv.outside_failure(output, self.supply.network, of_torch)
        if "No solution found" not in output:
            raise InputError(f"Can't resolve the packages: {uv.explanation(output)}", "Check the package named there.")
        return not is_open and self.torch.redirect_missing(output)

    def _requirements(self, terms: Terms) -> list[str]:
        # torch warns at every import without NumPy.
        texts = [
            *self.problem.catalog.platforms.build_requirements,
            *self.tools,
            *(["numpy"] if self.plan.torch else []),
        ]
        for name, wish, _, _ in self.problem.packages:
            if not holds(wish, self.problem.platform, self.python):
                continue
            planned = self.plan.package(name)
            chosen = f"=={planned.version}" if planned and planned.version and name not in COMPANIONS else ""
            # uv takes a yanked release only for a pin of one clause.
            specifier = wish.specifier if exact_version(wish.specifier) else joined(wish.specifier, chosen)
            specifier = "" if wish.has_source else specifier
            specifier = re.sub(r"\+\w+", "", specifier) if name in COMPANIONS else specifier
            extras = f"[{','.join(wish.extras)}]" if wish.extras else ""
            texts.append(terms.texts.get(wish.text, f"{name}{extras}{specifier}") or "")
        texts += [source.name for source in self.pinned]
        supplied = {"torch", *self.problem.platform.packages}
        for source in (*self.pinned, *self.built):
            needs = [text for text in source.build_requires if parse_wish(text).name not in supplied]
            moved = terms.texts if self.supply.is_declared(source) else {}
            texts += [moved.get(text, without_url(text)) or "" for text in needs]
        return sorted({*texts, *terms.lowest} - {""})

    def _question(self, terms: Terms, is_open: bool) -> Question:
        # uv decides in this order, so the packages get their newest releases, and torch and the tools give way.
        tools = ("numpy", *self.problem.catalog.platforms.build_requirements)
        requested = {name for name, *_ in self.problem.packages} - {*tools, *COMPANIONS}
        requirements = self._requirements(terms)
        first = [text for text in requirements if parse_wish(text).name in requested or text in terms.lowest]
        last = [text for text in requirements if text not in first]
        own = [terms.texts.get(wish.text, wish.text) for wish in self.problem.constraints if wish.name != "torch"]
        agreed = sorted(bound.name + bound.specifier for bound in self.agreed)
        left_out = {parse_wish(text).name for text, new in terms.texts.items() if new is None}
        return Question(
            requirements=[*first, *self.torch.requirements(is_open), *last],
            constraints=[*self.torch.constraints(is_open), *filter(None, own), *agreed],
            target=uv.target_args(self.problem.platform, self.python),
            pinned=[self._as_stub(source, left_out) for source in self.pinned],
            readable=list(self.supply.readable.values()),
            no_binary=self.building.no_binary,
            from_torch_index=self.torch.index(is_open),
            preferences={**self.dated, **terms.preferences, **self.supply.preferences, **self.torch.preferences()},
            lowest=terms.lowest,
            only_binary=sorted({*terms.only_binary, *self.building.only_binary} - set(self.building.no_binary)),
        )

    def _as_stub(self, source: Source, left_out: set[str]) -> Source:
        """The bounds of the repository's own projects are among the declared pins, where they can move."""
        if not self.supply.is_declared(source):
            return source
        catalog, requires = self.problem.catalog, []
        decided = {*self.supply.declared.origins, *catalog.platforms.build_requirements}
        decided |= {name for name, *_ in self.problem.packages}
        for requirement in map(Requirement, source.requires):
            name = canonicalize_name(requirement.name)
            if name in decided or comes_with_torch(name):
                requirement.specifier = SpecifierSet()
            facts = catalog.package(name)
            is_absent = facts and facts.origin == "user" and all(other.name != name for other in self.pinned)
            requires += [] if name in left_out or name in self.supply.dropped or is_absent else [str(requirement)]
        return replace(source, requires=tuple(requires), requires_python=None)
