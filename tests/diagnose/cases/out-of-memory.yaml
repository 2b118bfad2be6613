- "ERROR: failed to solve: process \"/bin/sh -c pip install ext\" did not complete successfully: cannot allocate memory"
- '/usr/include/stdio.h:40:11: fatal error: bits/types.h: Cannot allocate memory'
- 'FAILED: [code=9] src/k.cu.o'
- "nvcc error   : 'cicc' died due to signal 9 (Kill signal)"
- "cc1plus: out of memory allocating 65536 bytes after a total of 1048576 bytes"
- "ext.cpp(90): fatal error C1060: compiler is out of heap space"
- |
  FAILED: [code=255] build/k.o
  nvcc -c k.cu -o build/k.o
  Killed
  ninja: build stopped: subcommand failed.
- |
  running build_ext
  ERROR: process "/bin/sh -c pip install ." did not complete successfully: exit code: 137
- 'c++: fatal error: Killed signal terminated program cc1plus'
- 'clang: error: unable to execute command: Killed'
- 'virtual memory exhausted: Cannot allocate memory'
- 'ptxas fatal   : Memory allocation failure'
- 'make[2]: *** [k.o] Error 137'
- |
  running build_ext
  subprocess.CalledProcessError: Command '['ninja', '-v']' died with <Signals.SIGKILL: 9>.
- |
  running build_ext
  CreateProcess: The paging file is too small for this operation to complete.
- 'c++: fatal error: 已杀死 signal terminated program cc1plus'
- |
  ./install.sh: line 4: 812 Killed    python setup.py develop
  ModuleNotFoundError: No module named 'splatkit'
