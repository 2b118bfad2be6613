"""Surveys a library's files, and compiles the units that they fall into."""

import os
import re
import threading
import uuid
from collections.abc import Iterable, Mapping, Sequence
from fnmatch import fnmatch
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cudaenv.base import storage
from cudaenv.base.payload.launcher.pool import PREPROCESS
from cudaenv.base.threads import each_at_once
from cudaenv.build.jobs.command import Compile, weight_of
from cudaenv.build.jobs.compiler import Compiler
from cudaenv.build.jobs.objects import NVCC_VARIABLES
from cudaenv.build.merge.grouping import units_of
from cudaenv.build.merge.lean import LeanHeaders, Needs, together
from cudaenv.build.merge.survey import Preprocessed, Survey, Surveyor

_RELOCATABLE = re.compile(r"(-rdc|--relocatable-device-code|-dc|--device-c|-dlto|--dlink-time-opt)\b(?!=false)")
_PREPROCESSOR_BYTES = 0.3 * 2**30
# Other jobs wait for what these find.
_FIRST = float("inf")


class Member(NamedTuple):
    """`needs` are what it takes from torch's headers. It `gains` if it includes one that has a lean copy."""

    job: Compile
    survey: Survey
    needs: Needs
    gains: bool


class Merger:
    """`launchers` is the folder of the compilers' launchers. Files that match a pattern in `apart` are left alone."""

    def __init__(self, compiler: Compiler, launchers: Path, lean: LeanHeaders, apart: Sequence[str]) -> None:
        self.compiler = compiler
        self.launchers = launchers
        self.lean = lean
        self.apart = apart
        self.places = compiler.objects.places
        self.folder = self.places.scratch / "units"
        self.folder.mkdir(exist_ok=True)
        self._surveyor = Surveyor(self.places.is_own)
        # Python reads one at a time anyway, and this way only one is in memory.
        self._reading = threading.Lock()

    def _name(self, job: Compile) -> str:
        return os.path.relpath(job.source, self.places.tree)

    def _can_read(self, job: Compile) -> bool:
        is_plain = job.source.suffix != ".c" and not {'"', "\\", "\n"} & set(str(job.source))
        return is_plain and "-c" in job.flags and Path(job.flags[0]).parent == self.launchers

    def _may_merge(self, job: Compile, env: Mapping[str, str]) -> bool:
        """Relocatable device code is left alone: its device link wants every object, and inlining would change it."""
        added = [word for name in NVCC_VARIABLES for word in env.get(name, "").split()]
        is_relocatable = job.is_cuda and any(map(_RELOCATABLE.match, (*added, *job.flags)))
        return not is_relocatable and not any(fnmatch(self._name(job), pattern) for pattern in self.apart)

    def plan(self, jobs: Sequence[Compile | None], env: Mapping[str, str]) -> list[dict[int, Member]]:
        """The units that save work, with each file's place among `jobs`, which are in link order."""
        kinds = [
            (job.flags, job.cwd, job.source.suffix == ".cu") if job and self._may_merge(job, env) else place
            for place, job in enumerate(jobs)
        ]
        # Also those that stay alone, since the others may have to keep their side of them.
        members = each_at_once(partial(self._survey, env=env), jobs)
        units = [
            {place: member for place in unit if (member := members[place]) and kinds[place] != place}
            for unit in units_of([member and member.survey for member in members], kinds)
        ]
        units = [each for found in each_at_once(partial(self._checked, env=env), units) for each in found]
        return [unit for unit in units if len(unit) > 1 or any(member.gains for member in unit.values())]

    def _lean(self, job: Compile, needs: Needs) -> Compile:
        return job._replace(flags=(job.flags[0], *self.lean.flags(needs), *job.flags[1:]))

    def _preprocess(self, job: Compile, env: Mapping[str, str]) -> Preprocessed | None:
        output = self.folder / f"{uuid.uuid4().hex}.ii"
        args = job._replace(named=str(job.source), object=output, rule=None).args
        try:
            if self.compiler.run(args, job.cwd, {**env, PREPROCESS: "1"}, _FIRST, _PREPROCESSOR_BYTES).status:
                return None
            with self._reading:
                return self._surveyor.split(os.fsdecode(output.read_bytes()), job.cwd)
        finally:
            output.unlink(missing_ok=True)

    def _survey(self, job: Compile | None, env: Mapping[str, str]) -> Member | None:
        if not (job and self._can_read(job)):
            return None
        parts = self.lean.needs([str(job.source)]).parts
        # Operators' headers are half of the text and leave no macro, so preprocessing does without them all.
        while preprocessed := self._preprocess(self._lean(job, Needs(parts)), env):
            with self._reading:
                needs = together([Needs(parts), self.lean.needs(preprocessed.own, preprocessed.outside)])
                if not (gains := self.lean.are_among(preprocessed.outside)) or needs.parts == parts:
                    survey = self._surveyor.survey(job.source, preprocessed)
                    return Member(job, survey, needs, gains) if survey else None
            parts = needs.parts
        return None

    def _names(self, members: Iterable[Member]) -> str:
        return " ".join(self._name(member.job) for member in members)

    def _unit(self, members: Sequence[Member], needs: Needs) -> Compile:
        first = self._lean(members[0].job, needs)
        if len(members) == 1:
            return first
        identity = self.places.without(repr((self._names(members), str(first.object))))
        source = self.folder / f"unit-{storage.digest(os.fsencode(identity))[:16]}{first.source.suffix}"
        source.write_bytes(os.fsencode("".join(_inclusion(member, members) for member in members)))
        return first._replace(named=str(source))

    def _checked(self, places: dict[int, Member], env: Mapping[str, str]) -> list[dict[int, Member]]:
        if len(members := list(places.values())) < 2:
            return [places]
        unit = self._unit(members, Needs(together(member.needs for member in members).parts))
        if _reads_the_same(self._preprocess(unit, env), members, unit.source):
            return [places]
        self.compiler.say(f"cudaenv: these read differently together, and go one by one: {self._names(members)}")
        return [{place: member} for place, member in places.items()]

    def compile(self, members: Sequence[Member], env: Mapping[str, str]) -> bool:
        """Into the first member's object. If it fails, the log gets none of its errors: they may be the unit's own."""
        unit = self._unit(members, together(member.needs for member in members))
        names, is_single = self._names(members), len(members) == 1
        finished = self.compiler.compile(unit, env, weight_of([member.job for member in members]))
        if finished.status and is_single:
            self.compiler.say(f"cudaenv: this is compiled again with all of torch's headers: {names}")
        elif finished.status:
            self.compiler.say(f"cudaenv: these don't compile together, and go one by one: {names}")
        else:
            self.compiler.report(unit.args, unit.object, finished, len(members))
            self.compiler.say(f"cudaenv: {'lean headers for' if is_single else 'merged'} {names}")
        return not finished.status


def _inclusion(member: Member, members: Sequence[Member]) -> str:
    names = sorted({name for name, _ in member.survey.local_macros})
    saved, restored = ("".join(f'#pragma {verb}_macro("{name}")\n' for name in names) for verb in ("push", "pop"))
    # For a header that has been read, #import only tells gcc never to read it again.
    shared = {
        path for other in members if other is not member for path in member.survey.unguarded & other.survey.unguarded
    }
    guards = "".join(f'#import "{path}"\n' for path in sorted(shared))
    return f'{saved}#include "{member.job.source}"\n{restored}{guards}'


def _reads_the_same(unit: Preprocessed | None, members: Sequence[Member], source: Path) -> bool:
    """Whether each of the project's files preprocesses to what it did alone. No macro can slip past this."""
    if not unit:
        return False
    together = unit.compact()
    for path in {*together, *(path for member in members for path in member.survey.code)} - {os.path.realpath(source)}:
        alone = [member.survey.code[path] for member in members if path in member.survey.code]
        if together.get(path, "") not in ("".join(alone[:1]), "".join(alone)):
            return False
    return True
