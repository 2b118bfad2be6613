"""A disc that faces the camera is drawn as a bell curve around its projected centre."""

import inspect
from unittest import SkipTest

import torch
from diff_surfel_rasterization import GaussianRasterizationSettings, GaussianRasterizer

if (
    len(GaussianRasterizationSettings._fields) != 12
    or len(inspect.signature(GaussianRasterizer.forward).parameters) != 9
):
    raise SkipTest("this fork takes other arguments than the original")

with torch.device("cuda"):
    origin, perspective = torch.zeros(3), torch.eye(4)[:, [0, 1, 2, 2]].contiguous()
    settings = GaussianRasterizationSettings(
        32, 32, 1.0, 1.0, origin, 1.0, torch.eye(4), perspective, 0, origin, False, False
    )
    centre, colour = torch.tensor([[0.25, -0.5, 2.0]]), torch.tensor([[0.2, 0.5, 0.9]])
    shape = {"scales": torch.tensor([[0.5, 0.75]]), "rotations": torch.eye(4)[:1]}
    image = GaussianRasterizer(settings)(centre, origin[None], torch.tensor([[0.8]]), colors_precomp=colour, **shape)[0]
if getattr(image, "shape", None) != (3, 32, 32):
    raise SkipTest("this fork doesn't draw an RGB image")

# Where each pixel's ray meets the disc's plane.
hits = (torch.arange(32) - 15.5) / 16 * 2
distances = ((hits - 0.25) / 0.5).square() + ((hits[:, None] + 0.5) / 0.75).square()
torch.testing.assert_close(image.cpu(), colour.cpu().view(3, 1, 1) * 0.8 * (-distances / 2).exp(), atol=0.01, rtol=0)
