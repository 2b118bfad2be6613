explanation: The host compiler is newer than this nvcc can work with.
fix: >-
  Install an older gcc and select it: `export CC=gcc-11 CXX=g++-11 NVCC_PREPEND_FLAGS='-ccbin g++-11'` (CMake reads `CUDAHOSTCXX`).
  The newest that works is gcc 10 up to CUDA 11.5, 11 up to 12.1, 12 up to 12.3, 13 up to 12.6, 14 up to 12.9, and 15 for 13.0. Or use a newer toolkit.
create: {}
symptoms:
  - says:
      - unsupported GNU version! gcc versions later than (?P<newest>\d+(?:\.\d+)?) are not
    rank: certain
    explanation: This nvcc accepts gcc up to {newest}, and the host compiler is newer.
    fix: >-
      Install gcc {newest} and select it: `export CC=gcc-{newest} CXX=g++-{newest} NVCC_PREPEND_FLAGS='-ccbin g++-{newest}'`
      (CMake reads `CUDAHOSTCXX`; conda's package is `gxx_linux-64={newest}`). Or use a newer toolkit.
  - says:
      - unsupported Microsoft Visual Studio version
      - 'STL1002: Unexpected compiler version, expected CUDA'
    unless: ['Microsoft Visual Studio 1[0-4]\.0/VC']
    rank: certain
    explanation: This MSVC is newer than the toolkit accepts. The message's years mislead, because Visual Studio 17.10 and later need CUDA 12.4.
    fix: >-
      Use a newer toolkit (12.4 for any Visual Studio 2022, 13.2 for 2026), or add an older toolset in the Visual Studio Installer and
      build from `vcvars64.bat -vcvars_ver=14.38` with `DISTUTILS_USE_SDK=1`.
  - says: ['unsupported (?:\w+ )?clang version']
    rank: certain
    fix: Select a clang within the range in the message, or a gcc, with `NVCC_PREPEND_FLAGS='-ccbin COMPILER'`. Or use a newer toolkit.
  - says:
      - unsupported GNU version
      - is greater than the maximum required version by CUDA
      - CUDA [\d.]+ is not compatible with GCC version >=
      - gcc versions later than \d+(?:\.\d+)? are not supported
      - The version \('\d+'\) of the host compiler \([^)]{1,30}\) is not supported
    rank: certain
  - error: [parameter packs not expanded]
    file: [std_function\.h]
    rank: certain
    explanation: nvcc 11.5 and older can't parse the standard library of gcc 11.
    fix: "Use gcc 10 (`export CC=gcc-10 CXX=g++-10 NVCC_PREPEND_FLAGS='-ccbin g++-10'`), or CUDA 11.7 or later."
  - error: [expected template-name before, expected primary-expression before]
    file: [pybind11/.*cast\.h$, ATen/core/boxing/impl/boxing\.h]
    when: [nvcc, '\.cu\b', cast_op, boxing\.h]
    unless: [PyFrameObject]
    explanation: nvcc up to 12.3 mistranslates {file} for gcc 12 and later.
    fix: "Use gcc 11 (`export CC=gcc-11 CXX=g++-11 NVCC_PREPEND_FLAGS='-ccbin g++-11'`), or CUDA 12.4 or later."
  - undeclared: ['_Float(?:16|32|64|128)x?', __bf16, __builtin_ia32_\w+, __builtin_dynamic_object_size, '__builtin_(?:aarch64|neon|operator)_\w+']
  - error: [invalid combination of type specifiers]
    file: [bits/floatn]
  - error: ['''_Float(?:32|64|128)x?''']
    file: [/include/]
  - error: ['.']
    file: ['/lib/gcc/.*/include/\w+intrin\.h']
    first: true
  - undeclared: ['__(?:is|has|remove|add|reference|builtin|type_pack|decay|array)_?\w*']
    error: [^user-defined literal operator not found, ^type name is not allowed]
    file: ['/c\+\+/', /MSVC/.*/include/]
  - error: [^expression must have a constant value]
    file: [/MSVC/.*/include/]
    unless: [detected during]
    first: true
    explanation: nvcc can't compile {file} from the standard library of this MSVC.
    fix: Use a newer toolkit, or add an older toolset in the Visual Studio Installer and select it with `vcvars64.bat -vcvars_ver=VERSION`.
  - error: [wrong number of template arguments, mismatched argument pack lengths, body of constexpr function]
    file: ['/c\+\+/6[\d.]*/tuple']
    explanation: nvcc 9.1 and older can't compile the <tuple> of gcc 6.
    fix: Use CUDA 9.2 or later, or gcc 5.
  - error: ['^(?:expected|invalid|identifier|qualified name|this declaration|explicit type|template|a nontype|an attribute|redefinition|cannot call member)']
    file: ['/include/(?:[\w-]+/)?c\+\+/', /MSVC/.*/include/]
    when: ['errors? detected in the compilation', '\(\d+\) : error :', "nvcc' failed"]
    first: true
    rank: weak
    explanation: nvcc can't parse {file} from the host compiler's standard library. Most likely that compiler is too new for it.
  - error: [cannot overload functions distinguished by return type, 'more than one instance of overloaded function ''[\w:]+'' has ''C'' linkage']
    file: ['math_functions\.h']
    rank: weak
  - says: ['cudafe\+\+'' died with status 0xC0000(?:005|409)']
    rank: weak
    explanation: nvcc's front end crashed. That happens with an MSVC that is too new for it, and with the 32-bit compiler.
    fix: Build from the x64 Native Tools prompt, with an MSVC toolset that this toolkit supports, or use a newer toolkit.
  - says: ['/c\+\+/10[\d.]*/chrono:\d+:\d+ : internal compiler error']
    explanation: gcc 10.3 crashes on its own <chrono> as nvcc rewrites it.
    fix: "Use gcc 9 (`export CC=gcc-9 CXX=g++-9 NVCC_PREPEND_FLAGS='-ccbin g++-9'`), or gcc 10.4 or later."
