"""Enumerates the sets of versions that obey the rules, best first."""

from collections.abc import Iterable, Iterator
from itertools import chain, product
from typing import NamedTuple

from cudaenv.base.versions import key
from cudaenv.catalog.model import Record, Toolkit
from cudaenv.resolve.pins import TorchOption
from cudaenv.resolve.problem import Problem
from cudaenv.resolve.rules import (
    Candidate,
    Stage,
    applies,
    compile_targets,
    prohibitions,
    stage_of,
    toolchain_rules,
)
from cudaenv.resolve.wanted import Wanted

_Pair = tuple[TorchOption | None, Toolkit]
_Versions = tuple[tuple[str | None, ...], ...]


class Solution(NamedTuple):
    """`versions` follows the order of the problem's packages."""

    candidate: Candidate
    versions: tuple[str | None, ...]


def records_of(problem: Problem, wanted: Wanted) -> list[Record]:
    """Records are of a package's own releases, so they say nothing of a fork or a checkout."""
    records = [] if wanted.wish.has_source else problem.catalog.records(wanted.name)
    # A failed build in merged units says nothing of the plain build that users then get.
    records = [record for record in records if not (record.merged and record.result == "failed")]
    return [record for record in records if record.platform == problem.platform_name and record.is_of_release]


def matching_records(problem: Problem, solution: Solution) -> list[list[Record]]:
    """For each package, the records of exactly this set, whatever GPU they were for."""
    torch, toolkit, compiler, python = solution.candidate
    chosen = (*_torch_key(torch), toolkit.version, compiler, python)
    return [
        [record for record in records_of(problem, wanted) if record.version == version and _set_of(record) == chosen]
        for wanted, version in zip(problem.packages, solution.versions, strict=True)
    ]


def _set_of(record: Record) -> tuple[str | None, str | None, str, str, str]:
    return (record.torch, record.torch_cuda, record.cuda, record.compiler, record.python)


def _torch_key(torch: TorchOption | None) -> tuple[str | None, str | None]:
    return (torch.version, torch.build.cuda) if torch else (None, None)


