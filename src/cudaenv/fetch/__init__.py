"""Mirrors, downloads and git, and reading what a source tree declares."""

from cudaenv.fetch.settings import Network

__all__ = ["Network"]
