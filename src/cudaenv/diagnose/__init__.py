"""Names the cause of a failed build or import from its log."""

from cudaenv.diagnose.findings import Finding, diagnose_file, first_error
from cudaenv.diagnose.fixes import OwnBuild

__all__ = ["Finding", "OwnBuild", "diagnose_file", "first_error"]
