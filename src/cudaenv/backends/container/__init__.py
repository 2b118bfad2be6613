"""A lockfile as a Docker image, and commands in its containers."""
