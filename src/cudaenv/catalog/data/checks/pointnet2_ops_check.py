"""Furthest point sampling picks what the greedy search picks, and three_nn what a full search finds."""

import torch
from pointnet2_ops.pointnet2_utils import furthest_point_sample, three_nn

torch.manual_seed(0)
points = torch.rand(1, 300, 3) + 1  # It ignores points near the origin.
distances = (points[0, :, None] - points[0]).norm(dim=-1)

picked = [0]
while len(picked) < 16:
    picked.append(int(distances[picked].amin(0).argmax()))
assert furthest_point_sample(points.cuda(), 16)[0].tolist() == picked

nearest, _ = three_nn(points.cuda(), points[:, picked].cuda())
torch.testing.assert_close(nearest[0].cpu(), distances[:, picked].topk(3, largest=False).values, atol=1e-4, rtol=0)
