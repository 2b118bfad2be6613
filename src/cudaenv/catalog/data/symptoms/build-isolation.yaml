explanation: The package's setup.py imports torch, but the installer builds it in a temporary environment that has no torch.
fix: >-
  Install torch and the build tools first, then build against them: `pip install torch setuptools wheel ninja`, then
  `pip install --no-build-isolation PACKAGE`. uv takes the same flag.
create: {}
symptoms:
  - says:
      - No module named 'torch'
      - No module named torch\b
      - No module named 'torch\.utils'
    when:
      - pip-build-env
      - build_meta
      - get_requires_for_build
      - Getting requirements to build
      - builds-v\d
      - egg_info
      - metadata-generation-failed
      - Preparing (?:editable )?metadata
      - pip-(?:install|req-build)-
      - Failed (?:to build|building)
      - The build backend returned an error
      - PEP.?517
      - subprocess-exited-with-error
      - Installing build dependencies
      - ChefBuildError
      - isolated (?:build )?environment
  - says:
      - Unable to pre-compile ops (?:without|because) torch
      - torch is required for pre-compiling ops
      - '[Tt]orch (?:must|needs to) be installed'
      - '[Tt]orch is required to (?:build|install|compile)'
      - 'Error: [^\n]{0,80}?orch (?:to be installed|first|before)'
      - requires PyTorch[^\n]{0,60}but couldn't find the module installed
      - (?:Error|Exception) :[^\n]{0,60}(?:[Pp]lease install (?:[Pp]y)?[Tt]orch\b|[Tt]orch (?:is )?not (?:installed|found))(?=[\s\S]{0,2000}?end of output)
      - need to install (?:Py)?[Tt]orch first
      - Cannot compile \w+ CUDA extension[\s\S]{0,200}?--no-build-isolation
      - depends on 'torch', but doesn't declare it as a build dependency
  - says: ["No module named '(?P<name>packaging|numpy|Cython|psutil|pybind11|wheel|ninja|pip)'"]
    when: [pip-build-env, 'builds-v\d', get_requires_for_build, Getting requirements to build]
    explanation: The package's setup.py needs {name} but doesn't declare it, so the installer's temporary build environment lacks it.
    fix: Install it beside torch, then build there. Run `pip install {name} setuptools wheel`, then `pip install --no-build-isolation PACKAGE`.
  - says:
      - Could not find a package configuration file provided by 'Torch'
      - Unable to import torch, pre-compiling ops will be disabled
      - No package metadata was found for torch\b
    when: [pip-build-env, 'builds-v\d', Installing build dependencies]
    rank: weak
