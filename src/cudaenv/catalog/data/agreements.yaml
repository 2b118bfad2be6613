# What packages need of each other, where their metadata doesn't say it.
# Under `releases`, each range of the package's versions has its bounds on others. A bound asks for nothing: it holds
# only where the other package is there anyway. torchvision and torchaudio go with torch in torch.yaml.
pairs:
- id: torchcodec-torch
  package: torch
  reason: each torchcodec is compiled against certain releases of torch, and loads in no other
  releases:
    "<2.4": [torchcodec<0.0.3]
    "==2.4.*": ["torchcodec>=0.0.3,<0.1"]
    "==2.5.*": [torchcodec==0.1.*]
    "==2.6.*": [torchcodec==0.2.*]
    "==2.7.*": ["torchcodec>=0.3,<0.6"]
    "==2.8.*": ["torchcodec>=0.6,<0.8"]
    "==2.9.*": ["torchcodec>=0.8,<0.10"]
    "==2.10.*": [torchcodec==0.10.*]
    "==2.11.*": [torchcodec>=0.11]
    ">=2.12": [torchcodec>=0.12]
  source: the table in the README of meta-pytorch/torchcodec 78ed5ad8b
  confidence: documented
- id: mmdet-mmcv
  package: mmdet
  reason: mmdet checks the version of mmcv as it is imported
  releases:
    ">=2.25.3,<2.26": ["mmcv>=1.3.17,<=1.7.0", "mmcv-full>=1.3.17,<=1.7.0"]
    ">=2.26,<3.dev0": ["mmcv>=1.3.17,<=1.8.0", "mmcv-full>=1.3.17,<=1.8.0"]
    ">=3.dev0,<3.2": ["mmcv>=2.0.0rc4,<2.1.0", "mmengine<1"]
    ">=3.2,<3.4": ["mmcv>=2.0.0rc4,<2.2.0", "mmengine<1"]
  source: mmdet/__init__.py in the wheels of 2.25.3, 2.26.0, 2.27.0, 2.28.2 and 3.0.0 to 3.3.0
  confidence: measured
- id: old-mmdet-mmcv
  package: mmdet
  reason: mmdet 2 is written for mmcv 1
  releases:
    "<2.25.3": [mmcv<=1.7.0, mmcv-full<=1.7.0]
  source: the ceiling of mmdet 2.25.3; earlier releases have lower ones
  confidence: inferred
- id: mmsegmentation-mmcv
  package: mmsegmentation
  reason: mmsegmentation checks the version of mmcv as it is imported
  releases:
    "<1.dev0": [mmcv<1.8.0, mmcv-full<1.8.0]
    ">=1.dev0,<1.2": ["mmcv>=2.0.0rc4,<2.1.0", "mmengine<1"]
    ">=1.2,<1.3": ["mmcv>=2.0.0rc4,<2.2.0", "mmengine<1"]
  source: mmseg/__init__.py in the wheels of 0.30.0, 1.0.0, 1.1.2, 1.2.0 and 1.2.2
  confidence: measured
- id: mmdet3d-mmcv
  package: mmdet3d
  reason: mmdet3d checks the versions of mmcv and mmdet as it is imported
  releases:
    ">=0.17,<0.17.3": [mmcv-full<=1.4.0, "mmdet>=2.14,<3", mmsegmentation<1]
    ">=0.17.3,<=1.0.0rc1": [mmcv-full<=1.5.0, "mmdet>=2.14,<3", mmsegmentation<1]
    ">=1.0.0rc2,<=1.0.0rc3": ["mmcv-full>=1.4.8,<=1.6.0", "mmdet>=2.19,<3", mmsegmentation<1]
    ">=1.0.0rc4,<=1.0.0rc6": ["mmcv-full>=1.5.2,<=1.7.0", "mmdet>=2.24,<3", mmsegmentation<1]
    ">=1.1,<1.2": ["mmcv>=2.0.0rc4,<2.1.0", "mmdet>=3,<3.1", "mmengine<1"]
    "==1.2.*": ["mmcv>=2.0.0rc4,<2.1.0", "mmdet>=3,<3.2", "mmengine<1"]
    "==1.3.*": ["mmcv>=2.0.0rc4,<2.2.0", "mmdet>=3,<3.3", "mmengine<1"]
    "==1.4.*": ["mmcv>=2.0.0rc4,<2.2.0", "mmdet>=3,<3.4", "mmengine<1"]
  source: mmdet3d/__init__.py at each tag of open-mmlab/mmdetection3d from v0.17.0
  confidence: measured
- id: mmpose-mmcv
  package: mmpose
  reason: mmpose checks the version of mmcv as it is imported
  releases:
    "<1.dev0": [mmcv<=1.7.0, mmcv-full<=1.7.0]
    ">=1,<1.2": ["mmcv>=2.0.0rc4,<=2.1.0"]
    "==1.2.*": ["mmcv>=2.0.0rc4,<=2.2.0"]
    "==1.3.*": [mmcv>=2.0.0rc4]
  source: mmpose/__init__.py in the wheels of 0.29.0, 1.1.0, 1.2.0 and 1.3.2
  confidence: measured
