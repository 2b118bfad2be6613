"""Runs a build hook with setuptools' compiles sent to the pool: those of all extensions at once, where that is safe.

setuptools and torch still write every command, and link every extension in their own order.
"""

from __future__ import annotations

import contextlib
import json
import os
import runpy
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from . import pool

_STOCK_MODULES = ("distutils.", "setuptools.", "Cython.", "torch.utils.cpp_extension.")


class Library:
    """One extension's compiles. `later` are commands that take their objects, such as a device link."""

    def __init__(self) -> None:
        self.compiles: list[dict[str, Any]] = []
        self.later: list[dict[str, Any]] = []
        self.objects: list[str] = []
        self.results: list[dict[str, Any]] = []

    def add_command(self, command: list[str], **_options: object) -> None:
        # Without ninja, torch ignores PYTORCH_NVCC.
        if command[0] == f"{os.environ.get('CUDA_HOME')}/bin/nvcc":
            command = [*shlex.split(os.environ.get("PYTORCH_NVCC", command[0])), *command[1:]]
        self.compiles.append({"args": list(map(os.fspath, command)), "cwd": str(Path.cwd())})

    def add_ninja_file(self, build_directory: str, *_args: object, **_options: object) -> None:
        def listed(*rules: str) -> list[dict[str, Any]]:
            entries = json.loads(subprocess.check_output(["ninja", "-t", "compdb", *rules], cwd=build_directory))
            return [{"args": shlex.split(entry["command"]), "cwd": entry["directory"]} for entry in entries]

        self.compiles += listed("compile", "cuda_compile", "sycl_compile")
        self.later += listed("cuda_devlink", "sycl_devlink")

    def finish(self, *_args: object, **_options: object) -> list[str]:
        """The objects to link."""
        from setuptools.errors import CompileError

        if any(result["status"] for result in self.results) or any(subprocess.call(**step) for step in self.later):
            raise CompileError("Error compiling objects for extension")
        absorbed = {result["absorbed"] for result in self.results}
        return [name for name in self.objects if os.path.abspath(name) not in absorbed]  # noqa: PTH100


class _CollectedError(Exception):
    """Ends an extension's first pass before its link."""


@contextlib.contextmanager
def _replaced(owner: object, name: str, value: object) -> Iterator[None]:
    before = getattr(owner, name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, before)


def _is_stock(function: object) -> bool:
    return f"{getattr(function, '__module__', '')}.".startswith(_STOCK_MODULES)


def _collect(compiler: Any, compile_files: Callable[..., list[str]], *args: Any, **options: Any) -> Library:
    library = Library()
    with contextlib.ExitStack() as stack:
        for name in ("spawn", "call"):
            if hasattr(compiler, name):
                stack.enter_context(_replaced(compiler, name, library.add_command))
        if hasattr(torch := sys.modules.get("torch.utils.cpp_extension"), "_run_ninja_build"):
            stack.enter_context(_replaced(torch, "_run_ninja_build", library.add_ninja_file))
        library.objects = compile_files(*args, **options)
    return library


def _compile(libraries: list[Library]) -> None:
    sys.stdout.flush()
    for library, results in zip(libraries, pool.submit([library.compiles for library in libraries])):
        library.results = results


@contextlib.contextmanager
def _one_at_a_time(compiler: Any) -> Iterator[None]:
    compile_files = compiler.compile

    def compile_in_pool(*args: Any, **options: Any) -> list[str]:
        if not all(map(_is_stock, (compiler._compile, compiler.spawn))):
            return compile_files(*args, **options)  # type: ignore[no-any-return]
        library = _collect(compiler, compile_files, *args, **options)
        _compile([library])
        return library.finish()

    with _replaced(compiler, "compile", compile_in_pool):
        yield


def _all_at_once(command: Any) -> None:
    """Goes through the extensions twice: to learn their compiles, and to link them."""
    compiler, compile_files = command.compiler, command.compiler.compile
    libraries: dict[int, Library] = {}
    taken: set[str] = set()

    def collect(sources: list[str], output_dir: str, **options: Any) -> None:
        stems = {os.path.splitext(source)[0] for source in sources}  # noqa: PTH122
        if stems & taken:  # Each would overwrite the other's object.
            output_dir = f"{output_dir}/extension-{number}"
        taken.update(stems)
        libraries[number] = _collect(compiler, compile_files, sources, output_dir=output_dir, **options)
        raise _CollectedError

    for number, extension in enumerate(command.extensions):  # noqa: B007
        collecting = _replaced(compiler, "compile", collect)
        with command._filter_build_errors(extension), contextlib.suppress(_CollectedError), collecting:
            command.build_extension(extension)
    _compile(list(libraries.values()))
    for number, library in libraries.items():
        extension = command.extensions[number]
        with command._filter_build_errors(extension), _replaced(compiler, "compile", library.finish):
            command.build_extension(extension)


def _pooled(original: Callable[[Any], None], serial: Callable[[Any], None]) -> Callable[[Any], None]:
    def build_extensions(command: Any) -> None:
        compiler = command.compiler
        # A project's own code may count on a compile having ended. Its compilers still ask the pool, one by one.
        if not all(map(_is_stock, (compiler.compile, compiler._compile, compiler.spawn))):
            original(command)
        elif _is_stock(command.build_extension) and not getattr(command, "shlibs", ()):
            _all_at_once(command)
        elif original is serial:
            with _one_at_a_time(compiler):
                serial(command)
        else:
            original(command)

    return build_extensions


def main() -> None:
    """Runs the script that `sys.argv` starts with."""
    with contextlib.suppress(ImportError):
        from setuptools.command.build_ext import build_ext
        from setuptools.errors import CompileError  # noqa: F401

        base: Any = next(each for each in build_ext.__mro__ if "_build_extensions_serial" in vars(each))
        serial = base._build_extensions_serial
        base._build_extensions_serial = _pooled(serial, serial)
        base._build_extensions_parallel = _pooled(base._build_extensions_parallel, serial)
    runpy.run_path(sys.argv[0], run_name="__main__")
