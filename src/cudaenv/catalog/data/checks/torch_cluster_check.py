"""torch-cluster's nearest neighbours are those of a full distance matrix."""

import torch
import torch_cluster

torch.manual_seed(0)
points, queries = torch.randn(200, 3).double(), torch.randn(40, 3).double()

found = torch_cluster.knn(points.cuda(), queries.cuda(), 5).t().tolist()
nearest = torch.cdist(queries, points).topk(5, largest=False).indices.tolist()
assert sorted(found) == sorted([query, point] for query, row in enumerate(nearest) for point in row)
