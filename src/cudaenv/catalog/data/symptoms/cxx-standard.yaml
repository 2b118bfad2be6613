explanation: The code is compiled as an older C++ standard than its headers need. torch needs C++17 from 2.1, and C++20 from 2.14.
fix: >-
  Change the `-std=c++NN` flags in the package's setup.py (or `CMAKE_CXX_STANDARD` and `CMAKE_CUDA_STANDARD`) to `-std=c++17`, for both
  the host compiler and nvcc, or take a newer release of the package. If no flag is set, the compiler's default is too old: add one.
create: {}
symptoms:
  - says:
      - C\+\+20 or later compatible compiler is required
      - You need C\+\+20 to compile
    rank: certain
    explanation: This torch's headers need C++20, and the package asks for an older standard.
    fix: Change the package's `-std=c++17` flags to `-std=c++20`, for both the host compiler and nvcc, or use torch 2.13 or older.
  - says:
      - C\+\+\d\d or later compatible compiler is required
      - You need C\+\+\d\d to compile
      - error[^\n]{0,60}(?:CUB|Thrust|libcu\+\+|CCCL|CUTLASS) requires (?:at least )?C\+\+ \d\d
      - This file requires compiler and library support for the (?:forthcoming |upcoming )?ISO C\+\+
      - error[^\n]{0,60}C\+\+ \d\d (?:or (?:later|newer|higher) )?is required
      - 'error: #error[^\n]{0,60}(?:Protobuf|Abseil|Eigen|pybind11|nanobind) (?:only supports|requires) (?:at least )?[Cc]\+\+\d\d'
      - error[^\n]{0,60}C\+\+ versions less than C\+\+\d\d are not supported
    unless: [flag is not supported with the configured host compiler, 'Your compiler \([^)]{0,200}[ ][45]\.[\d.]+\) may be']
    rank: certain
  - says:
      - Value 'c\+\+(?P<standard>\d\d)' is not defined for option 'std'
      - requires the language dialect 'CUDA(?P<standard>\d\d)'
    explanation: This nvcc, or this CMake, is too old for C++{standard}.
    fix: C++17 needs CUDA 11.0 and CMake 3.18; C++20 needs CUDA 12.0 and CMake 3.25. Check with `nvcc --version` that an old nvcc isn't first on PATH.
  - undeclared:
      - std::(?:optional|nullopt|nullopt_t|make_optional|in_place\w*|variant|monostate|visit|get_if|holds_alternative|string_view|basic_string_view|any|byte)
      - std::(?:\w+_v|void_t|invoke_result(?:_t)?|invoke|apply|conjunction|disjunction|negation|bool_constant|clamp|as_const|scoped_lock|shared_mutex|filesystem)
      - std::(?:(?:enable_if|conditional|decay|remove_\w+|add_\w+|result_of|common_type|underlying_type)_t|make_unique|(?:make_)?(?:index|integer)_sequence)
    when: ['std[=:] (?:c|gnu)\+\+(?:1[14y]|0x)', 'only available from C\+\+', torch/include/, '/include/(?:c10|ATen)/', STL4038]
    unless: [flag is not supported with the configured host compiler, 'Your compiler \([^)]{0,200}[ ][45]\.[\d.]+\) may be',
      'is defined in header ''<(?:optional|variant|string_view|any|filesystem)>''; (?:did you forget|this is probably)']
  # The compiler names the cure itself, so this outranks a guess from the file's path.
  - error: ['^[^\n]{0,200}(?:only available with ''?-std=|requires? (?:at least )?(?:compiler flag )?''?/std.c\+\+)']
    unless: [flag is not supported with the configured host compiler, 'Your compiler \([^)]{0,200}[ ][45]\.[\d.]+\) may be']
    first: true
  - error:
      - only available (?:with '-std=|from C\+\+)
      - requires (?:at least )?(?:compiler flag )?'/std.c\+\+
      - is not enabled in this mode
      - (?:is|are) a C\+\+(?:14|17|20) (?:extension|feature)
      - does not name a type[\s\S]{0,300}?only available with
      - '^(?:#error|static.assert)[^\n]{0,120}(?:[Rr]equires?|needs?|[Mm]ust (?:use|be compiled with)|only be compiled with) (?:at least )?(?:-std=)?[Cc]\+\+ (?:11|14|17|20)'
      - (?:was|were) not (?:allowed|permitted) (?:before|until) C\+\+\d\d
    rank: weak
  - undeclared: [nullptr, constexpr, 'std::(?:(?:make_|null)?opt(?:ional)?|variant|monostate|(?:basic_)?string_view|byte|any|clamp|apply|scoped_lock|make_unique)']
    unless: [is defined in header, 'std[=:] (?:c|gnu)\+\+(?:17|2\w)']
    first: true
    rank: weak
    explanation: The compiler doesn't know {name}. Most likely it uses an older C++ standard than the code needs; otherwise an include is missing.
  - says: ['CMake wants to use -std=\S+ which is not supported by NVCC']
    explanation: CMake names the C++ standard by a draft's flag, which nvcc doesn't take.
    fix: Use a newer CMake and a newer host compiler.
  - error: ["^'\\w+_v' is not a function or static data member"]
    file: ['/c\+\+/']
    explanation: nvcc reads the host's C++17 library as an older standard, because only the host compiler was given `-std=c++17`.
  - undeclared: ['std::(?:is_\w+_v|(?:con|dis)junction(?:_v)?)', '(?:std::)?(?:void_t|invoke_result_t|bool_constant|enable_if_t|conditional_t|decay_t)']
    unless: [is defined in header]
    first: true
    rank: weak
  - undeclared: ['std::(?:span|bit_cast|ranges|remove_cvref_t|type_identity_t|source_location|numbers|integral|same_as)', concept, requires]
    when: ['std[=:] (?:c|gnu)\+\+1[147]', 'only available (?:from C\+\+20|with)']
    explanation: The code uses C++20, and is compiled as an older standard.
    fix: Change the package's `-std=` flags to `-std=c++20`, for both the host compiler and nvcc.
  - undeclared: ['std::(?:floating_point|(?:un)?signed_integral|integral|same_as|convertible_to|derived_from|invocable|remove_cvref_t|type_identity_t)']
    unless: [is defined in header]
    first: true
    rank: weak
    explanation: The code uses {name} from C++20. Most likely it is compiled as an older standard.
    fix: Pass `-std=c++20` to both the host compiler and nvcc (in CMake, set `CMAKE_CUDA_STANDARD` too).
  - error: ['.']
    file: ['/include/(?:c10|ATen|torch)/']
    when: ['std[=:] (?:c|gnu)\+\+(?:11|0x)']
    first: true
    rank: weak
  - error: ["^'__is_\\w+' is not a function or static data member"]
    file: ['/c\+\+/']
    explanation: nvcc can't read the standard library of gcc 14 as C++11.
  - error: ["cannot convert 'const torch::enumtype::"]
  - undeclared: ['cutlass::platform::is_\w+_v']
    explanation: MSVC reports an old C++ standard unless it is told otherwise, so CUTLASS leaves out its C++17 parts.
    fix: Run `set CL=/Zc:__cplusplus` and build again.
  - error: ['^(?:explicit type|this declaration|name followed)']
    when: ['warning[^\n]{0,80}(?:is|are) a C\+\+\d\d (?:feature|extension)']
    first: true
    rank: weak
