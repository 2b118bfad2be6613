"""Chooses the Python packages for a plan: one wheel for each, or a source to build."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cudaenv.base.errors import ExternalError, InputError
from cudaenv.catalog.torch_parts import COMPANIONS, ON_TORCH_INDEX
from cudaenv.fetch import uv
from cudaenv.fetch.failures import INDEX_HINT
from cudaenv.lock.clash import sentence
from cudaenv.lock.compile import UnsatisfiableError
from cudaenv.lock.demands import in_build_order
from cudaenv.lock.entries import locked_wheel
from cudaenv.lock.loosening import Loosener
from cudaenv.lock.model import Source, Wheel
from cudaenv.lock.settling import Settler
from cudaenv.lock.shortfall import ShortfallError, UnplannedError
from cudaenv.lock.sources import no_such_release
from cudaenv.lock.supply import Supply
from cudaenv.request import parse_wish
from cudaenv.resolve import Found, Plan, Problem
from cudaenv.resolve.movable import Pin
from cudaenv.resolve.moves import Move
from cudaenv.resolve.wanted import holds


class Chosen(NamedTuple):
    wheels: tuple[Wheel, ...]
    sources: tuple[Source, ...]
    moves: list[Move]


class WheelSolver:
    """`pins` are the declared pins that the problem still has as they were written."""

    def __init__(self, supply: Supply, problem: Problem, pins: Sequence[Pin], is_choosy: bool) -> None:
        self.supply = supply
        self.problem = problem
        self.pins = pins
        self.is_choosy = is_choosy

    def solve(self, plan: Plan, python: str, tools: Sequence[str] = ()) -> Chosen:
        """`python` is the interpreter's full version, and `tools` are the recipes' requirements."""
        settler = Settler(self.supply, self.problem, plan, python, tools, self.is_choosy)
        is_own_python = any(pin.field == "python" and re.fullmatch(r"[\d.]+", pin.text) for pin in self.pins)
        try:
            answer, moves = Loosener(settler, self._for_the_index(settler), is_own_python).solve()
        except UnsatisfiableError as error:
            if self._check_names(str(error)):
                return self.solve(plan, python, tools)
            raise self._shortfall(settler, uv.explanation(str(error), limit=None)) from None
        built = {source.name for source in answer.sources}
        from_torch = {"torch", *COMPANIONS, *settler.torch.redirected} if settler.torch.is_from_pytorch else set()
        wheels = [
            locked_wheel(package, plan, self.problem.platform, self.supply.finder.http, package["name"] in from_torch)
            for package in sorted(answer.packages, key=lambda package: package["name"])
            if package["name"] not in built
        ]
        return Chosen(tuple(filter(None, wheels)), in_build_order(answer.sources), moves)

    def _for_the_index(self, settler: Settler) -> list[Pin]:
        """The pins that the plan hasn't decided, and the build requirements of the repository's own projects."""
        pins = [pin for pin in self.pins if pin.field in ("pkg", "constraint")]
        for source in filter(self.supply.is_declared, settler.pinned):
            wishes = [wish for wish in map(parse_wish, source.build_requires) if wish.specifier]
            pins += [Pin("build", wish.name, wish.text, str(source.path)) for wish in wishes]
        decided = {"torch", *COMPANIONS, *(source.name for source in settler.pinned)}
        decided |= {package.name for package in settler.plan.packages if package.known and package.version}
        return [
            pin
            for pin in pins
            if pin.name not in decided
            and not (pin.field == "build" and pin.name in self.problem.platform.packages)
            and holds(parse_wish(pin.text), self.problem.platform, settler.python)
        ]

    def _check_names(self, output: str) -> bool:
        """Refuse a name or version that doesn't exist. True if a package turns out to need its tag built."""
        problem, shelf, tag_only = self.problem, self.supply.shelf(self.problem), self.supply.tag_only
        before = len(tag_only)
        for name in (*problem.catalog.platforms.build_requirements, "numpy"):
            if f"Because {name} was not found" in output:
                raise ExternalError(f"The package index lacks common packages: {uv.explanation(output)}", INDEX_HINT)
        for name, wish, _, _ in problem.packages:
            if wish.has_source or name in COMPANIONS or not uv.mentions(output, name):
                continue
            versions = [file.version for file in self.supply.finder.releases(name) if file.version]
            if not (fitting := shelf.releases(name, wish.specifier)):
                if name in self.supply.declared.origins:
                    continue
                raise no_such_release(name, wish.specifier, versions)
            pythons = problem.catalog.platforms.pythons
            if any(each.has_sdist or any(shelf.has_wheel(each, python) for python in pythons) for each in fitting):
                continue
            if glibc := shelf.glibc_needed(fitting[0]):
                raise InputError(
                    f"The wheels of {name} {fitting[0].version} need glibc {glibc}, "
                    f"and the lock is for {problem.platform.glibc}.",
                    f"Add --glibc {glibc} if every machine that uses the lock has it; `ldd --version` tells.",
                )
            tag_only |= set() if name in self.supply.declared.origins else {name}
        planned = {name for name, *_ in problem.packages}
        for name in set(re.findall(r"depends on ([a-z0-9][a-z0-9-]*)", output)) - planned:
            if (facts := problem.catalog.package(name)) and facts.origin in ("tag", "user"):
                raise UnplannedError({name: Found(None)})
        return len(tag_only) > before

    def _shortfall(self, settler: Settler, explanation: str) -> ShortfallError:
        """Rules out every plan that differs only in what the failure doesn't mention."""
        plan, reason = settler.plan, sentence(explanation, settler.imposed())
        if gap := _gap_in_torch_index(plan, explanation, reason):
            return gap
        remedied = [parse_wish(text).name for text in settler.tools]
        of_torch = any(uv.mentions(explanation, name) for name in ("torch", *COMPANIONS, *remedied))
        of_python = bool(re.search(r"Python|python_|wheels", explanation))
        named = [each for each in plan.packages if each.known and uv.mentions(explanation, each.name)]
        # Rather than seek a torch for a declared pin of the database's, let that pin move.
        is_held = any(pin.bounds and pin.name == each.name for pin in self.pins for each in named)
        torches = settler.torches_tried

        def rules_out(other: Plan) -> bool:
            return (
                all((found := other.package(each.name)) and found.version == each.version for each in named)
                and (not of_python or other.python == plan.python)
                and (not of_torch or is_held or not other.torch or other.torch.version in torches)
            )

        return ShortfallError(reason, rules_out, of_packages=True, of_python=of_python)


