# One package has other names in conda, on PyPI and in an import. Names are normalised as PEP 503 says.
conda:
  # Packages that pin a part of the plan. Of two that pin the same part, the one listed first wins.
  pins:
    python: [python]
    torch: [pytorch, pytorch-gpu, torch]
    cuda: [pytorch-cuda, cudatoolkit, cuda-toolkit, cuda, cudatoolkit-dev, cuda-nvcc, cuda-version]
    gcc: [gxx, gxx-linux-64, gcc, gcc-linux-64]
  # Patterns of what the plan supplies: CUDA, compilers, build tools, and the libraries beneath Python and torch.
  from_the_plan: [
    '-.*', 'cuda-.*', 'cuda\d+', cudnn, nccl, nvidiacub, cub, thrust, 'nsight-.*', gds-tools, 'magma.*', cpuonly,
    'lib(cu(blas|dnn|dss|fft|file|rand|solver|sparse)|npp|nv|magma|torch).*', pytorch-mutex, torchtriton,
    'mkl.*', blas, 'blas-devel', 'intel-.*', 'tbb.*', llvm-openmp, numpy-base, python-abi,
    '(binutils|sysroot|gcc|gxx|gfortran|kernel-headers|ld-impl)(-.*)?', '.*-compiler', compilers,
    'lib(gcc|stdcxx|gomp|gfortran|sanitizer).*', 'vc(14.*)?', 'vs20.*', ucrt, wincertstore, win-inet-pton, 'm2w64-.*',
    'msys2-.*', '.*-?win32.*', '.*winpty', icc-rt, cmake, 'ninja(-base)?', make, ccache, patchelf, git,
    ca-certificates, openssl, ncurses, readline, sqlite, tk, tzdata, xz, zlib, zstd, bzip2, expat, libffi, libuuid]
  # Patterns of what `conda env export` lists only because conda's builds of other packages link to it. Wheels bring
  # their own copies. They are left out where a line names the exact build, as an export's lines do.
  linked_libraries: [
    'lib.*', 'xorg-.*', 'xcb-.*', 'font(s|config)?(-.*)?', 'qt\d?(-.*)?', 'pyqt\d?-sip', sip, 'gst(reamer|-.*)', 'aws-.*',
    'brotli-bin', alsa-lib, aom, attr, blosc, brunsli, c-ares, c-blosc2, cairo, cfitsio, charls, cyrus-sasl, dav1d, dbus,
    freeglut, freetype, fribidi, 'gettext.*', gflags, giflib, 'glib(-tools)?', glog, gmp, gnutls, graphite2, harfbuzz, hdf5,
    icu, jack, jasper, jbig, jpeg, jxrlib, keyutils, krb5, lame, lcms2, lerc, lz4-c, lzo, mpc, mpfr, mpg123,
    'mysql(-.*)?', nettle, nspr, nss, ocl-icd, openh264, openjpeg, openldap, p11-kit, pango, 'pcre2?', pixman,
    pthread-stubs, 'pulseaudio.*', pybind11-abi, qhull, re2, rhash, snappy, svt-av1, wayland, x264, x265,
    orc, xkeyboard-config, xxhash, yaml, zeromq, zfp, zlib-ng]
  # Known pairs. Any other conda package comes from conda-forge, whatever PyPI has under its name.
  renamed:
    brotli: brotli
    brotli-python: brotli
    dask-core: dask
    matplotlib-base: matplotlib
    msgpack-python: msgpack
    nbconvert-core: nbconvert
    opencv: opencv-python
    py-opencv: opencv-python
    pyg: torch-geometric
    pyqt: pyqt5
    pysoundfile: soundfile
    pytables: tables
    python-fastjsonschema: fastjsonschema
    python-graphviz: graphviz
    python-lmdb: lmdb
    python-tzdata: tzdata
    python-xxhash: xxhash
    pytorch-cluster: torch-cluster
    pytorch-geometric: torch-geometric
    pytorch-scatter: torch-scatter
    pytorch-sparse: torch-sparse
    pytorch-spline-conv: torch-spline-conv
    seaborn-base: seaborn
  # Other channels' names for packages of conda-forge.
  on_conda_forge: {google-sparsehash: sparsehash}
  # Their versions on PyPI have one more part than conda's.
  longer_versions: [opencv-python, opencv-python-headless]
  same: [
    absl-py, accelerate, addict, aiofiles, aiohappyeyeballs, aiohttp, aiosignal, alabaster, albumentations, altair,
    annotated-types, antlr4-python3-runtime, anyio, appdirs, argon2-cffi, argon2-cffi-bindings, arrow, ase, astroid,
    astropy, asttokens, astunparse, async-lru, async-timeout, attrs, audioread, autopep8, av, babel, backcall,
    beautifulsoup4, biopython, bitsandbytes, black, bleach, blinker, bokeh, boto3, botocore, bottleneck, brotlipy,
    cached-property, cachetools, causal-conv1d, certifi, cffi, cfgv, chardet, charset-normalizer, chumpy, click,
    cloudpickle, colorama, coloredlogs, colorlog, comm, configargparse, configparser, contextlib2, contourpy,
    coverage, cryptography, cycler, cython, cytoolz, dash, dask, dataclasses, datasets, debugpy, decorator,
    deepspeed, defusedxml, deprecated, diffusers, dill, distlib, distributed, dm-tree, docker-pycreds, docopt,
    docutils, dominate, e3nn, easydict, einops, entrypoints, et-xmlfile, exceptiongroup, executing, faiss-cpu,
    fastapi, ffmpeg-python, filelock, fire, flake8, flash-attn, flask, flatbuffers, flax, fonttools, freetype-py,
    frozenlist, fsspec, ftfy, future, fvcore, gast, gdown, gensim, gin-config, gitdb, gitpython, gmpy2, google-auth,
    google-auth-oauthlib, google-pasta, gpustat, gradio, greenlet, grpcio, gym, gymnasium, h11, h5py, httpcore,
    httpx, huggingface-hub, hydra-core, hypothesis, identify, idna, imagecodecs, imageio, imageio-ffmpeg, imagesize,
    imgaug, importlib-metadata, importlib-resources, iniconfig, iopath, ipdb, ipykernel, ipympl, ipython,
    ipython-genutils, ipywidgets, isort, itsdangerous, jax, jaxlib, jaxtyping, jedi, jinja2, jmespath, joblib,
    json5, jsonpointer, jsonschema, jsonschema-specifications, jupyter, jupyter-client, jupyter-console,
    jupyter-core, jupyter-events, jupyter-lsp, jupyter-server, jupyter-server-terminals, jupyterlab,
    jupyterlab-pygments, jupyterlab-server, jupyterlab-widgets, kaleido, keras, kiwisolver, kornia, lazy-loader,
    libcst, librosa, lightgbm, lightning, lightning-utilities, littleutils, llvmlite, locket, loguru, lpips, lxml,
    lz4, mako, mamba-ssm, markdown, markdown-it-py, markupsafe, matplotlib, matplotlib-inline, mccabe, mdurl,
    mediapy, meshio, mistune, ml-collections, mlflow, mmcv, mmcv-full, mmdet, mmengine, mock, more-itertools,
    moviepy, mpi4py, mpmath, multidict, multiprocess, munch, munkres, mypy, mypy-extensions, natsort, nbclassic,
    nbclient, nbconvert, nbformat, nest-asyncio, netcdf4, networkx, nibabel, nltk, nodeenv, nose, notebook,
    notebook-shim, numba, numexpr, numpy, nvidia-ml-py, oauthlib, ogb, olefile, omegaconf, onnx, onnxruntime,
    open-clip-torch, open3d, opencv-python, opencv-python-headless, openpyxl, opt-einsum, optuna, overrides,
    packaging, pandas, pandocfilters, parso, partd, pathspec, pathtools, patsy, peft, pexpect, pickleshare, pillow,
    pip, pkgutil-resolve-name, platformdirs, plotly, pluggy, ply, plyfile, pooch, portalocker, pre-commit,
    prettytable, progressbar2, prometheus-client, promise, prompt-toolkit, propcache, protobuf, psutil, ptyprocess,
    pure-eval, py, pyarrow, pyasn1, pyasn1-modules, pybind11, pycocotools, pycodestyle, pycparser, pydantic,
    pydantic-core, pydicom, pydot, pyflakes, pygame, pyglet, pygments, pyjwt, pylint, pymcubes, pymeshlab, pynvml,
    pyopengl, pyopenssl, pyparsing, pyquaternion, pyrender, pyrsistent, pysocks, pytest, pytest-cov, pytest-runner,
    python-dateutil, python-dotenv, python-json-logger, pytorch-lightning, pytorch3d, pytz, pyvista, pywavelets,
    pyyaml, pyzmq, qtconsole, qtpy, rasterio, rdkit, referencing, regex, requests, requests-oauthlib,
    rfc3339-validator, rfc3986-validator, rich, rpds-py, rsa, rtree, ruamel-yaml, ruamel-yaml-clib, ruff,
    s3transfer, sacremoses, safetensors, scikit-build, scikit-image, scikit-learn, scipy, seaborn, send2trash,
    sentencepiece, sentry-sdk, setproctitle, setuptools, setuptools-scm, shapely, shortuuid, simpleitk, simplejson,
    six, smmap, sniffio, snowballstemmer, sortedcontainers, soupsieve, spacy, sphinx, sphinx-rtd-theme, sqlalchemy,
    stack-data, statsmodels, streamlit, sympy, tabulate, tenacity, tensorboard, tensorboard-data-server,
    tensorboard-plugin-wit, tensorboardx, tensorflow, termcolor, terminado, terminaltables, testpath, threadpoolctl,
    tifffile, tiktoken, timm, tinycss2, tokenizers, toml, tomli, toolz, torch-geometric, torchaudio, torchcodec,
    torchdata, torchinfo, torchmetrics, torchtext, torchvision, tornado, tqdm, traitlets, transformers,
    transforms3d, trimesh, typeguard, typer, typing-extensions, tyro, umap-learn, unicodedata2, urllib3, uvicorn,
    virtualenv, visdom, vtk, wandb, wcwidth, webdataset, webencodings, websocket-client, websockets, werkzeug,
    wheel, widgetsnbextension, wrapt, xarray, xformers, xgboost, yacs, yapf, yarl, zarr, zipp, zstandard]

