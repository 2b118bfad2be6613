# It needs only a Python that can run cudaenv: the toolkit and the compilers come from the lock.
base_image: python:3.12-slim
# Docker's name for the processor of each platform that an image can have.
architectures: {linux-64: amd64, linux-aarch64: arm64}
