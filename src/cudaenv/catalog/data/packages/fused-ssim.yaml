name: fused-ssim
origin: user
note: It has no release there, and is developed in rahul-goel/fused-ssim.
# fused_ssim loads its kernels only where it sees a GPU.
imports: [fused_ssim_cuda, fused_ssim]
memory_gb: 3
source: rahul-goel/fused-ssim 0ac916a
confidence: measured
