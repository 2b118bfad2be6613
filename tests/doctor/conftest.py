"""A real venv on a made-up machine, whose nvcc and gcc only tell their versions."""

import os
import sys
import venv
from pathlib import Path

import pytest

from cudaenv.base import machine
from cudaenv.diagnose.doctor import Report, check_up, tools
from cudaenv.environment.activation import STRAY_VARIABLES


class Patient:
    """It starts healthy: torch 2.8 for CUDA 12.8, that toolkit, and gcc 13."""

    def __init__(self, root: Path, monkeypatch: pytest.MonkeyPatch) -> None:
        self.root = root
        self.prefix = root / "my venv"
        self.site = self.prefix / "lib/python{}.{}/site-packages".format(*sys.version_info)
        self.setenv = monkeypatch.setenv
        venv.create(self.prefix, symlinks=True)
        for name in (*STRAY_VARIABLES, "CUDA_PATH", "CUDACXX", "TORCH_CUDA_ARCH_LIST", "VIRTUAL_ENV"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setattr(tools, "USUAL_HOME", root / "local/cuda")
        monkeypatch.setattr(machine, "local_gpus", list)
        self.setenv("PATH", os.pathsep.join([str(root / "bin"), str(root / "local/cuda/bin")]))
        self.toolkit("12.8")
        self.gcc("13")
        self.torch("2.8.0", "12.8")

    def write(self, path: Path, text: str) -> Path:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        path.chmod(0o755)
        return path

    def toolkit(self, version: str, name: str = "cuda") -> Path:
        home = self.root / "local" / name
        self.write(home / "bin/nvcc", f"#!/bin/sh\necho 'Cuda compilation tools, release {version}, V{version}.1'\n")
        return home

    def gcc(self, version: str, names: tuple[str, ...] = ("gcc", "c++")) -> None:
        for name in names:
            self.write(self.root / "bin" / name, f"#!/bin/sh\necho '{name} (Some 1.0-2) {version}.2.0'\n")

    def torch(self, version: str, cuda: str | None, code: str = "sm_80 sm_90", body: str = "") -> None:
        self.write(self.site / "torch/version.py", f"__version__ = {version!r}\ncuda = {cuda!r}\n")
        self.write(self.site / "torch/cuda.py", f"def get_arch_list(): return {code.split()}\n")
        self.write(self.site / "torch/__init__.py", f"from . import cuda, version\n__version__ = {version!r}\n{body}")

    def package(self, name: str, version: str, binaries: dict[str, bytes] | None = None) -> None:
        info = self.site / f"{name}-{version}.dist-info"
        self.write(info / "METADATA", f"Name: {name}\nVersion: {version}\n")
        self.write(info / "RECORD", "".join(f"{name}/{file},,\n" for file in binaries or {}))
        for file, content in (binaries or {}).items():
            self.write(self.site / name / file, "").write_bytes(content)

    def report(self, gpu: str | None = "a100", driver: str | None = "580") -> Report:
        return check_up(str(self.prefix), [gpu] if gpu else [], driver)

    def causes(self, gpu: str | None = "a100", driver: str | None = "580") -> list[str]:
        return [finding.cause for finding in self.report(gpu, driver).findings]


@pytest.fixture
def patient(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Patient:
    return Patient(tmp_path, monkeypatch)