- id: mmyolo-mmcv
  package: mmyolo
  reason: mmyolo checks the versions of mmcv and mmdet as it is imported
  releases:
    "==0.6.*": ["mmcv>=2.0.0rc4,<2.1.0", "mmdet>=3,<4"]
  source: mmyolo/__init__.py in the wheel of 0.6.0
  confidence: measured
- id: mmocr-mmcv
  package: mmocr
  reason: mmocr checks the versions of mmcv and mmdet as it is imported
  releases:
    "==1.0.1": ["mmcv>=2.0.0rc4,<2.2.0", "mmdet>=3,<3.2"]
  source: mmocr/__init__.py in the wheel of 1.0.1
  confidence: measured
- id: mamba-ssm-causal-conv1d
  package: mamba-ssm
  reason: mamba-ssm calls the compiled functions of causal-conv1d, whose arguments changed in 1.1, 1.2 and 1.5.1
  releases:
    "<1.1": [causal-conv1d<1.1]
    "==1.1.*": ["causal-conv1d>=1.1,<1.2"]
    ">=1.2,<2.2": ["causal-conv1d>=1.2,<1.5.1"]
    ">=2.2,<2.2.5": ["causal-conv1d>=1.4,<1.5.1"]
    ">=2.2.5": [causal-conv1d>=1.5.1]
  source: selective_scan_interface.py and the README at each tag of state-spaces/mamba; causal_conv1d.cpp at each tag of Dao-AILab/causal-conv1d
  confidence: measured

# The first release of each package whose wheels load with NumPy 2. Earlier ones get numpy<2.
numpy_2:
  reason: its wheels were compiled for NumPy 1, and don't load with NumPy 2
  since:
    astropy: "6.1"
    contourpy: 1.2.1
    cupy-cuda11x: "13.2"
    cupy-cuda12x: "13.2"
    faiss-cpu: "1.9"
    h5py: "3.11"
    jaxlib: 0.4.26
    matplotlib: 3.8.4
    netcdf4: "1.7"
    numba: "0.60"
    numexpr: "2.10"
    onnxruntime: "1.19"
    onnxruntime-gpu: "1.19"
    open3d: "0.19"
    opencv-contrib-python: 4.10.0.84
    opencv-contrib-python-headless: 4.10.0.84
    opencv-python: 4.10.0.84
    opencv-python-headless: 4.10.0.84
    pandas: 2.2.2
    pyarrow: "16"
    pycocotools: 2.0.8
    pywavelets: "1.6"
    scikit-image: 0.23.1
    scikit-learn: 1.4.2
    scipy: "1.13"
    shapely: 2.0.4
    statsmodels: 0.14.2
    tables: "3.10"
    tensorflow: "2.18"
  source: no wheel from before NumPy 2.0.0rc1 can be built for its ABI, and numpy/numpy#26191 tracks the rest; isl-org/Open3D#6840
  confidence: inferred

# Packages whose name, or extra, says which CUDA they were made for. `by_major` gives the name for each CUDA.
# A `strict` one loads that CUDA's libraries from the environment, or overwrites torch's with its own.
cuda_names:
- pattern: 'cupy-cuda(?P<major>1\d|[89])(?:x|(?P<minor>\d))'
  strict: true
  by_major: {11: cupy-cuda11x, 12: cupy-cuda12x, 13: cupy-cuda13x}
  source: the installation guide of CuPy
  confidence: documented
- pattern: 'jax\[cuda(?P<major>1\d)(?:[-_](?:pip|local))?\]'
  strict: true
  by_major: {12: "jax[cuda12]", 13: "jax[cuda13]"}
  source: the extras in the metadata of jax, which name NVIDIA's libraries for that CUDA
  confidence: measured
- pattern: 'jax-cuda(?P<major>1\d)-plugin'
  strict: true
  by_major: {12: jax-cuda12-plugin, 13: jax-cuda13-plugin}
  source: the extras in the metadata of jax
  confidence: measured
- pattern: 'spconv-cu(?P<major>1\d)(?P<minor>\d)'
  by_major: {11: spconv-cu118, 12: spconv-cu126}
  source: traveller59/spconv#746
  confidence: reported

# What a build needs though its project doesn't declare it.
builds:
  # By a module that setup.py imports. setuptools 82 dropped pkg_resources.
  imports:
    Cython: cython
    cffi: cffi
    numpy: numpy
    packaging: packaging
    pkg_resources: setuptools<82
    psutil: psutil
    pybind11: pybind11
    skbuild: scikit-build
  # By the backend, which names these only as it runs (get_requires_for_build_editable).
  editables:
    hatchling.build: editables~=0.3
