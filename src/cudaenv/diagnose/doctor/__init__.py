"""Checks an existing Python environment and this machine, and changes neither."""

from cudaenv.diagnose.doctor.checkup import check_up
from cudaenv.diagnose.doctor.report import Finding, Report

__all__ = ["Finding", "Report", "check_up"]
