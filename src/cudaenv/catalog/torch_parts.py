"""The wheels that torch brings with it, and those that go with one release of it."""

import re

COMPANIONS = ("torchvision", "torchaudio")
# PyTorch's index has these for builds and platforms that PyPI has none for.
ON_TORCH_INDEX = ("triton", "pytorch-triton")
# Not every nvidia-* wheel: nvidia-ml-py, nvidia-modelopt and the like are packages of their own.
_PARTS = re.compile(
    r"torch|(pytorch-)?triton|cuda-(bindings|pathfinder|toolkit)"
    r"|nvidia-(cu(blas|dnn|fft|file|rand|solver|sparse|sparselt)|cuda-(cupti|nvrtc|runtime)|nccl|nvjitlink|nvshmem|nvtx)"
    r"(-cu\d+)?"
)


def comes_with_torch(name: str) -> bool:
    """True of torch itself too. `name` is normalised."""
    return bool(_PARTS.fullmatch(name))
