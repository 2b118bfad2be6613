name: xformers
# 0.0.36 is left out: its kernels moved to mslk, for which PyPI has only an empty placeholder.
versions: [0.0.35, 0.0.34, 0.0.33.post2, 0.0.33.post1, 0.0.32.post2, 0.0.31.post1, 0.0.30, 0.0.29.post3, 0.0.29.post1, 0.0.28.post3, 0.0.28.post2, 0.0.28.post1, 0.0.27.post2, 0.0.27, 0.0.26.post1, 0.0.25.post1, 0.0.25, 0.0.24, 0.0.23.post1, 0.0.23, 0.0.22.post7]
origin: wheel
# Nothing is compiled. The wheels hold PTX, which later GPUs than they were made for can run.
has_kernels: false
imports: [xformers]
memory_gb: 5
source: its PyPI wheels
confidence: measured
facts:
- id: xformers-cuda-13
  when: {version: ">=0.0.22.post7,<=0.0.35,!=0.0.33", torch_cuda: ">=13"}
  reason: PyPI's wheels of xformers are built for CUDA 12, not 13
  source: cpp_lib.json in its wheels
  confidence: measured
- id: xformers-cuda-11
  when: {version: ">=0.0.22.post7,<=0.0.35", torch_cuda: "<12"}
  reason: PyPI's wheels of xformers are built for CUDA 12, not 11
  source: cpp_lib.json in its wheels
  confidence: measured
- id: xformers-turing
  when: {version: ">=0.0.31,<=0.0.35", arch: "<7.5"}
  reason: the wheels of xformers 0.0.31 and later have no code for GPUs before Turing
  source: cpp_lib.json in its wheels
  confidence: measured
- id: xformers-pascal
  when: {version: ">=0.0.27,<0.0.31", arch: "<6.0"}
  reason: the wheels of xformers 0.0.27 and later have no code for GPUs before Pascal
  source: cpp_lib.json in its wheels
  confidence: measured
- id: xformers-hopper-attention
  when: {version: ">=0.0.30,<0.0.33", arch: ">=12.0"}
  reason: xformers 0.0.30 to 0.0.32 choose their Hopper attention on sm_120, where it fails
  source: facebookresearch/xformers#1329
  confidence: reported
- id: xformers-0.0.35-torch
  when: {version: ">=0.0.35", torch: "<2.10"}
  reason: xformers 0.0.35 and later need torch 2.10 or later
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.34-torch
  when: {version: "==0.0.34", torch: "!=2.10.0"}
  reason: xformers 0.0.34 is made for torch 2.10.0 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.33.post2-torch
  when: {version: "==0.0.33.post2", torch: "!=2.9.1"}
  reason: xformers 0.0.33.post2 is made for torch 2.9.1 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.33.post1-torch
  when: {version: "==0.0.33.post1", torch: "!=2.9.0"}
  reason: xformers 0.0.33.post1 is made for torch 2.9.0 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.32.post2-torch
  when: {version: "==0.0.32.post2", torch: "!=2.8.0"}
  reason: xformers 0.0.32.post2 is made for torch 2.8.0 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.31.post1-torch
  when: {version: "==0.0.31.post1", torch: "!=2.7.1"}
  reason: xformers 0.0.31.post1 is made for torch 2.7.1 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.30-torch
  when: {version: "==0.0.30", torch: "!=2.7.0"}
  reason: xformers 0.0.30 is made for torch 2.7.0 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.29.post3-torch
  when: {version: "==0.0.29.post3", torch: "!=2.6.0"}
  reason: xformers 0.0.29.post3 is made for torch 2.6.0 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.29.post1-torch
  when: {version: "==0.0.29.post1", torch: "!=2.5.1"}
  reason: xformers 0.0.29.post1 is made for torch 2.5.1 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.28.post3-torch
  when: {version: "==0.0.28.post3", torch: "!=2.5.1"}
  reason: xformers 0.0.28.post3 is made for torch 2.5.1 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.28.post2-torch
  when: {version: "==0.0.28.post2", torch: "!=2.5.0"}
  reason: xformers 0.0.28.post2 is made for torch 2.5.0 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.28.post1-torch
  when: {version: "==0.0.28.post1", torch: "!=2.4.1"}
  reason: xformers 0.0.28.post1 is made for torch 2.4.1 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.27.post2-torch
  when: {version: "==0.0.27.post2", torch: "!=2.4.0"}
  reason: xformers 0.0.27.post2 is made for torch 2.4.0 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.27-torch
  when: {version: "==0.0.27", torch: "!=2.3.1"}
  reason: xformers 0.0.27 is made for torch 2.3.1 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.26.post1-torch
  when: {version: "==0.0.26.post1", torch: "!=2.3.0"}
  reason: xformers 0.0.26.post1 is made for torch 2.3.0 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.25.post1-torch
  when: {version: "==0.0.25.post1", torch: "!=2.2.2"}
  reason: xformers 0.0.25.post1 is made for torch 2.2.2 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.25-torch
  when: {version: "==0.0.25", torch: "!=2.2.1"}
  reason: xformers 0.0.25 is made for torch 2.2.1 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.24-torch
  when: {version: "==0.0.24", torch: "!=2.2.0"}
  reason: xformers 0.0.24 is made for torch 2.2.0 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.23.post1-torch
  when: {version: "==0.0.23.post1", torch: "!=2.1.2"}
  reason: xformers 0.0.23.post1 is made for torch 2.1.2 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.23-torch
  when: {version: "==0.0.23", torch: "!=2.1.1"}
  reason: xformers 0.0.23 is made for torch 2.1.1 alone
  source: its wheel's metadata
  confidence: measured
- id: xformers-0.0.22.post7-torch
  when: {version: "==0.0.22.post7", torch: "!=2.1.0"}
  reason: xformers 0.0.22.post7 is made for torch 2.1.0 alone
  source: its wheel's metadata
  confidence: measured
