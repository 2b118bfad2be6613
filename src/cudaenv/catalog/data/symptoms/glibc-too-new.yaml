explanation: This system's C library (glibc) is newer than the toolkit, and nvcc can't compile its headers. Another gcc won't help.
fix: Use a newer CUDA toolkit, or compile against older C headers, with conda-forge's compiler or in a container of an older distribution.
commands: {run: [conda install -y -c conda-forge gxx_linux-64=11 sysroot_linux-64=2.28]}
own: {fix: Take a newer toolkit., flags: [--cuda, '>=13.1']}
create: {}
symptoms:
  - says: ["exception specification is incompatible with that of previous function '(?:cospi|sinpi|rsqrt|tanpi)f?'"]
    error: ["(?:cospi|sinpi|rsqrt|tanpi)f?\\b[^\\n]{0,60}(?:cannot overload|has a different exception specifier)"]
    rank: certain
    explanation: glibc 2.41 and later declare cospi, sinpi or rsqrt differently from this toolkit's math_functions.h. Another gcc won't help.
  - error: [exception specifi]
    file: [bits/mathcalls|crt/math_functions]
  - error: ['.']
    file: [bits/math-vector]
  - error: [attribute '__malloc__' does not take arguments|invalid argument to attribute '__mode__']
  - says: ['cannot enable executable stack as shared object requires']
    rank: certain
    explanation: The library asks for an executable stack, as those of old torch releases do, and glibc 2.41 and later don't grant one to a running program.
    fix: Take a newer release, or clear that request with `patchelf --clear-execstack` on a copy. An updated glibc also lets a program start with such a stack.
    commands: {set: {GLIBC_TUNABLES: glibc.rtld.execstack=2}}
  - says: ['unknown type \[0x13\] section ''\.relr\.dyn']
    rank: certain
    explanation: The linker, often conda's compiler_compat/ld, is too old to read this system's C library.
    fix: Update conda's linker.
    commands: {run: [conda update -y ld_impl_linux-64]}
  - symbol: ['@GLIBC_PRIVATE']
    rank: weak
    explanation: The link mixes the system's glibc with the older one in conda's sysroot.
    fix: Build with one toolchain throughout, and keep the system's library folders out of the link.
    commands: {unset: [LD_LIBRARY_PATH, LIBRARY_PATH]}
  - error: [linkage specification is incompatible]
    file: ['/bits/(?:stdio2|strings?_fortified|stdlib|unistd|wchar2)\.h']
    explanation: nvcc can't compile the fortified functions in this glibc's {file}.
    fix: Turn them off for nvcc, or use a newer toolkit.
    commands: {set: {NVCC_APPEND_FLAGS: -U_FORTIFY_SOURCE}}
