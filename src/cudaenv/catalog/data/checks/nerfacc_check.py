"""nerfacc's scan over packed rays equals a cumulative sum along each ray."""

import torch
from nerfacc import inclusive_sum

torch.manual_seed(0)
samples, lengths = torch.rand(200), torch.tensor([70, 1, 29, 100])

rays = torch.stack([lengths.cumsum(0) - lengths, lengths], 1)
expected = torch.cat([ray.cumsum(0) for ray in samples.split(lengths.tolist())])
torch.testing.assert_close(inclusive_sum(samples.cuda(), rays.cuda()).cpu(), expected, atol=1e-4, rtol=1e-4)
