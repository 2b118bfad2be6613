"""FusedAdam, which deepspeed compiles on first use, takes the steps that torch's AdamW takes."""

import torch
from deepspeed.ops.adam import FusedAdam


def trained(optimiser_class, device):
    torch.manual_seed(0)
    weights = torch.nn.Parameter(torch.randn(1000).to(device))
    optimiser = optimiser_class([weights], lr=0.1, weight_decay=0.01)
    for _ in range(5):
        weights.grad = torch.randn(1000).to(device)
        optimiser.step()
    return weights.detach().cpu()


torch.testing.assert_close(trained(FusedAdam, "cuda"), trained(torch.optim.AdamW, "cpu"), atol=1e-4, rtol=1e-4)
