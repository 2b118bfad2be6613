"""The parallel discounted sum equals the plain recurrence."""

import torch
from torch_discounted_cumsum import discounted_cumsum_right

torch.manual_seed(0)
rewards = torch.randn(4, 100)

expected = rewards.clone()
for step in reversed(range(99)):
    expected[:, step] += 0.9 * expected[:, step + 1]
torch.testing.assert_close(discounted_cumsum_right(rewards.cuda(), 0.9).cpu(), expected, atol=1e-4, rtol=1e-4)
