"""A Gaussian's covariance from gsplat is R S S R', for its rotation R and its scales S."""

import torch
from gsplat import quat_scale_to_covar_preci

torch.manual_seed(0)
quaternions, scales = torch.nn.functional.normalize(torch.randn(64, 4)), torch.rand(64, 3) + 0.5

# Each axis of the Gaussian, rotated by the quaternion.
real, imaginary = quaternions[:, None, :1], quaternions[:, None, 1:].expand(64, 3, 3)
axes = torch.diag_embed(scales)
twist = 2 * torch.cross(imaginary, axes, dim=-1)
axes = axes + real * twist + torch.cross(imaginary, twist, dim=-1)

covariances, _ = quat_scale_to_covar_preci(quaternions.cuda(), scales.cuda())
torch.testing.assert_close(covariances.cpu(), axes.transpose(1, 2) @ axes, atol=1e-4, rtol=1e-4)
