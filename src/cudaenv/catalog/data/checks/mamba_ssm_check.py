"""Mamba's selective scan equals the plain recurrence."""

import torch
from mamba_ssm.ops.selective_scan_interface import selective_scan_fn

torch.manual_seed(0)
signal, steps, decay = torch.randn(2, 4, 64), torch.rand(2, 4, 64) / 2, -torch.rand(4, 8)
write, read = torch.randn(2, 8, 64), torch.randn(2, 8, 64)

state, expected = torch.zeros(2, 4, 8), []
for time in range(64):
    step = steps[:, :, time, None]
    state = (step * decay).exp() * state + step * write[:, None, :, time] * signal[:, :, time, None]
    expected.append((state * read[:, None, :, time]).sum(-1))

result = selective_scan_fn(signal.cuda(), steps.cuda(), decay.cuda(), write.cuda(), read.cuda())
torch.testing.assert_close(result.cpu(), torch.stack(expected, -1), atol=5e-3, rtol=5e-3)