class Search:
    """Lazy, and it applies each rule as early as it can, so the usual request looks at a handful of sets."""

    def __init__(self, problem: Problem, ignored: frozenset[str] = frozenset()) -> None:
        self.problem = problem
        self.ignored = ignored | problem.waived
        rules = [rule for rule in toolchain_rules(problem) if rule.id not in self.ignored]
        self.rules = {stage: [rule for rule in rules if rule.stage == stage] for stage in Stage}
        blank = Candidate(None, problem.toolkits[0], "", "")
        self.toolkits = [kit for kit in problem.toolkits if self._obeys(Stage.TOOLKIT, blank._replace(toolkit=kit))]
        torches = [torch for torch in problem.torches if self._obeys(Stage.TORCH, blank._replace(torch=torch))]
        if problem.date and not problem.previous:
            later = [torch for torch in torches if _release_day(torch) > problem.date]
            torches = [torch for torch in torches if torch not in later] + sorted(later, key=_release_day)
        self.torches = sorted(torches, key=_torch_rank)

    def solutions(self) -> Iterator[Solution]:
        seen = set()
        failed_before = []
        for solution in self._with_repeats():
            torch, toolkit, compiler, python = solution.candidate
            identity = (_torch_key(torch), toolkit.version, compiler, python, solution.versions)
            if identity in seen:
                continue
            seen.add(identity)
            results = [{record.result for record in found} for found in matching_records(self.problem, solution)]
            if {"failed"} in results:
                failed_before.append(solution)
            else:
                yield solution
        yield from failed_before

    def is_solvable(self) -> bool:
        """Ranks nothing, which is most of the cost when there is no solution."""
        return any(self._complete(product(self.torches, self.toolkits), self._all_versions()))

    def torch_versions(self, python: str) -> set[str]:
        """Those that some set with this Python has."""
        versions = self._all_versions()
        return {
            torch.version
            for torch in self.torches
            if torch and any(self._complete(product([torch], self.toolkits), versions, None, [python]))
        }

    def example(self) -> Solution | None:
        """The best solution by the rules alone."""
        return next(self._complete(self._pairs(), self._all_versions()), None)

    def _all_versions(self) -> _Versions:
        return tuple(wanted.versions for wanted in self.problem.packages)

    def _with_repeats(self) -> Iterator[Solution]:
        every = self._all_versions()
        # An older torch is a smaller price than an older release of the package that was asked for.
        for versions in dict.fromkeys([tuple(options[:1] for options in every), every]):
            yield from self._complete(self._pairs_near_previous(), versions)
            yield from self._recorded(versions)
            yield from self._complete(self._pairs(), versions)

    def _pairs_near_previous(self) -> Iterator[_Pair]:
        if not (previous := self.problem.previous):
            return
        earlier = (previous.torch.version, previous.torch.cuda) if previous.torch else (None, None)
        torches = [torch for torch in self.torches if _torch_key(torch) == earlier]
        toolkits = [toolkit for toolkit in self.toolkits if toolkit.version == previous.cuda]
        yield from ((torch, toolkit) for torch in torches for toolkit in toolkits)
        for torch, toolkit in self._pairs():
            if torch and (torch.version == earlier[0] or toolkit.version == torch.build.cuda == previous.cuda):
                yield torch, toolkit

    def _recorded(self, versions: _Versions) -> Iterator[Solution]:
        problem = self.problem
        successes: dict[tuple[str | None, str | None, str, str, str], dict[str, bool]] = {}
        for wanted, allowed in zip(problem.packages, versions, strict=True):
            for record in records_of(problem, wanted):
                if record.result != "failed" and record.version in allowed:
                    ran = successes.setdefault(_set_of(record), {})
                    ran[wanted.name] = ran.get(wanted.name, False) or record.result == "ran"
        torches = {_torch_key(torch): (rank, torch) for rank, torch in enumerate(self.torches)}
        toolkits = {toolkit.version: toolkit for toolkit in self.toolkits}
        ranked = []
        for (version, build, cuda, compiler, python), ran in successes.items():
            if (
                (version, build) in torches
                and cuda in toolkits
                and compiler in problem.compilers
                and python in problem.pythons
            ):
                rank, torch = torches[version, build]
                if self._is_native(torch, toolkits[cuda]):
                    order = (-len(ran), -sum(ran.values()), cuda != build, rank, compiler, python, cuda)
                    ranked.append((order, Candidate(torch, toolkits[cuda], compiler, python)))
        for _, (torch, toolkit, compiler, python) in sorted(ranked, key=lambda entry: entry[0]):
            yield from self._complete([(torch, toolkit)], versions, [compiler], [python])

    def _pairs(self) -> Iterator[_Pair]:
        """Targets made for the GPU come first, then nvcc equal to torch's CUDA, then the torch order."""
        by_version = {toolkit.version: toolkit for toolkit in self.toolkits}
        equal: Iterable[_Pair] = (
            (torch, by_version[torch.build.cuda]) for torch in self.torches if torch and torch.build.cuda in by_version
        )
        unequal = (
            (torch, toolkit)
            for torch in self.torches
            for toolkit in sorted(self.toolkits, key=lambda toolkit: self._toolkit_rank(torch, toolkit))
            if not torch or toolkit.version != torch.build.cuda
        )
        borrowed = []
        for pair in chain(equal, unequal):
            if self._is_native(*pair):
                yield pair
            else:
                borrowed.append(pair)
        yield from borrowed

    def _toolkit_rank(self, torch: TorchOption | None, toolkit: Toolkit) -> tuple[bool, float]:
        # With no torch, follow the one that PyPI serves: the toolkits beyond it need drivers few people have.
        builds = (build for release in self.problem.catalog.torch_releases for build in release.builds if build.pypi)
        gap = _position(toolkit.version) - _position((torch.build if torch else next(builds)).cuda)
        return (gap < 0 if torch else gap > 0, abs(gap))

    def _is_native(self, torch: TorchOption | None, toolkit: Toolkit) -> bool:
        return compile_targets(self.problem, torch, toolkit) == [gpu.target for gpu in self.problem.gpus]

    def _complete(
        self,
        pairs: Iterable[_Pair],
        versions: _Versions,
        compilers: list[str] | None = None,
        pythons: list[str] | None = None,
    ) -> Iterator[Solution]:
        previous = self.problem.previous
        pythons = pythons or sorted(self.problem.pythons, key=lambda python: not previous or python != previous.python)
        for torch, toolkit in pairs:
            pair = Candidate(torch, toolkit, "", "")
            if (for_pair := self._narrow(Stage.PAIR, pair, versions)) is None:
                continue
            for compiler in compilers or self._compilers(toolkit):
                with_compiler = pair._replace(compiler=compiler)
                if (for_compiler := self._narrow(Stage.COMPILER, with_compiler, for_pair)) is None:
                    continue
                for python in pythons:
                    candidate = with_compiler._replace(python=python)
                    if (left := self._narrow(Stage.PYTHON, candidate, for_compiler)) is not None:
                        yield Solution(candidate, tuple(options[0] for options in left))

    def _compilers(self, toolkit: Toolkit) -> list[str]:
        earlier = self.problem.previous and self.problem.previous.compiler.version
        packaged = self.problem.platform.compiler == "gcc" and toolkit.packaged_max_gcc
        return sorted(
            self.problem.compilers,
            key=lambda version: (bool(packaged and key(version) > key(packaged)), version != earlier),
        )

    def _obeys(self, stage: Stage, candidate: Candidate) -> bool:
        return not any(rule.breach(self.problem, candidate) for rule in self.rules[stage])

    def _narrow(self, stage: Stage, candidate: Candidate, versions: _Versions) -> _Versions | None:
        """The package versions that this much of a candidate still allows, or None if it is a dead end."""
        if not self._obeys(stage, candidate):
            return None
        narrowed = []
        for wanted, options in zip(self.problem.packages, versions, strict=True):
            for fact in prohibitions(wanted):
                if stage_of(fact.when) == stage and fact.id not in self.ignored:
                    options = tuple(v for v in options if not applies(fact.when, self.problem, candidate, v))
            if not options:
                return None
            narrowed.append(options)
        return tuple(narrowed)


def _torch_rank(torch: TorchOption | None) -> tuple[bool, bool]:
    return (not torch.on_pypi, torch.release.confidence in ("inferred", "reported")) if torch else (False, False)


def _release_day(torch: TorchOption | None) -> str:
    return (torch.release.released or "") if torch else ""


def _position(cuda: str) -> float:
    return key(cuda)[0] + key(cuda)[1] / 100
