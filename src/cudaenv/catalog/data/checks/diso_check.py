"""Marching cubes puts a vertex wherever a sphere's distance changes sign along an edge, and closes the surface."""

import torch
from diso import DiffMC

nodes = torch.stack(torch.meshgrid(*[torch.arange(16.0)] * 3, indexing="ij"), -1)
distances = (nodes - 7.3).norm(dim=-1) - 5

crossings = []
for axis, direction in enumerate(torch.eye(3)):
    start, end = distances.narrow(axis, 0, 15), distances.narrow(axis, 1, 15)
    crossings.append((nodes.narrow(axis, 0, 15) + (start / (start - end))[..., None] * direction)[start * end < 0])
expected = torch.cat(crossings)

vertices, triangles = DiffMC()(distances.cuda(), normalize=False)
assert (len(vertices), len(triangles)) == (len(expected), 2 * len(expected) - 4)
assert (expected[:, None] - vertices.cpu()).norm(dim=-1).amin(1).max() < 1e-3