# Names that PyPI holds only with a package that refuses to be installed, and names the right one.
placeholders: {pytorch: torch, sklearn: scikit-learn}

# The packages that give a module of another name. The first is the usual one; the others are its variants, or bring it.
modules:
  absl: [absl-py]
  attr: [attrs]
  Bio: [biopython]
  bs4: [beautifulsoup4]
  cupy: [cupy-cuda12x, cupy-cuda11x, cupy-cuda13x]
  cv2: [opencv-python, opencv-python-headless, opencv-contrib-python, opencv-contrib-python-headless]
  dateutil: [python-dateutil]
  dotenv: [python-dotenv]
  faiss: [faiss-cpu, faiss-gpu]
  ffmpeg: [ffmpeg-python]
  gin: [gin-config]
  git: [gitpython]
  google: [protobuf]
  hydra: [hydra-core]
  mcubes: [pymcubes]
  mmcv: [mmcv, mmcv-full, mmcv-lite]
  mmseg: [mmsegmentation]
  mpl_toolkits: [matplotlib]
  nuscenes: [nuscenes-devkit]
  open_clip: [open-clip-torch]
  OpenGL: [pyopengl]
  PIL: [pillow, imageio, matplotlib, scikit-image, torchvision]
  pylab: [matplotlib]
  pynvml: [nvidia-ml-py]
  skimage: [scikit-image]
  sklearn: [scikit-learn]
  yaml: [pyyaml]
  zmq: [pyzmq]
# Modules that every environment with torch has, or that older Pythons have.
always_there: [distutils, filelock, imp, jinja2, networkx, numpy, pkg_resources, setuptools, sympy, torch, triton, typing_extensions]
