"""The fused SSIM and its gradient equal those computed with plain convolutions."""

import torch
from fused_ssim import fused_ssim

torch.manual_seed(0)
image = torch.rand(2, 3, 40, 50, requires_grad=True)
target = (image.detach() + torch.rand(2, 3, 40, 50)) / 2
bell = (-(torch.arange(11) - 5).square() / (2 * 1.5**2)).softmax(0)


def blurred(values):
    return torch.nn.functional.conv2d(values, torch.outer(bell, bell).expand(3, 1, 11, 11), padding=5, groups=3)


product, squares = blurred(image) * blurred(target), blurred(image).square() + blurred(target).square()
covariance, variances = blurred(image * target) - product, blurred(image.square() + target.square()) - squares
expected = ((2 * product + 0.01**2) * (2 * covariance + 0.03**2) / (squares + 0.01**2) / (variances + 0.03**2)).mean()

result = fused_ssim(image.cuda(), target.cuda()).cpu()
torch.testing.assert_close(result, expected, atol=1e-4, rtol=0)
torch.testing.assert_close(
    torch.autograd.grad(result, image), torch.autograd.grad(expected, image), atol=1e-6, rtol=1e-2
)
