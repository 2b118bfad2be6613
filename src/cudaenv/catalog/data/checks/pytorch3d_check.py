"""Nearest neighbours equal a full search; the mesh rasteriser and Pulsar draw what their CPU code draws."""

import torch
from pytorch3d.ops import knn_points
from pytorch3d.renderer.mesh.rasterize_meshes import rasterize_meshes
from pytorch3d.renderer.points.pulsar import Renderer
from pytorch3d.structures import Meshes

torch.manual_seed(0)
queries, points = torch.randn(2, 100, 3), torch.randn(2, 150, 3)
nearest = (queries[:, :, None] - points[:, None]).square().sum(-1).topk(3, largest=False).values
torch.testing.assert_close(knn_points(queries.cuda(), points.cuda(), K=3).dists.cpu(), nearest, atol=1e-5, rtol=1e-4)


def triangle_depths(device):
    corners = torch.tensor([[-0.71, -0.63, 1.0], [0.83, -0.52, 2.0], [0.07, 0.79, 3.0]])
    mesh = Meshes([corners], [torch.tensor([[0, 1, 2]])]).to(device)
    return rasterize_meshes(mesh, image_size=32, faces_per_pixel=1)[1].cpu()


def sphere_image(device):
    """Pulsar's kernels are templates that other files call, which CUDA 13 links differently."""
    centre, colour, radius = torch.tensor([[0.0, 0.0, 25.0]]), torch.tensor([[0.2, 0.5, 0.9]]), torch.tensor([3.0])
    camera = torch.tensor([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 5.0, 2.0])
    render = Renderer(64, 64, 1).to(device)
    return render(centre.to(device), colour.to(device), radius.to(device), camera.to(device), 0.1, 45.0).cpu()


torch.testing.assert_close(triangle_depths("cuda"), triangle_depths("cpu"), atol=1e-4, rtol=1e-4)

drawn, expected = sphere_image("cuda"), sphere_image("cpu")
assert expected.min() < 0.5, "the sphere is out of view"
# A pixel on the rim may fall either way.
assert (drawn - expected).abs().mean() < 1e-3
