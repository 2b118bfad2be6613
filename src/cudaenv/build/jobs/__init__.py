"""Runs the compiles of every build under way in one pool, and keeps their objects for the next try."""
