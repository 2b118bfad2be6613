"""torch-linear-assignment finds the assignment that trying every one finds."""

from itertools import permutations

import torch
from torch_linear_assignment import _backend, batch_linear_assignment

assert _backend.has_cuda(), "it was built for the CPU alone, and would fall back to SciPy"

torch.manual_seed(0)
costs = torch.rand(16, 5, 5)
choices = torch.tensor(list(permutations(range(5))))
best = choices[costs[:, torch.arange(5), choices].sum(-1).argmin(-1)]
torch.testing.assert_close(batch_linear_assignment(costs.cuda()).cpu(), best)
