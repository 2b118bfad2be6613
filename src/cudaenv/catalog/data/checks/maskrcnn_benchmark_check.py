"""NMS keeps the boxes that maskrcnn-benchmark's CPU code keeps."""

import torch
from maskrcnn_benchmark._C import nms

torch.manual_seed(0)
corners = torch.rand(3000, 2) * 400
boxes, scores = torch.cat([corners, corners + 5 + torch.rand(3000, 2) * 80], 1), torch.randperm(3000).float()

assert sorted(nms(boxes.cuda(), scores.cuda(), 0.5).tolist()) == sorted(nms(boxes, scores, 0.5).tolist())
