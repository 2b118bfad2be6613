name: kaolin
origin: user
note: PyPI has only an empty placeholder. It is developed in NVIDIAGameWorks/kaolin.
imports: [kaolin._C, kaolin]
memory_gb: 3
settings:
  # Each revision refuses any torch that is newer than itself; the facts below hold the real limits.
  env: {IGNORE_TORCH_VER: "1"}
  # Its setup.py needs the first three, and computes the list of the others, which can't be read without running it.
  requirements:
  - cython
  - numpy
  - setuptools<82
  - comm>=0.1.3
  - flask
  - ipycanvas
  - ipyevents
  - ipython
  - jupyter-client
  - matplotlib
  - pillow>=8
  - plyfile
  - pybind11
  - pygltflib
  - scipy
  - tornado
  - tqdm>=4.51
  - usd-core
  - warp-lang
  - wget
source: NVIDIAGameWorks/kaolin d52da9f and v0.18.0
confidence: documented
facts:
- id: kaolin-torch-ceiling
  when: {torch: ">2.12.1"}
  reason: no revision of kaolin is known to accept a torch after 2.12.1
  source: its setup.py at d52da9f
  confidence: documented
- id: kaolin-dispatch
  when: {version: ">=0.9,<0.18", torch: ">=2.6"}
  reason: kaolin before 0.18 dispatches on tensor.type(), which torch 2.6 dropped
  source: NVIDIAGameWorks/kaolin#865
  confidence: reported
- id: kaolin-numpy
  when: {version: ">=0.9,<0.18"}
  reason: kaolin before 0.18 needs NumPy 1
  remedy: {requirements: [numpy<2]}
  source: NVIDIAGameWorks/kaolin#860
  confidence: reported
