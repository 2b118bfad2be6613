explanation: The code is compiled as an older C++ standard than its headers need. torch needs C++17 from 2.1, and C++20 from 2.14.
fix: >-
  Change the `-std=c++NN` flags in the package's setup.py (or `CMAKE_CXX_STANDARD` and `CMAKE_CUDA_STANDARD`) to 17, for both the host
  compiler and nvcc. Or leave the source alone: cudaenv raises the standard as it builds.
commands: {cudaenv: {}}
own: {fix: Name the standard., flags: [--env, NVCC_APPEND_FLAGS=-std=c++17, --env, CXXFLAGS=-std=c++17]}
create: {}
symptoms:
  - says: [C\+\+20 or later compatible compiler is required]
    rank: certain
    explanation: This torch's headers need C++20, and the package asks for an older standard.
    fix: Change the package's `-std=c++17` flags to `-std=c++20`, for both the host compiler and nvcc, or use torch 2.13 or older.
    commands: {torch: {torch: <2.14}}
  - says:
      - C\+\+\d\d or later compatible compiler is required|You need C\+\+\d\d to compile
      - This file requires compiler and library support for the (?:forthcoming |upcoming )?ISO C\+\+
      - error[^\n]{0,80}(?:(?:requires|only supports) (?:at least )?C\+\+ \d\d|C\+\+ \d\d (?:or (?:later|newer|higher) )?is required|less than C\+\+\d\d are not supported)
    unless: ['flag is not supported with the configured host compiler|Your compiler \([^)]{0,200}[ ][45]\.[\d.]+\) may be']
    rank: certain
  - says: ["(?:Value 'c\\+\\+(?=\\d\\d' is not defined for option 'std')|requires the language dialect 'CUDA)(?P<standard>\\d\\d)"]
    explanation: This nvcc, or this CMake, is too old for C++{standard}.
    fix: C++17 needs CUDA 11.0 and CMake 3.18; C++20 needs CUDA 12.0 and CMake 3.25. Check that an old one isn't first on PATH.
    commands: {run: [nvcc --version, cmake --version]}
    own: {fix: Take a newer toolkit., flags: [--cuda, '>=12']}
  - undeclared:
      - std::(?:(?:make_)?optional|nullopt(?:_t)?|in_place\w*|variant|monostate|visit|(?:basic_)?string_view|any|byte|clamp|apply|invoke|scoped_lock|filesystem)
      - std::(?:\w+_v|(?:void|invoke_result|enable_if|conditional|decay|remove_\w+)_t|(?:con|dis)junction|bool_constant|make_unique|(?:make_)?index_sequence)
    when: ['std[=:] (?:c|gnu)\+\+(?:1[14y]|0x)|only available from C\+\+|torch/include/|/include/(?:c10|ATen)/|STL4038']
    unless: ['flag is not supported with the configured host compiler|Your compiler \([^)]{0,200}[ ][45]\.[\d.]+\) may be', 'is defined in header ''<(?:optional|variant|string_view|any|filesystem)>''; (?:did you forget|this is probably)']
  # The compiler names the cure itself, so this outranks a guess from the file's path.
  - error: ['^[^\n]{0,200}(?:only available with ''?-std=|requires? (?:at least )?(?:compiler flag )?''?/std.c\+\+)']
    unless: ['flag is not supported with the configured host compiler|Your compiler \([^)]{0,200}[ ][45]\.[\d.]+\) may be']
    first: true
  - error: ['only available (?:with ''-std=|from C\+\+)|is not enabled in this mode']
    rank: weak
  - undeclared: ['nullptr|constexpr|std::(?:optional|nullopt|variant|string_view|byte|clamp|make_unique|is_\w+_v|(?:con|dis)junction(?:_v)?)|(?:std::)?(?:void|enable_if|conditional|decay)_t']
    unless: ['is defined in header|std[=:] (?:c|gnu)\+\+(?:17|2\w)']
    first: true
    rank: weak
    explanation: The compiler doesn't know {name}. Most likely it uses an older C++ standard than the code needs; otherwise an include is missing.
  - error: ["^'(?:\\w+_v|__is_\\w+)' is not a function or static data member"]
    file: ['/c\+\+/']
    explanation: nvcc reads the host's C++ library as an older standard than that library was set up for.
  - undeclared: ['std::(?:span|bit_cast|ranges|remove_cvref_t|type_identity_t|source_location|numbers|integral|floating_point|same_as)|concept|requires']
    unless: ['std[=:] (?:c|gnu)\+\+2']
    first: true
    rank: weak
    explanation: The code uses {name} from C++20. Most likely it is compiled as an older standard.
    fix: Pass `-std=c++20` to both the host compiler and nvcc.
    commands: {set: {NVCC_APPEND_FLAGS: -std=c++20, CXXFLAGS: -std=c++20}}
    windows: {set: {NVCC_APPEND_FLAGS: -std=c++20, _CL_: '/std:c++20'}}
  - error: ['.']
    file: ['/include/(?:c10|ATen|torch)/']
    when: ['std[=:] (?:c|gnu)\+\+(?:11|0x)']
    first: true
    rank: weak
  - error: ["cannot convert 'const torch::enumtype::"]
  - undeclared: ['cutlass::platform::is_\w+_v']
    explanation: MSVC reports an old C++ standard unless it is told otherwise, so CUTLASS leaves out its C++17 parts.
    fix: Tell it, and build again.
    commands: {set: {CL: '/Zc:__cplusplus'}}
