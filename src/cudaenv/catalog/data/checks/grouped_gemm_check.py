"""A grouped product equals one product for each group of rows, to bfloat16's precision."""

import torch
from grouped_gemm.ops import gmm

torch.manual_seed(0)
rows, experts, sizes = torch.randn(96, 64).bfloat16(), torch.randn(3, 64, 32).bfloat16(), [16, 48, 32]

expected = torch.cat([rows.float().split(sizes)[group] @ experts[group].float() for group in range(3)])
result = gmm(rows.cuda(), experts.cuda(), torch.tensor(sizes))
torch.testing.assert_close(result.float().cpu(), expected, atol=0.05, rtol=0.02)
