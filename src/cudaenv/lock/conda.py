"""Solves the toolchain: Python, the CUDA toolkit, the host compiler and the build tools."""

import asyncio
import re
from collections.abc import Mapping, Sequence

import rattler
from rattler.exceptions import GatewayError, InvalidMatchSpecError, SolverError

from cudaenv.base import storage
from cudaenv.base.errors import ExternalError, InputError
from cudaenv.base.redact import redact, without_login
from cudaenv.base.versions import key, series
from cudaenv.fetch import Network
from cudaenv.fetch.failures import CONDA_HINT, disk_full, is_disk_full
from cudaenv.lock.conda_pins import choices_for, conda_moves, nearest_solution
from cudaenv.lock.model import CondaPackage
from cudaenv.lock.shortfall import ShortfallError
from cudaenv.request import Request
from cudaenv.resolve import Plan, Problem
from cudaenv.resolve.movable import Pin, with_texts
from cudaenv.resolve.moves import Move
from cudaenv.resolve.pins import OLDEST_GLIBC

MAIN_CHANNEL = "conda-forge"
# conda's pip brings these. They are locked as wheels instead, where their bounds can be met.
_LEFT_TO_WHEELS = frozenset({"setuptools", "wheel", "packaging"})

# Free-threaded builds (cp313t) and PyPy have the same name and version, and can't load the locked wheels.
_ORDINARY_PYTHON = r"^.*_(cpython|cp3\d+)$"


def to_record(package: CondaPackage, network: Network) -> rattler.RepoDataRecord:
    channel = network.conda.channel_url(package.channel)
    record = rattler.PackageRecord(
        name=package.name,
        version=package.version,
        build=rattler.BuildString(package.build),
        build_number=package.build_number,
        subdir=package.subdir,
        noarch=package.noarch,
        depends=list(package.depends),
        sha256=bytes.fromhex(package.sha256),
        size=package.size or None,
        python_site_packages_path=package.site_packages,
    )
    return rattler.RepoDataRecord(record, package.file, f"{channel}/{package.subdir}/{package.file}", channel)


