"""chamferdist's nearest neighbours are those of a full distance matrix."""

import torch
from chamferdist.chamfer import knn_points

torch.manual_seed(0)
queries, points = torch.randn(2, 100, 3), torch.randn(2, 150, 3)

found = knn_points(queries.cuda(), points.cuda(), K=1)
expected = (queries[:, :, None] - points[:, None]).square().sum(-1).amin(-1, keepdim=True)
torch.testing.assert_close(found.dists.cpu(), expected, atol=1e-5, rtol=1e-4)