def _gap_in_torch_index(plan: Plan, explanation: str, reason: str) -> ShortfallError | None:
    """What one build of torch lacks says nothing of its siblings."""
    if not (torch := plan.torch):
        return None
    index = "PyTorch's index" if torch.index == "pytorch" else "the package index"
    if "Because torch was not found" in explanation:
        return ShortfallError(
            f"{index} has no torch for {torch.tag}",
            lambda other: bool(other.torch and (other.torch.index, other.torch.tag) == (torch.index, torch.tag)),
        )
    if re.search(rf"there is no version of torch=+{re.escape(torch.version)}", explanation):
        return ShortfallError(f"{index} lacks torch {torch.version}+{torch.tag}", lambda other: other.torch == torch)
    parts = "|".join(("torch", *COMPANIONS, *ON_TORCH_INDEX))
    lacks = (
        rf"(?<![\w-])({parts})\S* (has no wheels|was not found)|no version of ({parts})\b|only ({parts})\S* is avail"
    )
    if not re.search(lacks, re.sub(r"\{[^}]*\}", "", explanation)):
        return None
    of_python = "matching Python" in explanation
    return ShortfallError(
        f"{index} can't supply torch {torch.version}+{torch.tag} whole: {reason}",
        lambda other: other.torch == torch and (not of_python or other.python == plan.python),
    )
