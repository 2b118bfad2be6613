"""The wheels that torch brings with it, and those that go with one release of it."""

import re

COMPANIONS = ("torchvision", "torchaudio")
# Not every nvidia-* wheel: nvidia-ml-py, nvidia-modelopt and the like are packages of their own.
_PARTS = re.compile(
    r"torch|(pytorch-)?triton|cuda-(bindings|pathfinder|toolkit)"
    r"|nvidia-(cu(blas|dnn|fft|file|rand|solver|sparse|sparselt)|cuda-(cupti|nvrtc|runtime)|nccl|nvjitlink|nvshmem|nvtx)"
    r"(-cu\d+)?"
)


def comes_with_torch(name: str) -> bool:
    """True of torch itself too. `name` is normalised."""
    return bool(_PARTS.fullmatch(name))
