- 'ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied: ''/opt/env/ext'''
- 'error: externally-managed-environment'
- 'EnvironmentNotWritableError: The current user does not have write permissions to the target environment.'
- 'error: can''t create or remove files in install directory'
- |
  running install
  error: could not create '/opt/env/ext': Permission denied
- 'ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device'
- |
  running install
  error: [Errno 13] Permission denied: '/usr/lib/python3/ext.egg'
- 'C:\src\k.cpp : fatal error C1083: Cannot open compiler generated file: '''': Invalid argument'
- |
  Fatal error: can't create build/temp.linux-x86_64/pool.o:
  Permission denied
- 'nvcc fatal   : Could not open output file /opt/pool/pool.cu.o'
- 'src/pool.h(14): catastrophic error: error while writing generated C file: No space left on device'
