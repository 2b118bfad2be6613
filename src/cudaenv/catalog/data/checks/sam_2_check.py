"""The connected components of a mask have the areas of the rectangles that it was drawn from."""

import torch
from sam2 import _C

areas = torch.zeros(1, 1, 32, 32, dtype=torch.int32)
areas[..., 1:6, 2:9], areas[..., 10:30, 5:8], areas[..., 12:15, 20:31] = 5 * 7, 20 * 3, 3 * 11

labels, counts = _C.get_connected_componnets((areas > 0).to(torch.uint8).cuda())
torch.testing.assert_close(counts.cpu(), areas)
assert len(labels.unique()) == 4
