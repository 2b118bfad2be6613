"""torch-spline-conv's weighting is a sum of matrix products, and its basis equals its CPU code's."""

import torch
from torch_spline_conv import spline_basis, spline_weighting

torch.manual_seed(0)
pseudo, sizes, is_open = torch.rand(64, 2).double(), torch.tensor([4, 4]), torch.ones(2, dtype=torch.uint8)
features, weights = torch.randn(64, 3).double(), torch.randn(16, 3, 5).double()

basis, index = spline_basis(pseudo.cuda(), sizes.cuda(), is_open.cuda(), 1)
torch.testing.assert_close((basis.cpu(), index.cpu()), tuple(spline_basis(pseudo, sizes, is_open, 1)))

weighted = spline_weighting(features.cuda(), weights.cuda(), basis, index)
torch.testing.assert_close(weighted.cpu(), torch.einsum("es,ei,esio->eo", basis.cpu(), features, weights[index.cpu()]))
