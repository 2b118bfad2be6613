"""torch-sparse's product of a sparse and a dense matrix equals the dense product."""

import torch
from torch_sparse import SparseTensor

torch.manual_seed(0)
left, right = torch.randn(50, 40) * (torch.rand(50, 40) < 0.2), torch.randn(40, 8)

product = SparseTensor.from_dense(left.cuda()).matmul(right.cuda())
torch.testing.assert_close(product.cpu(), left @ right, atol=1e-4, rtol=1e-4)
