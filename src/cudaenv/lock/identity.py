"""What tells whether a lock is current. An idle `sync` needs no more of it, so this imports little."""

from hashlib import sha256

from cudaenv.request import Request

EXTERNAL_TOOLKIT = "external"


def lock_digest(content: bytes) -> str:
    """What an environment or an image remembers its lockfile by."""
    return sha256(content).hexdigest()


def as_locked(request: Request) -> Request:
    """A request as the lock records it: in one order, with no toolkit's path and no index's address."""
    ordered = {
        field: tuple(sorted(getattr(request, field)))
        for field in ("pkg", "editable", "no_binary", "conda", "env", "constraint", "without")
    }
    gpus = tuple(sorted(name.lower() for name in request.gpu))
    indexes = tuple(f"{name}=" for name in request.wheel_indexes())
    return request.replace(**ordered, gpu=gpus, wheel_index=indexes, toolkit=request.toolkit and EXTERNAL_TOOLKIT)
