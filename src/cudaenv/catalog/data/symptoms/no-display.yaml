explanation: The program opens a window, and this session has no display, as on a server or in a container.
fix: >-
  Turn its viewer off, or have it draw off screen with these settings. If it must have a window, install Xvfb and put `xvfb-run -a`
  before the command.
commands: {set: {PYOPENGL_PLATFORM: egl, MUJOCO_GL: egl, MPLBACKEND: Agg}}
own: {fix: 'Turn its viewer off, or install Xvfb and put `xvfb-run -a` before `cudaenv run`.'}
symptoms:
  - says:
      - (?:[Cc]annot|[Cc]ould not|[Cc]ouldn't|[Cc]an't|[Uu]nable to|[Ff]ailed to) (?:connect to|open) (?:X server|(?:X )?display)|NoSuchDisplayException|^No protocol specified|304\[cudaGraphicsGLRegister
      - DISPLAY environment variable is missing|no \$DISPLAY|(?:[Ff]ailed to|[Cc]ould not) initiali[sz]e (?:GLFW|glfw)
    last: true
    rank: weak
