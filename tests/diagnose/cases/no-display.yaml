- 'qt.qpa.xcb: could not connect to display'
- 'pyglet.canvas.xlib.NoSuchDisplayException: Cannot connect to "None"'
- 'GLFWError: (65544) b''X11: The DISPLAY environment variable is missing'''
- 'TclError: no display name and no $DISPLAY environment variable'
- |
  File "view.py", line 9, in show
  ValueError: Failed to initialize glfw
- No protocol specified
- 'RuntimeError: Cuda error: 304[cudaGraphicsGLRegisterBuffer(&buffer, id, flags);]'
