"""The in-place layer equals batch normalisation followed by a leaky ReLU."""

import torch
from inplace_abn import InPlaceABN
from torch.nn import functional

torch.manual_seed(0)
batch = torch.randn(8, 4, 10, 10) * 3 + 1

expected = functional.leaky_relu(functional.batch_norm(batch, None, None, training=True), 0.01)
torch.testing.assert_close(InPlaceABN(4).cuda()(batch.cuda()).detach().cpu(), expected, atol=1e-3, rtol=1e-3)
