"""scatter_max and segment_csr have kernels of their own; scatter_sum would only call torch's."""

import torch
import torch_scatter

torch.manual_seed(0)
values = torch.randn(600, 4)
groups = torch.randperm(600) % 20

largest, _ = torch_scatter.scatter_max(values.cuda(), groups.cuda(), dim=0)
torch.testing.assert_close(largest.cpu(), torch.stack([values[groups == group].amax(0) for group in range(20)]))

sums = torch_scatter.segment_csr(values.cuda(), torch.arange(0, 601, 30).cuda(), reduce="sum")
torch.testing.assert_close(sums.cpu(), values.view(20, 30, 4).sum(1), atol=1e-4, rtol=1e-4)
