# The repository's name, which people ask for. The facts are under the package's own, tinycudann.
name: tiny-cuda-nn
origin: user
note: "It has no release there, and is developed in NVlabs/tiny-cuda-nn. End the URL with #subdirectory=bindings/torch."
source: NVlabs/tiny-cuda-nn 6ee3546
confidence: documented
