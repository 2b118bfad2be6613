"""Checks binaries against the target: the GPU code that they hold, an import after torch, and a kernel."""

from cudaenv.build.verify.report import Check, Report
from cudaenv.build.verify.verifier import verify_environment, verify_wheel

__all__ = ["Check", "Report", "verify_environment", "verify_wheel"]
