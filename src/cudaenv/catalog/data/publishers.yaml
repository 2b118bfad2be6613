# Makers who publish built wheels of their own packages.
# A layout lists places below a publisher's address, to be tried in order: a page of links (.html), or the wheel itself.
layouts:
  releases:
    - v{version}/{module}-{version}+cu{cuda_major}torch{torch_series}cxx11abi{abi}-{python}-{python}-{platform}.whl
    # Earlier releases name the one minor of each CUDA major that they were compiled with.
    - v{version}/{module}-{version}+cu123torch{torch_series}cxx11abi{abi}-{python}-{python}-{platform}.whl
    - v{version}/{module}-{version}+cu122torch{torch_series}cxx11abi{abi}-{python}-{python}-{platform}.whl
    - v{version}/{module}-{version}+cu118torch{torch_series}cxx11abi{abi}-{python}-{python}-{platform}.whl
  pages:
    - torch-{torch}+{cuda_tag}.html
    - torch-{torch_series}.0+{cuda_tag}.html
publishers:
  - name: flash-attention
    packages: [flash-attn]
    address: https://github.com/Dao-AILab/flash-attention/releases/download
    layout: releases
    source: get_wheel_url in the package's setup.py
  - name: mamba
    packages: [mamba-ssm]
    address: https://github.com/state-spaces/mamba/releases/download
    layout: releases
    source: get_wheel_url in the package's setup.py
  - name: causal-conv1d
    packages: [causal-conv1d]
    address: https://github.com/Dao-AILab/causal-conv1d/releases/download
    layout: releases
    source: get_wheel_url in the package's setup.py
  - name: pyg
    packages: [torch-cluster, torch-scatter, torch-sparse, torch-spline-conv]
    address: https://data.pyg.org/whl
    layout: pages
    source: the installation section of each package's README
