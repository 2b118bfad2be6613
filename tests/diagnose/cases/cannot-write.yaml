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
- |
  file INSTALL cannot copy file "/src/ext/build/libext.so" to
  "/usr/local/lib/libext.so": Permission denied.
- 'error: could not create ''build\bdist.win-amd64\wheel\.\ext\deep\name.py'': No such file or directory'
- |
  fatal: cannot create directory at 'deps/a/b': Filename too long
  fatal: Unable to checkout in submodule path 'deps/a'
- 'HINT: This system may not have Windows Long Path support enabled.'
- 'Cannot uninstall ''ext''. It is a distutils installed project.'
- 'The package''s contents are unknown: no RECORD file was found for ext.'
- |
  error: Failed to install: ext-1.0-py3-none-any.whl
  Caused by: Disk quota exceeded (os error 122)
- 'error: failed to remove file `C:\env\ops.dll`: Access is denied. (os error 5)'
- 'error: [Errno 18] Invalid cross-device link: ''ext-1.0-cp310-cp310-linux_x86_64.whl'''
- 'ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: ''C:\env\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\deep\ops.h'''
- 'Consider using the `--user` option or check the permissions.'
- 'FileNotFoundError: [Errno 2] No such file or directory: ''C:\a folder far down\a folder far down\a folder far down\a folder far down\a folder far down\a folder far down\a folder far down\a folder far down\a folder far down\a folder far down\a folder far down\a folder far down\a folder far down\a folder far down\a folder far down\ops.nbi'''
- 'ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: ''C:\\env\\Lib\\site-packages\\ext\\__init__.py'''
- |
  LINK : fatal error LNK1181: cannot open input file "aio.lib"
  Traceback (most recent call last):
    File "C:\Temp\pip-install-ab\ext_12\setup.py", line 90, in link_sources
  PermissionError: [WinError 5] Zugriff verweigert
