"""The correlation of two images is the dot product of their pixels at each shift."""

import torch
from spatial_correlation_sampler import spatial_correlation_sample

torch.manual_seed(0)
first, second = torch.randn(2, 8, 12, 12), torch.randn(2, 8, 12, 12)

result = spatial_correlation_sample(first.cuda(), second.cuda(), patch_size=3)
shifted = torch.nn.functional.unfold(second, 3, padding=1).view(2, 8, 3, 3, 12, 12)
torch.testing.assert_close(result.cpu(), (first[:, :, None, None] * shifted).sum(1), atol=1e-4, rtol=1e-4)
