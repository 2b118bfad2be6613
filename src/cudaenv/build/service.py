"""Answers what one build's launchers and setuptools ask of the pool. launcher/pool.py is the other end."""

import json
import os
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from cudaenv.base.payload.launcher.pool import POLL_SECONDS, POOL, post
from cudaenv.base.processes import Finished
from cudaenv.base.threads import each_at_once, in_background
from cudaenv.build.jobs.command import Compile, weight_of
from cudaenv.build.jobs.compiler import Compiler
from cudaenv.build.jobs.pool import Slot, StoppedError
from cudaenv.build.merge.merger import Member, Merger

Message = dict[str, Any]


class _Task:
    """`job` is None for a command that can only be run as it stands."""

    def __init__(self, command: Message) -> None:
        self.args, self.cwd = command["args"], Path(command["cwd"])
        self.job = Compile.parse(self.args, self.cwd)
        self.member: Member | None = None
        self.result = _result(0)


class Service:
    def __init__(self, folder: Path, compiler: Compiler, backend: Slot, merger: Merger | None) -> None:
        self.folder = folder
        self.compiler = compiler
        self.backend = backend
        self.merger = merger
        self.answers: list[Future[None]] = []

    def variables(self) -> dict[str, str]:
        return {} if os.name == "nt" else {POOL: str(self.folder)}

    @contextmanager
    def serving(self) -> Iterator[None]:
        """Raises what went wrong on this side, such as a full disk, since the build only saw a compile fail."""
        ended = threading.Event()
        self.compiler.is_over = False
        listening = in_background(partial(self._listen, ended))
        try:
            yield
        finally:
            ended.set()
            self.compiler.stop()
        listening.result()
        wait(self.answers)
        for answer in self.answers:
            if (error := answer.exception()) and not isinstance(error, StoppedError):
                raise error

    def _listen(self, ended: threading.Event) -> None:
        while not ended.wait(POLL_SECONDS):
            for request in self.folder.glob("*.request"):
                self.answers.append(in_background(partial(self._answer, request.rename(request.with_suffix(".taken")))))

    def _answer(self, file: Path) -> None:
        request = json.loads(file.read_bytes())
        libraries, env = request["libraries"], request["env"]
        del env[POOL]
        results = [[_result(1)] * len(library) for library in libraries]
        try:
            with self.compiler.pool.lent(self.backend):
                if request["alone"]:
                    results = [[_result(*self._run(_Task(libraries[0][0]), env))]]
                else:
                    results = self._libraries(libraries, env)
        finally:
            post(file.with_suffix(".reply"), results)

    def _run(self, task: _Task, env: dict[str, str]) -> Finished:
        return self.compiler.compile(task.job, env) if task.job else self.compiler.run(task.args, task.cwd, env, 0)

    def _libraries(self, libraries: list[list[Message]], env: dict[str, str]) -> list[list[Message]]:
        tasks = [list(map(_Task, library)) for library in libraries]
        units = [unit for each in each_at_once(partial(self._units, env=env), tasks) for unit in each]
        self.compiler.expect(sum(map(len, units)), sum(map(_weight, units)))

        def compile_counted(unit: Sequence[_Task]) -> None:
            self._compile(unit, env)
            self.compiler.advance(_weight(unit))

        each_at_once(compile_counted, sorted(units, key=_weight, reverse=True))
        return [[task.result for task in library] for library in tasks]

    def _units(self, tasks: list[_Task], env: dict[str, str]) -> list[list[_Task]]:
        merged = self.merger.plan([task.job for task in tasks], env) if self.merger else []
        for unit in merged:
            for place, member in unit.items():
                tasks[place].member = member
        return [[tasks[place] for place in unit] for unit in merged] + [[task] for task in tasks if not task.member]

    def _compile(self, unit: Sequence[_Task], env: dict[str, str]) -> None:
        task, *others = unit
        members = [each.member for each in unit if each.member]
        saves = bool(others) or any(member.gains for member in members)
        if saves and self.merger and self.merger.compile(members, env):
            for other, member in zip(others, members[1:], strict=True):
                other.result = _result(0, absorbed=member.job.object)
        elif others:
            each_at_once(partial(self._compile, env=env), [[each] for each in unit])
        else:
            finished = self._run(task, env)
            self.compiler.report(task.args, task.job.object if task.job else task.args[-1], finished)
            task.result = _result(finished.status)


def _weight(unit: Sequence[_Task]) -> float:
    return weight_of([task.job for task in unit if task.job])


def _result(status: int, output: str = "", absorbed: Path | None = None) -> Message:
    return {"status": status, "output": output, "absorbed": absorbed and str(absorbed)}
