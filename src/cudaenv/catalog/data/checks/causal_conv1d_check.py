"""causal-conv1d equals a depthwise convolution that is padded on the left."""

import torch
from causal_conv1d import causal_conv1d_fn

torch.manual_seed(0)
signal, weight, bias = torch.randn(2, 16, 128), torch.randn(16, 4), torch.randn(16)

result = causal_conv1d_fn(signal.cuda(), weight.cuda(), bias.cuda())
expected = torch.nn.functional.conv1d(signal, weight.unsqueeze(1), bias, padding=3, groups=16)[..., :128]
torch.testing.assert_close(result.cpu(), expected, atol=1e-4, rtol=1e-4)
