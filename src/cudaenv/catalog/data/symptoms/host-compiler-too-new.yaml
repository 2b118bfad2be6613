explanation: The host compiler is newer than this nvcc can work with.
fix: >-
  Use a newer toolkit, or an older gcc. The newest that works is gcc 10 up to CUDA 11.5, 11 up to 12.1, 12 up to 12.3, 13 up to 12.6,
  14 up to 12.9, and 15 for 13.0.
commands:
  system: {apt: [g++-11]}
  set: {CC: gcc-11, CXX: g++-11, CUDAHOSTCXX: g++-11}
windows:
  fix: >-
    Use a newer toolkit (12.4 for any Visual Studio 2022, 13.2 for 2026). Or add the MSVC 14.38 toolset in the Visual Studio Installer,
    and select it in the x64 Native Tools prompt.
  set: {DISTUTILS_USE_SDK: '1'}
  run: ['cmd /k vcvars64.bat -vcvars_ver=14.38']
own: {fix: 'Take an older compiler, with --gcc or --msvc, or a newer toolkit.', flags: [--cuda, '>=12.4']}
create: {}
symptoms:
  - says: ['gcc versions later than (?P<newest>\d+(?:\.\d+)?) are not']
    rank: certain
    explanation: This nvcc accepts gcc up to {newest}, and the host compiler is newer.
    fix: Use a newer toolkit, or install gcc {newest} and select it.
    commands:
      system: {apt: ['g++-{newest}']}
      set: {CC: 'gcc-{newest}', CXX: 'g++-{newest}', CUDAHOSTCXX: 'g++-{newest}', NVCC_PREPEND_FLAGS: '-ccbin g++-{newest}'}
    own: {fix: Take that gcc., flags: [--gcc, '{newest}']}
  - says: ['unsupported Microsoft Visual Studio version|STL1002: Unexpected compiler version, expected CUDA']
    unless: ['Microsoft Visual Studio 1[0-4]\.0/VC']
    rank: certain
    explanation: This MSVC is newer than the toolkit accepts. The message's years mislead, because Visual Studio 17.10 and later need CUDA 12.4.
  - says: ['unsupported (?:GNU|(?:\w+ )?clang) version', is greater than the maximum required version by CUDA]
    rank: certain
  - error: [parameter packs not expanded]
    file: [std_function\.h]
    rank: certain
    explanation: nvcc 11.5 and older can't parse the standard library of gcc 11.
    fix: Use CUDA 11.7 or later, or gcc 10.
    commands: {system: {apt: [g++-10]}, set: {CC: gcc-10, CXX: g++-10, CUDAHOSTCXX: g++-10, NVCC_PREPEND_FLAGS: -ccbin g++-10}}
    own: {fix: Take gcc 10., flags: [--gcc, '10']}
  - error: [expected (?:template-name|primary-expression) before]
    file: [pybind11/.*cast\.h$|ATen/core/boxing/impl/boxing\.h]
    unless: [PyFrameObject|before 'class]
    explanation: nvcc up to 12.3 mistranslates {file} for gcc 12 and later.
    own: {fix: Take gcc 11., flags: [--gcc, '11']}
  - undeclared: ['_Float(?:16|32|64|128)x?|__bf16|__builtin_(?:ia32|aarch64|neon|operator|dynamic)_\w+']
  - error: ["invalid combination of type specifiers|'_Float(?:32|64|128)x?'"]
    file: [/bits/(?:floatn|mathcalls)]
  - error: ['.']
    file: ['/lib/gcc/.*/include/\w+intrin\.h']
    first: true
  - undeclared: ['__(?:is|has|remove|add|reference|builtin|type_pack|decay|array)_?\w*']
    error: [^(?:user-defined literal operator not found|type name is not allowed)]
    file: ['/c\+\+/|/MSVC/.*/include/']
  - error: [wrong number of template arguments|mismatched argument pack]
    file: ['/c\+\+/6[\d.]*/tuple']
    explanation: nvcc 9.1 and older can't compile the <tuple> of gcc 6.
  - error: ['^(?:expected|expression must|invalid|identifier|qualified name|this declaration|explicit type|template|a nontype|an attribute|redefinition)']
    file: ['/include/(?:[\w-]+/)?c\+\+/|/MSVC/.*/include/']
    when: ["errors? detected in the compilation|\\(\\d+\\) : error :|nvcc' failed"]
    unless: [detected during]
    first: true
    rank: weak
    explanation: nvcc can't parse {file} from the host compiler's standard library. Most likely that compiler is too new for it.
  - error: [cannot overload functions distinguished by return type]
    file: ['math_functions\.h']
    rank: weak
  - says: ['cudafe\+\+'' died with status 0xC0000(?:005|409)']
    rank: weak
    explanation: nvcc's front end crashed. That happens with an MSVC that is too new for it, and with the 32-bit compiler.
  - says: ['/c\+\+/10[\d.]*/chrono:\d+:\d+ : internal compiler error']
    explanation: gcc 10.3 crashes on its own <chrono> as nvcc rewrites it.
    fix: Use gcc 10.4 or later, or gcc 9.
    commands: {system: {apt: [g++-9]}, set: {CC: gcc-9, CXX: g++-9, CUDAHOSTCXX: g++-9, NVCC_PREPEND_FLAGS: -ccbin g++-9}}
    own: {fix: Take gcc 9., flags: [--gcc, '9']}