class CondaSolver:
    def __init__(self, network: Network, previous: Sequence[CondaPackage]) -> None:
        self.network = network
        self.previous = {(package.name, package.file) for package in previous}
        self.ceilings: list[str] = []
        self._answers: dict[tuple[str, ...], list[rattler.RepoDataRecord] | None] = {}
        self.gateway = rattler.Gateway(
            cache_dir=storage.section("repodata"),
            client=network.conda.client(),
            default_config=rattler.SourceConfig(
                cache_action="force-cache-only" if network.offline else "cache-or-fetch"
            ),
        )

    def solve(
        self, problem: Problem, plan: Plan, tools: Sequence[str], pins: Sequence[Pin], *, with_libraries: bool = False
    ) -> tuple[tuple[CondaPackage, ...], list[Move]]:
        """`tools` are the recipes' specs, and `pins` may move.

        `with_libraries` adds cuBLAS and its kin, where torch's wheels lack them.
        """
        self.problem = problem
        self.subdirs = [rattler.Subdir(problem.platform_name), rattler.Subdir("noarch")]
        try:
            return asyncio.run(self._solve(plan, tools, pins, with_libraries))
        except InvalidMatchSpecError as error:
            raise InputError(
                f"Can't read a conda package: {error}.", "Write it as conda does: 'openblas>=0.3'."
            ) from None
        except (GatewayError, SolverError) as error:
            if is_disk_full(str(error)):
                raise disk_full(" ".join(str(error).split())) from None
            if self.network.offline:
                raise ExternalError(
                    "The conda channel's listing isn't in the cache.", "Lock without --offline."
                ) from None
            names = " and ".join(self._channels(plan))
            raise ExternalError(
                f"Can't reach the conda channel {names}: {' '.join(str(error).split())}",
                CONDA_HINT
                + (" An installed CUDA toolkit can stand in: --toolkit PATH." if names != MAIN_CHANNEL else ""),
            ) from None

    def _toolkit_channel(self, plan: Plan) -> str:
        return next(toolkit.channel for toolkit in self.problem.catalog.toolkits if toolkit.version == plan.cuda)

    def _channels(self, plan: Plan) -> dict[str, rattler.Channel]:
        names = [MAIN_CHANNEL] if self.problem.request.toolkit else [MAIN_CHANNEL, self._toolkit_channel(plan)]
        return {name: rattler.Channel(self.network.conda.channel_url(name)) for name in names}

    async def _solve(
        self, plan: Plan, added: Sequence[str], pins: Sequence[Pin], with_libraries: bool
    ) -> tuple[tuple[CondaPackage, ...], list[Move]]:
        request, channels = self.problem.request, self._channels(plan)
        toolkit = [] if request.toolkit else await self._toolkit_specs(plan, with_libraries)
        self.ceilings = [] if request.toolkit else await self._ceilings(plan)

        async def attempt(texts: Mapping[Pin, str | None]) -> list[rattler.RepoDataRecord] | None:
            moved = with_texts(request, texts)
            specs = [*toolkit, *self._compiler_specs(plan, moved), *self._python_specs(plan, moved), *moved.conda]
            return await self._try(channels, [*specs, *added])

        choices = choices_for(pins, plan)
        if (found := await nearest_solution(choices, attempt)) is not None:
            by_url = {_neutral(channel.base_url): name for name, channel in channels.items()}
            records, texts = found
            packages = [_locked(record, by_url) for record in records if record.name.normalized not in _LEFT_TO_WHEELS]
            return tuple(sorted(packages, key=lambda package: package.name)), conda_moves(texts, packages)

        request = with_texts(request, {pin: texts[-1] for pin, texts in choices.items()})
        python, compiler = self._python_specs(plan, request), self._compiler_specs(plan, request)
        extras = [*request.conda, *added]
        tools = f"{plan.compiler.name} {plan.compiler.version}"
        where = f"{' and '.join(channels)} can't supply"
        if await self._try(channels, toolkit) is None:
            raise ShortfallError(f"{where} CUDA {plan.cuda} for {plan.platform}", lambda other: other.cuda == plan.cuda)
        if await self._try(channels, python) is None:
            raise ShortfallError(
                f"{where} Python {_pin(request.python, plan.python)} and the build tools for {plan.platform}",
                lambda other: other.python == plan.python,
            )
        if await self._try(channels, compiler) is None:
            raise ShortfallError(f"{where} {tools} for {plan.platform}", lambda other: other.compiler == plan.compiler)
        if await self._try(channels, [*toolkit, *compiler]) is None:
            raise ShortfallError(
                f"{where} CUDA {plan.cuda} with {tools}",
                lambda other: (other.cuda, other.compiler) == (plan.cuda, plan.compiler),
            )
        if await self._try(channels, extras) is None:
            raise InputError(f"{where} {', '.join(extras)}.", "Check the names and versions of the conda packages.")
        raise ShortfallError(
            f"{where} {', '.join([f'CUDA {plan.cuda}', f'Python {plan.python}', *extras])} together",
            lambda other: (other.cuda, other.python) == (plan.cuda, plan.python),
        )

    def _python_specs(self, plan: Plan, request: Request) -> list[str]:
        return [f"python {_pin(request.python, plan.python)}.* {_ORDINARY_PYTHON}", *self.problem.platform.packages]

    def _compiler_specs(self, plan: Plan, request: Request) -> list[str]:
        if plan.compiler.name == "msvc":
            return []  # Visual Studio can't be redistributed.
        version = _pin(request.gcc, plan.compiler.version)
        # An unpinned sysroot would make binaries that need a newer glibc than the wheels do.
        return [
            f"gcc {version}.*",
            f"gxx {version}.*",
            f"sysroot_{plan.platform} {self._sysroot()}.*",
        ]

    def _sysroot(self) -> str | None:
        """A later glibc runs what is built for the default one, so only an earlier one changes this."""
        default = self.problem.catalog.platforms.platforms[self.problem.platform_name].glibc
        return default if key(self.problem.platform.glibc or "") >= key(default or "") else OLDEST_GLIBC

    async def _toolkit_specs(self, plan: Plan, with_libraries: bool) -> list[str]:
        name = self._toolkit_channel(plan)
        layout = self.problem.catalog.platforms.channels[name]
        found = await self.gateway.query([self._channels(plan)[name]], self.subdirs, layout.optional, recursive=False)
        offered = {
            record.name.normalized
            for records in found
            for record in records
            if series(str(record.version)) == plan.cuda
        }
        versioned = [*layout.toolkit, *(package for package in layout.optional if package in offered)]
        libraries = list(layout.libraries) if with_libraries else []
        if name == MAIN_CHANNEL:
            return [
                f"cuda-version {plan.cuda}.*",
                *(f"{package} {plan.cuda}.*" for package in versioned),
                *libraries,
            ]
        return [f"{package} {plan.cuda}.*" for package in (*versioned, *libraries)]

    async def _ceilings(self, plan: Plan) -> list[str]:
        """NVIDIA's packages give their parts a floor and no ceiling, so CUDA 11 would take CUDA 13's libraries.

        Each floor in the toolkit's own list of libraries is that release's version, so it serves as the ceiling too.
        """
        if (name := self._toolkit_channel(plan)) == MAIN_CHANNEL:
            return []
        lists = [f"{package} {plan.cuda}.*" for package in self.problem.catalog.platforms.channels[name].libraries]
        found = await self.gateway.query([self._channels(plan)[name]], self.subdirs, lists, recursive=False)
        records = [record for records in found for record in records if series(str(record.version)) == plan.cuda]
        ceilings = {"cuda-version": f"{plan.cuda}.*"}
        for spec in max(records, key=lambda record: record.version).depends if records else ():
            if floor := re.fullmatch(r"([\w.-]+) *>=(\d+\.\d+\.\d+)[\d.]*", spec):
                bound = f"{plan.cuda}.*" if series(floor[2]) == plan.cuda and "cuda" in floor[1] else f"{floor[2]}.*"
                ceilings |= dict.fromkeys((floor[1], floor[1].removesuffix("-dev")), bound)
        return [f"{package} {bound}" for package, bound in ceilings.items()]

    async def _try(self, channels: dict[str, rattler.Channel], specs: list[str]) -> list[rattler.RepoDataRecord] | None:
        if (asked := (self.problem.platform_name, *channels, *specs, *self.ceilings)) not in self._answers:
            self._answers[asked] = await self._ask(channels, specs)
        return self._answers[asked]

    async def _ask(self, channels: dict[str, rattler.Channel], specs: list[str]) -> list[rattler.RepoDataRecord] | None:
        sources = list(reversed(channels.values()))
        matchers = [rattler.MatchSpec(spec) for spec in specs]
        # Querying first tells a channel that is down from one that lacks a package.
        found = await self.gateway.query(sources, self.subdirs, matchers)
        kept = [
            record
            for records in found
            for record in records
            if (record.name.normalized, record.file_name) in self.previous
        ]
        try:
            return await rattler.solve(
                sources,
                matchers,
                gateway=self.gateway,
                platforms=self.subdirs,
                locked_packages=kept,
                constraints=[rattler.MatchSpec(spec) for spec in self.ceilings],
                virtual_packages=self._virtual_packages(),
                channel_priority=rattler.ChannelPriority.Disabled,
            )
        except SolverError:
            return None

    def _virtual_packages(self) -> list[rattler.GenericVirtualPackage]:
        """The target's, never this machine's, so that every machine writes the same lock."""
        glibc = self.problem.platform.glibc
        versions = {"__unix": "0", "__linux": "4.18", "__glibc": glibc} if glibc else {"__win": "10"}
        return [
            rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0"))
            for name, version in versions.items()
        ]


