"""Answers what one build's launchers and setuptools ask of the pool. launcher/pool.py is the other end."""

import json
import os
import threading
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from cudaenv.base.payload.launcher.pool import POLL_SECONDS, POOL, post
from cudaenv.base.threads import each_at_once, in_background
from cudaenv.build.jobs.command import Compile
from cudaenv.build.jobs.compiler import Compiler
from cudaenv.build.jobs.pool import Slot, StoppedError

Message = dict[str, Any]


class Service:
    def __init__(self, folder: Path, compiler: Compiler, backend: Slot) -> None:
        self.folder = folder
        self.compiler = compiler
        self.backend = backend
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
                    results = [[self._alone(libraries[0][0], env)]]
                else:
                    self.compiler.expect(sum(map(len, libraries)))
                    results = each_at_once(partial(self._library, env=env), libraries)
        finally:
            post(file.with_suffix(".reply"), results)

    def _alone(self, command: Message, env: dict[str, str]) -> Message:
        args, cwd = command["args"], Path(command["cwd"])
        job = Compile.parse(args, cwd)
        status, output = self.compiler.compile(job, env) if job else self.compiler.run(args, cwd, env, 0)
        return _result(status, output)

    def _library(self, commands: list[Message], env: dict[str, str]) -> list[Message]:
        def one(command: Message) -> Message:
            args, cwd = command["args"], Path(command["cwd"])
            job = Compile.parse(args, cwd)
            finished = self.compiler.compile(job, env) if job else self.compiler.run(args, cwd, env, 0)
            self.compiler.report(args, job.object if job else args[-1], finished)
            return _result(finished.status)

        return each_at_once(one, commands)


def _result(status: int, output: str = "", absorbed: Path | None = None) -> Message:
    return {"status": status, "output": output, "absorbed": absorbed and str(absorbed)}
