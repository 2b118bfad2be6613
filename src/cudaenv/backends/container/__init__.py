"""A lockfile as an image for Docker, Podman or Apptainer, and commands in its containers."""
