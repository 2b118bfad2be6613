name: old-repo
channels:
  - pytorch
  - conda-forge
dependencies:
  - python=3.7.13
  - cudatoolkit=11.3
  - pytorch=1.12.1
  - tqdm=4.64.1
  - pip
  - pip:
      - extensions/scale
