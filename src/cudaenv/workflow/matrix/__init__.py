"""Builds many sets of versions for real, and keeps a record of each."""
