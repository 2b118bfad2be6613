"""Chooses the Python packages for a plan: one wheel for each, or a source to build."""

import re
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import unquote

from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

from cudaenv.base.errors import ExternalError, InputError
from cudaenv.base.versions import key, matches
from cudaenv.catalog.torch_parts import COMPANIONS
from cudaenv.fetch import uv
from cudaenv.fetch.failures import INDEX_HINT
from cudaenv.lock.compile import Question, UnsatisfiableError, without_url
from cudaenv.lock.demands import build_bounds, check_python, in_build_order
from cudaenv.lock.model import Source, Wheel
from cudaenv.lock.pins import compile_keeping_pins
from cudaenv.lock.shortfall import NoWheelError, ShortfallError
from cudaenv.lock.sources import SourceFinder, no_such_release
from cudaenv.lock.tags import rank
from cudaenv.request import parse_wish
from cudaenv.resolve import Plan, Problem
from cudaenv.resolve.wanted import holds, joined

MAX_ROUNDS = 60
_UNREADABLE_SDIST = re.compile(r"Failed to (?:download and )?build `([\w.-]+)==([^`]+)`")


class WheelSolver:
    """`given` holds the sources that the user named, by the text of their request entry."""

    def __init__(
        self,
        problem: Problem,
        finder: SourceFinder,
        given: Mapping[str, Source],
        preferences: Mapping[str, str],
    ) -> None:
        self.problem = problem
        self.finder = finder
        self.network = finder.http.network
        self.given = given
        self.preferences = preferences
        self.readable = {(source.name, source.version): source for source in finder.pinned if source.index}
        self.no_binary: list[str] = [canonicalize_name(name) for name in problem.request.no_binary]
        self.tools: Sequence[str] = ()
        self.tag_only: set[str] = set()
        self.avoids_building = not problem.request.python

    def solve(self, plan: Plan, python: str, tools: Sequence[str] = ()) -> tuple[tuple[Wheel, ...], tuple[Source, ...]]:
        """`python` is the interpreter's full version, and `tools` are the recipes' requirements."""
        self.tools = tools
        try:
            packages, sources = self._settle(plan, python, self._torch_pins(plan))
        except UnsatisfiableError as error:
            if self._check_names(plan, str(error)):
                return self.solve(plan, python, tools)
            raise self._shortfall(plan, python, uv.explanation(str(error))) from None
        wheels = [wheel for package in packages if (wheel := self._best_wheel(plan, package))]
        return tuple(sorted(wheels, key=lambda wheel: wheel.name)), in_build_order(sources)

    def _torch_pins(self, plan: Plan) -> list[str]:
        if not (torch := plan.torch):
            return []
        release = next(release for release in self.problem.catalog.torch_releases if torch.version in release.versions)
        # `===`, because `==` would also take a local build such as +cpu from an extra index.
        exact = f"torch==={torch.version}" if torch.index == "pypi" else f"torch=={torch.version}+{torch.tag}"
        companions = [name + matching for name, matching in release.versions[torch.version].items()]
        return [exact, *(pin.replace("==", "===") if torch.index == "pypi" else pin for pin in companions)]

    def _settle(self, plan: Plan, python: str, torch_pins: list[str]) -> tuple[list[dict[str, Any]], list[Source]]:
        """Resolve again until every sdist has been read and its build requirements are in the answer."""
        pinned = self._requested_sources(plan, python)
        built: list[Source] = []
        direct: set[str] = set()
        for _ in range(MAX_ROUNDS):
            question = self._question(plan, python, torch_pins, pinned, built)
            question.requirements.extend(sorted(direct))
            try:
                packages = compile_keeping_pins(question, self.finder.http, lambda file: self._fits(file, plan.python))
            except UnsatisfiableError as error:
                output = str(error)
                if (found := _UNREADABLE_SDIST.search(output)) and (found[1], found[2]) not in self.readable:
                    self._read_sdist(plan, found[1], found[2])
                    continue
                if uv.is_outside_failure(output):
                    of_torch = bool(plan.torch and plan.torch.index == "pytorch" and f"/{plan.torch.tag}" in output)
                    raise uv.outside_failure(output, self.network, of_torch) from None
                if "No solution found" not in output:
                    raise InputError(
                        f"Can't resolve the packages: {uv.explanation(output)}",
                        "Check the package named there.",
                    ) from None
                raise UnsatisfiableError(output + build_bounds([*pinned, *built], output)) from None
            unbuilt = [package for package in packages if not self._best_wheel(plan, package)]
            needed = [self._read_sdist(plan, package["name"], package["version"]) for package in unbuilt]
            # uv sends only direct requirements to PyTorch's index.
            strays = {package["name"] for package in packages if _is_stray_companion(plan, package)} - direct
            if needed == built and not strays:
                for source in (*pinned, *built):
                    check_python(source, plan, python)
                return packages, pinned + built
            built, direct = needed, direct | strays
        raise UnsatisfiableError(f"error: more than {MAX_ROUNDS} sdists had to be read")

    def _requested_sources(self, plan: Plan, python: str) -> list[Source]:
        sources = []
        for name, wish, facts, _ in self.problem.packages:
            planned = plan.package(name)
            specifier = f"=={planned.version}" if planned and planned.version else wish.specifier
            if not holds(wish, self.problem.platform, python):
                continue
            if wish.has_source:
                sources += [] if name in self.problem.needed_by else [self.given[wish.text]]
            elif name in self.tag_only or (facts and facts.origin in ("sdist", "tag")):
                sources.append(self.finder.published(name, specifier, use_sdists=not facts or facts.origin == "sdist"))
        for source in sources:  # Grows as it goes: a source may require others by URL.
            extras = [
                extra for name, wish, _, _ in self.problem.packages if name == source.name for extra in wish.extras
            ]
            for wish in map(parse_wish, (*source.requires, *source.build_requires)):
                applies = holds(wish, self.problem.platform, python, extras)
                if wish.url and applies and wish.name not in ("torch", *(other.name for other in sources)):
                    sources.append(self.finder.given(wish))
        return sources

    def _question(
        self, plan: Plan, python: str, torch_pins: list[str], pinned: list[Source], built: list[Source]
    ) -> Question:
        catalog = self.problem.catalog
        requirements = [*catalog.platforms.build_requirements, *self.tools]
        # torch warns at every import without NumPy.
        requirements += [*torch_pins[:1], "numpy"] if plan.torch else []
        for name, wish, _, _ in self.problem.packages:
            planned = plan.package(name)
            chosen = [f"=={planned.version}"] if planned and planned.version and name not in COMPANIONS else []
            bounds = [] if wish.has_source else [wish.specifier, *chosen]
            specifier = joined(*bounds)
            specifier = re.sub(r"\+\w+", "", specifier) if name in COMPANIONS else specifier
            extras = f"[{','.join(wish.extras)}]" if wish.extras else ""
            requirements.append(f"{name}{extras}{specifier}" + (f" ; {wish.marker}" if wish.marker else ""))
        requirements += [source.name for source in pinned]
        supplied = {"torch", *self.problem.platform.packages}
        for source in (*pinned, *built):
            requirements += [
                without_url(text)
                for text in source.build_requires
                if canonicalize_name(Requirement(text).name) not in supplied
            ]
        from_torch_index = None
        if plan.torch and plan.torch.index == "pytorch":
            from_torch_index = (self.network.torch_index_url(plan.torch.tag), ["torch", *COMPANIONS])
        return Question(
            requirements=sorted(set(requirements)),
            constraints=[*torch_pins[1:], *(wish.text for wish in self.problem.constraints if wish.name != "torch")],
            target=uv.target_args(self.problem.platform, python),
            pinned=pinned,
            readable=list(self.readable.values()),
            no_binary=self.no_binary,
            from_torch_index=from_torch_index,
            preferences=self.preferences,
        )

    def _read_sdist(self, plan: Plan, name: str, version: str) -> Source:
        if self.avoids_building and name not in self.no_binary:
            files = [file.filename for file in self.finder.releases(name) if file.version == version]
            pythons = [python for python in self.problem.pythons if any(self._fits(file, python) for file in files)]
            if pythons and plan.python not in pythons:
                raise NoWheelError(
                    f"{name} {version} has no wheel for Python {plan.python}",
                    lambda other: other.python not in pythons,
                    of_packages=True,
                )
        if (name, version) not in self.readable:
            self.readable[name, version] = self.finder.published(name, f"=={version}")
        return self.readable[name, version]

    def _rank(self, file: str, python: str) -> int | None:
        return rank(file, python, self.problem.platform)

    def _fits(self, file: str, python: str) -> bool:
        return self._rank(file, python) is not None

    def _best_wheel(self, plan: Plan, package: dict[str, Any]) -> Wheel | None:
        name = package["name"]
        entries = {_file_name(entry): entry for entry in package.get("wheels", [])}
        ranked = [(place, file) for file in entries if (place := self._rank(file, plan.python)) is not None]
        if not ranked or name in self.no_binary:
            return None
        # Among equals, the highest build number.
        file = max(ranked, key=lambda entry: (-entry[0], parse_wheel_filename(entry[1])[2], entry[1]))[1]
        if not (sha256 := entries[file].get("hashes", {}).get("sha256")):
            raise ExternalError(f"The index gives no sha256 for {file}.", "Use a mirror that does.")
        from_torch = plan.torch and plan.torch.index == "pytorch" and name in ("torch", *COMPANIONS)
        return Wheel(name, package["version"], "pytorch" if from_torch else "pypi", file, sha256)

    def _check_names(self, plan: Plan, output: str) -> bool:
        """Refuse a name or version that doesn't exist. True if a package turns out to need its tag built."""
        before = len(self.tag_only)
        for name in (*self.problem.catalog.platforms.build_requirements, "numpy"):
            if f"Because {name} was not found" in output:
                raise ExternalError(f"The package index lacks common packages: {uv.explanation(output)}", INDEX_HINT)
        for name, wish, _, _ in self.problem.packages:
            if wish.has_source or name in COMPANIONS or not uv.mentions(output, name):
                continue
            files = self.finder.releases(name)
            fitting = [file for file in files if file.version and matches(file.version, wish.specifier)]
            if not fitting:
                raise no_such_release(name, wish.specifier, [file.version for file in files if file.version])
            pythons = self.problem.catalog.platforms.pythons
            if not any(
                file.package_type == "sdist" or any(self._fits(file.filename, python) for python in pythons)
                for file in fitting
            ):
                self.tag_only.add(name)
        return len(self.tag_only) > before

    def _shortfall(self, plan: Plan, python: str, reason: str) -> ShortfallError:
        """Ask which torch the packages do accept with this Python, rather than try each in turn."""
        if torch := plan.torch:
            index = "PyTorch's index" if torch.index == "pytorch" else "the package index"
            if "Because torch was not found" in reason:
                return ShortfallError(
                    f"{index} has no torch for {torch.tag}",
                    lambda other: bool(
                        other.torch and (other.torch.index, other.torch.tag) == (torch.index, torch.tag)
                    ),
                )
            if re.search(rf"there is no version of torch=+{re.escape(torch.version)}", reason):
                return ShortfallError(
                    f"{index} lacks torch {torch.version}+{torch.tag}", lambda other: other.torch == torch
                )
        accepted = None
        versions = sorted({torch.version for torch in self.problem.torches if torch}, key=key)
        if plan.torch and len(versions) > 1:
            open_plan = replace(plan, torch=replace(plan.torch, index="pypi"))
            try:
                packages, _ = self._settle(open_plan, python, [f"torch>={versions[0]},<={versions[-1]}"])
                accepted = next(package["version"].split("+")[0] for package in packages if package["name"] == "torch")
            except (UnsatisfiableError, ShortfallError):
                pass

        def rules_out(other: Plan) -> bool:
            if other.python != plan.python:
                return False
            if not (other.torch and plan.torch and accepted) or other.torch.version == plan.torch.version:
                return True
            # With a ceiling, older releases may do as well; they are tried in their turn.
            version = key(other.torch.version)
            return version > key(accepted) or version < key(plan.torch.version) < key(accepted)

        return ShortfallError(reason, rules_out, of_packages=True)


def _file_name(entry: dict[str, Any]) -> str:
    return str(entry.get("name") or unquote(entry.get("url") or entry["path"]).rpartition("/")[2])


def _is_stray_companion(plan: Plan, package: dict[str, Any]) -> bool:
    from_pytorch = plan.torch is not None and plan.torch.index == "pytorch"
    return from_pytorch and package["name"] in COMPANIONS and "+" not in package["version"]
