"""Gaussians on the camera's axis are blended front to back, each as a bell curve of its projected size."""

import inspect
from unittest import SkipTest

import torch
from diff_gaussian_rasterization import GaussianRasterizationSettings, GaussianRasterizer

SIZE, FOCAL = 32, 16
perspective = torch.tensor([[1.0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 1], [0, 0, 0, 0]])
camera = {"viewmatrix": torch.eye(4).cuda(), "projmatrix": perspective.cuda(), "campos": torch.zeros(3).cuda()}
camera |= {"image_height": SIZE, "image_width": SIZE, "tanfovx": 1.0, "tanfovy": 1.0, "bg": torch.zeros(3).cuda()}
camera |= {"scale_modifier": 1.0, "sh_degree": 0, "prefiltered": False, "debug": False, "antialiasing": False}

depths, opacities, colours = torch.tensor([4.0, 2.0, 3.0]), torch.tensor([[0.9], [0.5], [0.7]]), torch.eye(3)
scales = torch.tensor([[2.0, 1.0, 0.1], [0.5, 0.8, 0.1], [1.0, 1.0, 0.1]])
scene = {"means3D": depths[:, None] * torch.tensor([0.0, 0, 1]), "means2D": torch.zeros(3, 3), "opacities": opacities}
scene |= {"colors_precomp": colours, "scales": scales, "rotations": torch.eye(4)[[0, 0, 0]]}

# Most users have a fork, which keeps the name and may mean something else by it.
fields, parameters = GaussianRasterizationSettings._fields, inspect.signature(GaussianRasterizer.forward).parameters
if {*fields, *parameters} - {*camera, *scene, "self", "shs", "dc", "cov3D_precomp"}:
    raise SkipTest("this fork takes other arguments than the original")
render = GaussianRasterizer(GaussianRasterizationSettings(*(camera[field] for field in fields)))
image = render(**{name: value.cuda() for name, value in scene.items()})[0]
if getattr(image, "shape", None) != (3, SIZE, SIZE):
    raise SkipTest("this fork doesn't draw an RGB image")

offsets, expected, light = torch.arange(SIZE) - (SIZE - 1) / 2, 0, 1
for index in depths.argsort():
    # The rasteriser widens each by a variance of 0.3 pixels.
    across, down = (FOCAL * scales[index, :2] / depths[index]).square() + 0.3
    alpha = opacities[index] * (-(offsets.square() / across + offsets[:, None].square() / down) / 2).exp()
    expected, light = expected + colours[index, :, None, None] * alpha * light, light * (1 - alpha)
torch.testing.assert_close(image.cpu(), expected, atol=0.02, rtol=0)
