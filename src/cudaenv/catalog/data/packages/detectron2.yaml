name: detectron2
origin: user
note: It has no release there, and is developed in facebookresearch/detectron2.
imports: [detectron2._C, detectron2]
memory_gb: 2
# Its model zoo imports pkg_resources, which setuptools 82 dropped.
settings: {requirements: [setuptools<82]}
source: facebookresearch/detectron2 02b5c4e2
confidence: measured
