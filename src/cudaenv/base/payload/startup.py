"""Runs as an environment's Python starts, so that an editor or a notebook needs no activation."""

from __future__ import annotations

import os
import site
import sys


def load_own_libstdcxx() -> None:
    """torch would load the system's, which may be older than the extensions need. The first one loaded wins."""
    library = os.path.join(sys.base_prefix, "lib", "libstdc++.so.6")  # noqa: PTH118
    if os.path.exists(library):  # noqa: PTH110
        import _ctypes

        _ctypes.dlopen(library, os.RTLD_LOCAL)  # type: ignore[attr-defined,unused-ignore]


def add_dll_folders() -> None:
    """Python on Windows doesn't search PATH for the DLLs that an extension needs, and a DLL can't name a folder."""
    if sys.platform == "win32":
        toolkit, here = os.environ.get("CUDA_PATH", sys.prefix), __file__.rpartition(os.sep)[0]
        for folder in (rf"{here}\torch\lib", rf"{toolkit}\bin", rf"{toolkit}\bin\x64", rf"{sys.prefix}\Library\bin"):
            if os.path.isdir(folder):  # noqa: PTH112
                os.add_dll_directory(folder)


def activate() -> None:
    import json

    with open(__file__[: -len("py")] + "json", encoding="utf-8") as file:  # noqa: PTH123
        activation = json.load(file)
    if os.environ.get("CUDAENV_ACTIVE") == activation["variables"]["CUDAENV_ACTIVE"]:
        return
    for name in activation["unset"]:
        os.environ.pop(name, None)
    # Setup files search CONDA_PREFIX for headers, so it must not be left at another environment.
    os.environ.update(activation["variables"], CONDA_PREFIX=sys.base_prefix)
    os.environ["PATH"] = os.pathsep.join([*activation["path"], os.environ.get("PATH", os.defpath)])
    # A torch from `pip install --user` would otherwise come before this environment's.
    sys.path[:] = [entry for entry in sys.path if entry != site.USER_SITE]


def watch_reads() -> None:
    from importlib.machinery import SourceFileLoader
    from types import ModuleType

    module = ModuleType("_cudaenv_reads")
    SourceFileLoader(module.__name__, f"{sys.prefix}/etc/cudaenv/bin/launcher/reads.py").exec_module(module)
    module.watch_python()


if __name__ == "_cudaenv_startup":
    load_own_libstdcxx()
    activate()
    add_dll_folders()
    if os.environ.get("CUDAENV_READS"):
        watch_reads()
