"""Compiles several source files as one unit, so that the headers they share are read once."""
