"""The fast transform equals a product with Sylvester's Hadamard matrix."""

from functools import reduce

import torch
from fast_hadamard_transform import hadamard_transform

torch.manual_seed(0)
rows = torch.randn(8, 512)

matrix = reduce(torch.kron, [torch.tensor([[1.0, 1.0], [1.0, -1.0]])] * 9)
torch.testing.assert_close(hadamard_transform(rows.cuda()).cpu(), rows @ matrix, atol=1e-3, rtol=1e-4)
