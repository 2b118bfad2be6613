explanation: The extension was built against another torch than the one installed. A binary fits one torch release, CUDA build and C++ ABI.
fix: Install the wheel that was made for exactly this torch, or delete any build/ folder and ~/.cache/torch_extensions, and build it anew.
commands: {build: anew}
own: {fix: Compile it for this torch., flags: [--no-binary, '{package}', --rebuild, '{package}']}
create: {}
symptoms:
  - symbol: ['^_Z[A-Z]{0,4}(?:3c10|2at|5torch|6caffe2)\w*(?:RKSs|ESs|Ss$|__cxx11|B5cxx11)']
    explanation: >-
      The extension was built against another torch than the one installed. The symbol holds a std::string, so the two may also differ in
      `_GLIBCXX_USE_CXX11_ABI`, which torch's wheels switched on between 2.6 and 2.7.
  - symbol:
      - ^_Z[A-Z]{0,4}(?:3c10|2at|5torch|6caffe2|4c10d|8pybind116detail11type_casterIN(?:2at|3c10)|\d+THP)
      - ^(?:TH(?:P[A-Z]|C|Float|Long|Int|Byte|Double)[A-Za-z]|aoti_torch_|torch_[a-z]+_)
  - symbol: ['^(?:c10|at|torch|caffe2)::[^\n]*(?:__cxx11|cxx11\]|std::string\b)']
    explanation: The code and libtorch were compiled with different values of `_GLIBCXX_USE_CXX11_ABI`, or for different torch releases.
    fix: Compile with the value that this shows (in CMake, add `${TORCH_CXX_FLAGS}`), and with the headers of the libtorch that you link.
    commands: {run: ['python -c "import torch; print(torch.compiled_with_cxx11_abi())"']}
  - symbol: ['^(?:c10|at|torch|caffe2)::']
    context: load
  - library: ['torch_cuda_(?:cu|cpp)|caffe2\w*']
  - says:
      - 'referenced unknown base type ''(?:c10d?|torch|at)::'
      - 'Error: [^\n]{0,80}(?:built|compiled) (?:against|with|for|using) (?:a different version of )?(?:Py)?[Tt]orch[\s\S]{0,80}(?:[Bb]ut|however|you have)|Detected that PyTorch and \w+ were compiled with different versions|Expected PyTorch version [\d.]+ but found'
      - >-
        DLL load failed while importing (?=\w)(?!_(?!C\b|\w*(?:_C\b|ext|cuda|backend))|cv2|Qt|onnx|lib|pyexpat|win32|sip\b)\w++(?! : The paging file)|import (?:_C|_ext|\w*_cuda)\b[^\n]{0,80}\sImportError : DLL load failed :
      - "Could not find module '[^\\n'\"]{0,300}-packages/(?!torch/)[\\w/]+\\.pyd"
    rank: weak
  - says: ['The specified procedure could not be found|WinError 127\]|in load_library[\s\S]{0,400}?WinError 126\]']
    rank: weak
  - library: ['(?:c10|torch)(?:_(?:cuda|cpu|hip|python|global_deps))?']
    when: ['cannot open shared object']
    unless: ['<(?:stdin|string)>'', line 1, in <module>\sImportError']  # The binary was imported alone, before torch.
    rank: weak
    explanation: The extension needs torch's lib{name}. The installed torch is CPU-only or far older, or it wasn't imported first.
    fix: Import torch before the extension. If that isn't it, install the CUDA build of torch that the extension was made for.
    commands: {torch: {}}
  - says:
      - operator torchvision::\w+ does not exist|(?:No such operator|Could not find the operator) torchvision::|Couldn't load custom C\+\+ ops
      - partially initialized module 'torchvision' has no attribute 'extension'|object has no attribute nms
    unless: [undefined symbol|cannot open shared object, 'File ''(?![^\n]{0,300}/torchvision/)[^\n]{1,400}\s[^\n]{0,80}torch\.ops\.torchvision\.']  # The second forgot the import.
    explanation: torchvision's binary didn't load. Unless it was never imported, it is from another release or CUDA build than torch.
    fix: Install torch and torchvision together, from one source, so that their versions pair up.
    commands: {torch: {}}
  - says: ["can't load C\\+\\+/CUDA extensions\\. \\w+ was built for(?![\\s\\S]{0,100}you have \\S+\\+cpu)|extensions due to incompatible torch version", 'Disabling its usage\. Stacktrace:[^\n]{0,400}?(?:undefined symbol: _Z[A-Z]{0,4}(?:3c10|2at|5torch)|lib(?:c10|torch)_cuda|WinError 127)']
    rank: warning
  - says: ["No such operator (?!aten|prim|torchvision)\\w++(?![^\\n]*did you forget)|operator (?!aten|prim|torchvision)\\w+::\\w+ does not exist|'_OpNamespace' '(?!aten|prim)\\w+' object has no attribute"]
    unless: [undefined symbol|cannot open shared object]
    rank: weak
    explanation: An extension's operator is missing, so its binary didn't load. Most likely it was built against another torch.
  # torch prints the loader's own reason above this line, and people often leave that out.
  - says: ['OSError : Could not load this library : \S{1,300}-packages/']
    unless: [undefined symbol|cannot open shared object|not found|Could not find module|WinError]
    rank: weak
    explanation: torch couldn't load an extension's library. Most likely it was built against another torch; the error above this one says for sure.
