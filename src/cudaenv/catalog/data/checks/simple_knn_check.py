"""simple-knn gives each point's mean squared distance to its three nearest neighbours."""

from unittest import SkipTest

import torch
from simple_knn._C import distCUDA2

torch.manual_seed(0)
points = torch.randn(2000, 3)

result = distCUDA2(points.cuda())
if not torch.is_tensor(result):
    raise SkipTest("this fork returns more than the distances")
nearest = torch.cdist(points.double(), points.double()).topk(4, largest=False).values[:, 1:]
torch.testing.assert_close(result.cpu(), nearest.square().mean(1).float(), atol=1e-5, rtol=1e-4)
