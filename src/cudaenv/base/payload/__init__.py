"""Scripts that run outside cudaenv's process, most on an environment's Python. They use its standard library only."""
