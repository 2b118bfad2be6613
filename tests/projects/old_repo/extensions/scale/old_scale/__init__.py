import torch

from old_scale import _C


def scale(values: torch.Tensor, factor: float) -> torch.Tensor:
    result = values.float().contiguous().clone()
    _C.scale(result.data_ptr(), result.numel(), factor, result.is_cuda)
    return result
