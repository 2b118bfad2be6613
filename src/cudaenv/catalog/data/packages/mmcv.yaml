name: mmcv
versions: [2.2.0, 2.1.0, 2.0.1]
imports: [mmcv._ext, mmcv.ops]
memory_gb: 2.5
source: its PyPI sdists
confidence: measured
facts:
- id: mmcv-pkg-resources
  when: {version: "<=2.2.0"}
  reason: the setup.py of mmcv imports pkg_resources, which setuptools 82 dropped
  remedy: {requirements: [setuptools<82]}
  source: its setup.py; open-mmlab/mmcv#3325
  confidence: measured
- id: mmcv-python-locals
  when: {version: "<=2.2.0", python: ">=3.13"}
  reason: the setup.py of mmcv reads its version from locals() after exec(), which fails from Python 3.13
  source: its setup.py; PEP 667
  confidence: inferred
