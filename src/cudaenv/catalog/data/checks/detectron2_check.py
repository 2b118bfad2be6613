"""Overlaps of rotated boxes equal those of detectron2's CPU code, and a deformable convolution at rest a plain one."""

import torch
from detectron2.layers import DeformConv
from detectron2.layers.rotated_boxes import pairwise_iou_rotated

torch.manual_seed(0)
boxes = torch.rand(40, 5) * torch.tensor([20, 20, 15, 15, 180]) + 2
overlaps = pairwise_iou_rotated(boxes[:20].cuda(), boxes[20:].cuda())
torch.testing.assert_close(overlaps.cpu(), pairwise_iou_rotated(boxes[:20], boxes[20:]), atol=1e-3, rtol=0)

image, layer = torch.randn(2, 4, 10, 10), DeformConv(4, 6, 3)
expected = torch.nn.functional.conv2d(image, layer.weight)
result = layer.cuda()(image.cuda(), torch.zeros(2, 18, 8, 8).cuda())
torch.testing.assert_close(result.cpu(), expected, atol=1e-3, rtol=1e-3)
