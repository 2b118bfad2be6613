explanation: This system's C library (glibc) is newer than the toolkit, and nvcc can't compile its headers. Another gcc won't help.
fix: >-
  Use a newer CUDA toolkit, or compile against older C headers: conda-forge's gxx_linux-64 with `sysroot_linux-64=2.28`,
  or a container of an older distribution.
create: {}
symptoms:
  - says:
      - exception specification is incompatible with that of previous function '(?:cospi|sinpi|rsqrt|tanpi)f?'
      - exception specification in declaration does not match previous declaration[\s\S]{0,400}?(?:cospi|sinpi|rsqrt)
      - declaration of '[^\n]{0,20}(?:cospi|sinpi|rsqrt)f?\( ... has a different exception specifier
    rank: certain
    explanation: glibc 2.41 and later declare cospi, sinpi or rsqrt differently from this toolkit's math_functions.h. Another gcc won't help.
  - error: [exception specification, different exception specifier]
    file: [bits/mathcalls, crt/math_functions]
  - error: ["'(?:cospi|sinpi|rsqrt|tanpi)f?' cannot overload"]
  - error: ['.']
    file: [bits/math-vector]
  - says: ['__mempcpy_inline[\s\S]{0,300}?''memcpy'' was not declared']
    explanation: nvcc 7.5 and older can't compile the <string.h> of glibc 2.23.
    fix: Give nvcc `-D_FORCE_INLINES`, or use a newer toolkit.
  - error: [attribute '__malloc__' does not take arguments]
  - error: ['invalid argument to attribute ''__mode__''', "'__float128' is undefined"]
    file: [bits/floatn]
  - says: ['unknown type \[0x13\] section ''\.relr\.dyn']
    rank: certain
    explanation: The linker, often conda's compiler_compat/ld, is too old to read this system's C library.
    fix: Use the system's linker (rename `$CONDA_PREFIX/compiler_compat/ld`), or update conda's with `conda update ld_impl_linux-64`.
  - symbol: ['@GLIBC_PRIVATE']
    rank: weak
    explanation: The link mixes the system's glibc with the older one in conda's sysroot.
    fix: Build with one toolchain throughout. Take /usr/lib folders off `LD_LIBRARY_PATH` and `LIBRARY_PATH`, or use the system's compiler.
  - error: [linkage specification is incompatible, __pass_object_size__, __builtin_dynamic_object_size]
    file: ['/bits/(?:stdio2|string_fortified|strings_fortified|stdlib|unistd|wchar2)\.h']
    explanation: nvcc can't compile the fortified functions in this glibc's {file}.
    fix: "`export NVCC_APPEND_FLAGS=-U_FORTIFY_SOURCE`, or use a newer toolkit."
