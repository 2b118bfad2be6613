"""Pointnet2.PyTorch's sampling, ball query, grouping and interpolation agree with a full distance matrix."""

import pointnet2_cuda as ops
import torch

torch.manual_seed(0)
POINTS, CENTRES, NEAR, CHANNELS, RADIUS = 500, 32, 8, 4, 0.3
points, features = torch.rand(1, POINTS, 3).cuda(), torch.randn(1, CHANNELS, POINTS).cuda()
distances = torch.cdist(points[0].cpu().double(), points[0].cpu().double())


def zeros(*shape, dtype=torch.float32):
    return torch.zeros(1, *shape, dtype=dtype, device="cuda")


chosen = zeros(CENTRES, dtype=torch.int32)
ops.furthest_point_sampling_wrapper(1, POINTS, CENTRES, points, zeros(POINTS) + 1e10, chosen)
farthest = [0]
while len(farthest) < CENTRES:
    farthest.append(int(distances[farthest].min(0).values.argmax()))
assert chosen[0].tolist() == farthest

centres, balls = points[:, farthest].contiguous(), zeros(CENTRES, NEAR, dtype=torch.int32)
ops.ball_query_wrapper(1, POINTS, CENTRES, RADIUS, NEAR, centres, points, balls)
inside = [(row < RADIUS).nonzero().flatten().tolist() for row in distances[farthest]]
assert balls[0].tolist() == [(row + row[:1] * NEAR)[:NEAR] for row in inside]

grouped = zeros(CHANNELS, CENTRES, NEAR)
ops.group_points_wrapper(1, CHANNELS, POINTS, CENTRES, NEAR, features, balls, grouped)
assert torch.equal(grouped[0].cpu(), features[0].cpu()[:, balls[0].cpu().long()])

squares, three = zeros(POINTS, 3), zeros(POINTS, 3, dtype=torch.int32)
ops.three_nn_wrapper(1, POINTS, CENTRES, points, centres, squares, three)
nearest = distances[:, farthest].topk(3, largest=False)
torch.testing.assert_close(squares[0].cpu(), nearest.values.square().float())

known, weights, mixed = features[:, :, farthest].contiguous(), torch.rand(1, POINTS, 3).cuda(), zeros(CHANNELS, POINTS)
ops.three_interpolate_wrapper(1, CHANNELS, CENTRES, POINTS, known, three, weights, mixed)
torch.testing.assert_close(mixed[0].cpu(), (known[0].cpu()[:, nearest.indices] * weights[0].cpu()).sum(2))
