"""Deformable attention over one level is a weighted sum of bilinear samples."""

import torch
from MultiScaleDeformableAttention import ms_deform_attn_forward

HEIGHT, WIDTH, HEADS, CHANNELS, QUERIES, POINTS = 6, 5, 2, 4, 7, 3

torch.manual_seed(0)
values = torch.rand(1, HEIGHT * WIDTH, HEADS, CHANNELS)
places, weights = torch.rand(1, QUERIES, HEADS, 1, POINTS, 2), torch.rand(1, QUERIES, HEADS, 1, POINTS)
levels = torch.tensor([[HEIGHT, WIDTH]]).cuda(), torch.tensor([0]).cuda()
result = ms_deform_attn_forward(values.cuda(), *levels, places.cuda(), weights.cuda(), 1)

images = values[0].permute(1, 2, 0).reshape(HEADS, CHANNELS, HEIGHT, WIDTH)
samples = torch.nn.functional.grid_sample(images, 2 * places[0, :, :, 0].transpose(0, 1) - 1, align_corners=False)
expected = torch.einsum("hcqp,qhp->qhc", samples, weights[0, :, :, 0]).reshape(1, QUERIES, -1)
torch.testing.assert_close(result.cpu(), expected)
