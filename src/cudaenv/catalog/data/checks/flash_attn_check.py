"""Flash attention equals plain attention, to half precision."""

import torch
from flash_attn import flash_attn_func

torch.manual_seed(0)
query, key, value = torch.randn(3, 2, 128, 4, 64).half()

weights = (torch.einsum("bqhd,bkhd->bhqk", query.float(), key.float()) / 64**0.5).softmax(-1)
expected = torch.einsum("bhqk,bkhd->bqhd", weights, value.float())
result = flash_attn_func(query.cuda(), key.cuda(), value.cuda())
torch.testing.assert_close(result.float().cpu(), expected, atol=1e-2, rtol=1e-2)
