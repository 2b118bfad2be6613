"""mmcv's deformable convolution without offsets is a plain one, and its RoIAlign and NMS match their CPU code."""

import torch
from mmcv.ops import deform_conv2d, nms, roi_align

torch.manual_seed(0)
image, weight = torch.randn(2, 4, 12, 12).double(), torch.randn(6, 4, 3, 3).double()
offsets = torch.zeros(2, 18, 10, 10).double()
result = deform_conv2d(image.cuda(), offsets.cuda(), weight.cuda())
torch.testing.assert_close(result.cpu(), torch.nn.functional.conv2d(image, weight))

corners = torch.rand(50, 2) * 6
boxes, scores = torch.cat([corners, corners + 1 + torch.rand(50, 2) * 4], 1), torch.rand(50)
assert nms(boxes.cuda(), scores.cuda(), 0.4)[1].tolist() == nms(boxes, scores, 0.4)[1].tolist()

regions = torch.cat([torch.zeros(50, 1), boxes], 1).double()
torch.testing.assert_close(roi_align(image.cuda(), regions.cuda(), 3).cpu(), roi_align(image, regions, 3))
