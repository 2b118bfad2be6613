"""Stands in front of the compilers. It is copied into each environment, so its imports are relative."""
