- |
  /home/me/mmcv/ops/a.cpp:1:10: fatal error: Python.h: No such file or directory
  ERROR: Failed building wheel for mmcv
