name: tinycudann
origin: user
note: "It has no release there, and is developed in NVlabs/tiny-cuda-nn. End the URL with #subdirectory=bindings/torch."
# tinycudann itself refuses to be imported without a GPU.
imports: [tinycudann_bindings]
memory_gb: 4
settings:
  # It builds one extension a target, each of which must keep its own.
  env: {TCNN_CUDA_ARCHITECTURES: "{sms}", CUDAENV_ONLY_TARGETS: ""}
  # Its setup.py imports pkg_resources, which setuptools 82 dropped.
  requirements: [setuptools<82]
source: NVlabs/tiny-cuda-nn 6ee3546
confidence: documented
facts:
- id: tinycudann-filesystem
  when: {gcc: "<8"}
  reason: tiny-cuda-nn includes <filesystem>, which came with gcc 8
  source: NVlabs/tiny-cuda-nn#352
  confidence: reported
