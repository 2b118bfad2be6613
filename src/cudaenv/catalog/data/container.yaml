# It needs only a Python that can run cudaenv: the toolkit and the compilers come from the lock.
base_image: python:3.12-slim
# Docker's name for the processor of each platform that an image can have.
architectures: {linux-64: amd64, linux-aarch64: arm64}
# What wheels take a desktop to have, and a slim image lacks, each with its package in Debian and Ubuntu.
system_libraries:
  libEGL.so.1: libegl1
  libGL.so.1: libgl1
  libGLESv2.so.2: libgles2
  libGLU.so.1: libglu1-mesa
  libICE.so.6: libice6
  libOpenGL.so.0: libopengl0
  libSM.so.6: libsm6
  libX11.so.6: libx11-6
  libXext.so.6: libxext6
  libXrender.so.1: libxrender1
  libexpat.so.1: libexpat1
  libglib-2.0.so.0: libglib2.0-0
  libgobject-2.0.so.0: libglib2.0-0
  libgthread-2.0.so.0: libglib2.0-0
  libudev.so.1: libudev1
  libusb-1.0.so.0: libusb-1.0-0
  libxcb.so.1: libxcb1
# Packages that load some of those from Python, so that no binary of theirs names them.
loaded_by_name:
  glcontext: [libEGL.so.1, libGL.so.1]
  mujoco: [libEGL.so.1, libGL.so.1]
  pyglet: [libEGL.so.1, libGL.so.1, libGLU.so.1]
  pyopengl: [libEGL.so.1, libGL.so.1, libGLU.so.1, libOpenGL.so.0]
  vispy: [libEGL.so.1, libGL.so.1]