def _pin(requested: str | None, planned: str) -> str:
    """The request may be more exact than the plan: Python 3.10.13, gcc 13.2."""
    return requested if requested and re.fullmatch(rf"{re.escape(planned)}(\.\d+)+", requested) else planned


def _neutral(url: str) -> str:
    """rattler masks the credentials in some of the URLs that it returns."""
    return redact(without_login(url)).rstrip("/")


def _locked(record: rattler.RepoDataRecord, channel_names: dict[str, str]) -> CondaPackage:
    if not record.sha256:
        raise ExternalError(f"The channel gives no sha256 for {record.file_name}.", "Use a mirror that does.")
    return CondaPackage(
        name=record.name.normalized,
        version=str(record.version),
        build=str(record.build),
        build_number=record.build_number,
        channel=channel_names.get(_neutral(record.channel or ""), MAIN_CHANNEL),
        subdir=record.subdir,
        file=record.file_name,
        sha256=record.sha256.hex(),
        size=record.size or 0,
        md5=record.md5.hex() if record.md5 else None,
        noarch="python" if record.noarch.python else "generic" if record.noarch.generic else None,
        site_packages=record.python_site_packages_path,
        depends=tuple(spec for spec in record.depends if spec.split()[0] not in _LEFT_TO_WHEELS),
    )
