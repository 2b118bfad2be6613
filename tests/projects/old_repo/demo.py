"""Works out 2x + 1 with both extensions: in their kernels if there is a GPU, and on the CPU if not."""

import old_scale
import old_shift
import torch
from tqdm import tqdm

device = "cuda" if torch.cuda.is_available() else "cpu"
for _ in tqdm(range(3), disable=None):
    values = old_scale.scale(torch.arange(4.0, device=device), 2.0)
    old_shift.shift(values.data_ptr(), values.numel(), 1.0, values.is_cuda)
print(f"2x + 1 on {device}: {values.tolist()}")
