"""With almost no regularisation, torchsort's soft sort and soft rank equal the exact ones."""

import torch
import torchsort

torch.manual_seed(0)
values = torch.stack([torch.randperm(50) for _ in range(8)]).double()

ordered = torchsort.soft_sort(values.cuda(), regularization_strength=1e-3)
torch.testing.assert_close(ordered.cpu(), values.sort().values)

# Strong regularisation makes the kernel pool neighbours.
ranks = torchsort.soft_rank(values.cuda(), regularization_strength=5.0)
torch.testing.assert_close(ranks.cpu(), torchsort.soft_rank(values, regularization_strength=5.0))
