"""A triangle covers the pixels inside it, and interpolating its corners gives back their centres."""

import nvdiffrast.torch as dr
import torch

corners = torch.tensor([[[-1.0, -1, 0, 1], [1.03, -1, 0, 1], [-1, 1.03, 0, 1]]]).cuda()
triangles = torch.tensor([[0, 1, 2]], dtype=torch.int32).cuda()

raster, _ = dr.rasterize(dr.RasterizeCudaContext(), corners, triangles, resolution=[32, 32])
places, _ = dr.interpolate(corners[..., :2].contiguous(), raster, triangles)

steps = (torch.arange(32) + 0.5) / 16 - 1
centres = torch.stack(torch.meshgrid(steps, steps, indexing="xy"), -1)
inside = centres.sum(-1, keepdim=True) < 0.03
torch.testing.assert_close(raster[0, ..., 3:].cpu(), inside.float())
torch.testing.assert_close(places[0].cpu(), centres * inside, atol=1e-4, rtol=0)
