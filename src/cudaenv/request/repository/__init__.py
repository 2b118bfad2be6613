"""What a whole repository declares and holds, read without running any of it."""

from cudaenv.request.repository.reading import Reading, read_repository

__all__ = ["Reading", "read_repository"]
