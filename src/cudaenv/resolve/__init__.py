"""Request to plan, or to a conflict with fixes. No network, no disk beyond the catalog, no clock."""

from cudaenv.resolve.plan import Plan, Resolution
from cudaenv.resolve.problem import Problem
from cudaenv.resolve.resolver import resolutions, resolve
from cudaenv.resolve.wanted import Found, Identity

__all__ = ["Found", "Identity", "Plan", "Problem", "Resolution", "resolutions", "resolve"]
