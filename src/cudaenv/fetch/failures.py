"""What a download can end in, whichever library made it."""

import re

from cudaenv.base import storage
from cudaenv.base.errors import ExternalError

# For a transfer that breaks off or arrives damaged.
ATTEMPTS = 3
INDEX_HINT = (
    "Check the network. For a mirror, set PIP_INDEX_URL or UV_DEFAULT_INDEX; for a company's CA, SSL_CERT_FILE."
)
CONDA_HINT = "Check the network. For a mirror, a proxy or a company's CA, cudaenv follows your .condarc."


def is_disk_full(output: str) -> bool:
    return bool(re.search("No space left|Disk quota|Quota exceeded|StorageFull", output))


def is_cut_short(output: str) -> bool:
    return bool(re.search("error decoding response|end of file|connection closed|connection reset", output, re.I))


def disk_full(reason: str) -> ExternalError:
    return ExternalError(f"The disk is full: {reason}", storage.DISK_HINT)


def hash_mismatch(file: str) -> ExternalError:
    return ExternalError(
        f"{file} doesn't have the sha256 that it should: the download is damaged, or the file was replaced.",
        "Try again. If it happens again, tell whoever runs the mirror.",
    )
