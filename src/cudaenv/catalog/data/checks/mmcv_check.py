"""NMS, RoIAlign and deformable attention equal mmcv's own CPU code."""

import torch
from mmcv.ops import nms, roi_align
from mmcv.ops.multi_scale_deform_attn import MultiScaleDeformableAttnFunction, multi_scale_deformable_attn_pytorch

torch.manual_seed(0)
corners, scores = torch.rand(500, 2) * 20, torch.randperm(500) / 500
boxes = torch.cat([corners, corners + torch.rand(500, 2) * 10 + 1], 1)
torch.testing.assert_close(nms(boxes.cuda(), scores.cuda(), 0.5)[1].cpu(), nms(boxes, scores, 0.5)[1])

image, regions = torch.randn(1, 3, 32, 32), torch.cat([torch.zeros(20, 1), boxes[:20]], 1)
pooled = roi_align(image.cuda(), regions.cuda(), (4, 4))
torch.testing.assert_close(pooled.cpu(), roi_align(image, regions, (4, 4)), atol=1e-4, rtol=1e-4)

values, shapes, starts = torch.randn(1, 30, 2, 4), torch.tensor([[6, 4], [3, 2]]), torch.tensor([0, 24])
places, weights = torch.rand(1, 5, 2, 2, 3, 2), torch.rand(1, 5, 2, 2, 3)
attended = MultiScaleDeformableAttnFunction.apply(
    *(part.cuda() for part in (values, shapes, starts, places, weights)), 1
)
expected = multi_scale_deformable_attn_pytorch(values, shapes, places, weights)
torch.testing.assert_close(attended.cpu(), expected, atol=1e-4, rtol=1e-4)
