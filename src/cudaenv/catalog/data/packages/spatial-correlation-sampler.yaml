name: spatial-correlation-sampler
versions: [0.5.0]
imports: [spatial_correlation_sampler_backend, spatial_correlation_sampler]
memory_gb: 2
source: its PyPI sdist
confidence: measured
