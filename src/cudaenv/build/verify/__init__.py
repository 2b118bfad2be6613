"""Checks binaries against the target: the GPU code that they hold, an import after torch, and a kernel."""

from cudaenv.build.verify.report import Check, Report
from cudaenv.build.verify.verifier import check_packages, editable_binaries, verify_environment, verify_wheel

__all__ = ["Check", "Report", "check_packages", "editable_binaries", "verify_environment", "verify_wheel"]
