"""The fully fused network equals two matrix products with a ReLU between them, to half precision."""

from unittest import SkipTest

import tinycudann
import torch

if not hasattr(tinycudann.modules._C, "create_network"):
    raise SkipTest("it was built with --no-networks")

torch.manual_seed(0)
inputs = torch.rand(256, 16)
config = {"otype": "FullyFusedMLP", "activation": "ReLU", "output_activation": "None"}
network = tinycudann.Network(16, 16, config | {"n_neurons": 32, "n_hidden_layers": 1})

first, last = network.params.detach().float().cpu().split(32 * 16)
expected = (inputs @ first.view(32, 16).T).relu() @ last.view(16, 32).T
torch.testing.assert_close(network(inputs.cuda()).detach().float().cpu(), expected, atol=1e-2, rtol=1e-2)
