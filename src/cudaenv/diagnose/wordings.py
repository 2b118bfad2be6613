"""How gcc, clang, MSVC, nvcc, the linkers, CMake and the loader each say the same few things."""

import re

from cudaenv.diagnose.pattern import Pattern


def _patterns(*sources: str) -> tuple[Pattern, ...]:
    return tuple(map(Pattern, sources))


# OpenCV words its failed assertions alike, with a negative code.
COMPILER_ERROR = Pattern(r"error (?:(?P<msvc_code>C\d{4})|#\d+(?:-D)?)? : (?!\(-\d+[:)])")
NEXT_DIAGNOSTIC = re.compile(r"[\d)] ?: (?:fatal )?(?:error|warning)")
_LOCATION = re.compile(r'(?:\(\d+(?:,\d+)?\)\s?|:\d+(?::\d+)?|", line \d+):\s*(?:fatal|catastrophic)?\s*\Z')
# What only a compiler says, so that an error counts even when its location was not copied.
_ONLY_FROM_A_COMPILER = re.compile(
    r"no (?:suitable|instance of)|more than one|cannot convert|parameter packs|\S+ ambig"
    r"|dereferencing pointer|calling a __host__|no (?:matching function|operator)|invalid initialization"
    r"|exception specification|user-defined literal|function \S.{0,200} has already been defined|#error"
)
DID_YOU_MEAN = Pattern(r"did you mean '(?P<name>[\w:]{1,100})'")

# Each names the package or the source file that was being built.
BEING_BUILT = _patterns(
    r"Failed (?:building (?:wheel|editable) for|to build) '?(?P<name>[\w.-]{1,60})",
    r"Running setup\.py (?:install|develop) for (?P<name>[\w.-]{1,60}) (?:\.{3}|:|did not)",
    r"Error building extension '(?P<name>\w{1,60})",
    r"building '(?P<name>\w{1,60})[\w.]*' extension",
    r"detected in the compilation of '(?P<name>[^\n\"]{1,300})",
    r"FAILED: (?:\[code=\d+\] )?(?P<name>\S{1,300})",
)

# What kind of log it is. A user's own fault is one that no environment would cure.
CONTEXTS = {
    "build": _patterns(
        r"running (?:build_ext|egg_info|bdist_wheel|develop|install)",
        r"setup\.py(?:', line \d| egg_info| (?:install|develop|build)| \[global_opts)",
        r"/pip-(?:install|req-build|build)-",
        r"Failed (?:building|to build)",
        r"Building (?:wheel|CUDA|CXX|NVCC|extension)",
        r"subprocess-exited-with-error|metadata-generation-failed",
        r"get_requires_for_build|Getting requirements to build|build_meta",
        r"in (?:build_extensions?|_jit_compile)\b",
        r"ninja: build stopped|FAILED: (?:\[code=\d+\] )?\S+\.o",
        r"make(?:\[\d+\])?: \*\*\*",
        r"error: command '",
        r"process '[^\n]{0,200}pip install",
        r"pip-build-env|builds-v\d|Installing build dependencies|ChefBuildError|BackendUnavailable|PEP.?517",
    ),
    "install": _patterns(
        r"\b[Ii]nstall(?:ing|ation failed|er\b|\.(?:py|sh|bat))|^Collecting \S|Looking in indexes|Solving environment",
        r"/pip/_(?:internal|vendor)/|/pip-(?:install|req-build|build)-|subprocess-exited-with-error|setup\.py",
        r"Failed to (?:fetch|download) '|Resolved \d+ packages|metadata-generation|[Ww]heel\b",
    ),
    "load": _patterns(r"ImportError|OSError|symbol lookup error|Could not load"),
    "windows": _patterns(
        r":/(?<=\b[A-Za-z]:/)", r"error C\d{4}|LNK\d{4}|D8021", r"\.(?:exe|dll)\b|WinError|win-amd64|DLL load"
    ),
    "published": _patterns(r"/pip-install-", r"/uv/(?:git-v\d+|sdists-v\d+/(?:pypi|index|url|git))/"),
    "own-fault": _patterns(
        r"Error : (?:CUDA (?:error: )?out of memory|[Ee]xpected (?:scalar type|all tensors)|The size of tensor)",
        r"Error : (?:mat1 and mat2|shape '|Sizes of tensors|Input type|Error\(s\) in loading state_dict)",
        r"^(?:Key|Index|Value|FileNotFound|ZeroDivision|Syntax|Indentation)Error :",
    ),
}

_PROGRAM = r"(?<![\w.+-])(?P<name>[a-z][\w+-]{0,50}+)(?:\.exe)?"
_RAISED = r"(?:Error|ERROR|error|Exception|Missing|NotFound)\]? :[^\n]{0,200}?"
# Each names a thing that is missing. A library's name has no "lib" prefix; `file` is the whole of it.
MISSING = {
    "header": _patterns(
        r"error : (?P<name>[\w/.+-]{1,200}) : No such file",
        *(
            fatal_error + r" : (?P<name>[\w/+-]{1,200}(?:\.(?:h|hpp|cuh))?) : (?:[^\x00-\x7f]|[A-Z])"
            for fatal_error in ("fatal error", "error fatal", "erreur fatale", "schwerwiegender Fehler")
        ),
        r"致命错误 (?::|：) (?P<name>[\w/.+-]{1,200}) (?::|：)",  # noqa: RUF001
        r"error : '(?P<name>[\w/.+-]{1,200})' file not found",
        r"C1083 : ... '(?P<name>[\w/.+-]{1,200})' :",
        r"(?:cannot open source file|Error: (?:Unable to find|Cannot compile)) '(?P<name>[\w/.+-]{1,200})'",
    ),
    "library": _patterns(
        r"cannot find -l:?(?:lib)?(?P<name>[\w+:-]*\w)",
        r"cannot find (?:\S{0,300}/)?lib(?P<name>[\w+-]+)\.(?:so|a)\b",
        r"/ld: [^\n/:-]{1,30}-l(?P<name>[\w+-]*\w)",  # in any language
        r"unable to find library -l(?P<name>[\w+-]+)",
        r"Could not open input file '[^\n']{0,300}?lib(?P<name>[\w+-]+)\.a'",
        r"library not found(?: for -l| : )(?P<name>[\w+-]+)",
        r"LNK1(?:181|104) : ... '(?:[^\n\"']{0,300}/)?(?P<name>[\w+-]+)\.lib",
        r"lib(?P<name>[\w+-]{1,60})\.so[.\d*\[\]-]* "
        r"(?:: (?:cannot open shared|无法打开共享)|=> not found|not found in the system path)",
        r"ninja: error: '(?:[^\n']{0,300}/)?(?:lib)?(?P<name>[\w+-]+)(?:\.(?:so|a|lib)[.\d]*)?', needed by",
        r"No rule to make target '\S{0,300}/lib(?P<name>[\w+-]+)\.(?:so|a)\b",
        r"(?:\[WinError (?!1455)\d+\][^\n]{0,100}|^)"  # 1455 is a want of memory.
        r"[Ee]rror loading '[^\n\"']{0,300}/(?P<name>[\w+-]+)\.dll' or one of its",
        r"(?:Failed to (?:load|(?:dl)?open)|Could not (?:load|locate|find):?|Library not loaded :) "
        r"(?:dynlib/dll|library|module)? '?(?:[^\n\"' ]{0,300}/)?(?:lib)?(?P<name>[\w+-]+)[.\d]*\.(?:so|dll|dylib)",
        r"Library (?:lib)?(?P<name>[\w+-]+)\.(?:dll|so[.\d]*) is not found",
    ),
    "program": _patterns(
        rf"{_PROGRAM}'?(?: failed)? : "
        r"(?:(?:[Cc]ommand )?not found|No such file or directory|None(?<=failed:[ ]None)|\[Errno 2\]|未找到命令)",
        rf"(?:No such file or directory|Not a directory|Permission denied) : '(?:[^\n'\"]{{0,300}}/)?{_PROGRAM}'",
        rf"{_PROGRAM}' (?:not found|: executable file not|不是内部或外部命令)",
        rf"{_PROGRAM}'? (?:is not recognized|no se reconoce)",
        rf"ObjectNotFound: \({_PROGRAM}:String\) \[\], CommandNotFound",
        r"(?:command not found :|Cannot find (?:command|compiler) '|(?:cannot execute|error trying to exec) ')"
        rf" {_PROGRAM}",
        rf"Command '\['(?:where|which)', '(?:[^\n'\"]{{0,300}}/)?{_PROGRAM}'\]' returned non-zero",
    ),
    # A project's own words for it, in an error. The name is the phrase around it.
    "absent": _patterns(
        rf"{_RAISED}(?:[Cc]ould not|[Cc]ouldn't|[Cc]an not|[Cc]an't|[Uu]nable to|[Ff]ailed to|when trying to) "
        r"(?:find|load|locate|import(?! name)):? (?:\$env:)?"
        r"(?P<name>(?:\w:/|[^\n:,])[^\n:,]{0,200}?(?::/[^\n:,]{0,200}?)?)"
        r"(?=[:,]|\.\s|$| (?:from|for|with|because)\s)",
        rf"{_RAISED}\b(?P<name>(?:[\w+./'\"`-]{{1,80}}+[ ]){{1,6}}?)(?:(?:is|was|are|were|could|can) )?"
        r"(?:(?i:not (?:be )?(?:found|installed|available|loaded|located|detected))|(?<=is[ ])(?:missing|required))",
        rf"{_RAISED}\b(?:No|no|Bad) (?P<name>[\w+./ -]{{1,50}}?(?:found|available|detected|executable))",
    ),
    "symbol": _patterns(
        r"undefined symbol : (?P<name>[^\n]{1,300})",
        r"undefined reference to '(?P<name>[^\n]{1,300})",
        r"[Ss]ymbol not found (?::|in flat namespace ') _(?P<name>\w{1,300})",
        r"symbol (?P<name>\w{1,300},? version \S{1,60}) not defined in file",
        r"LNK20(?:01|19) : [^\n\"]{0,60}?(?:symbol |\")(?P<name>[^\n]{1,300})",
    ),
}

_NAME = r"(?P<name>[\w:]{1,100})"
_SCOPE = r"(?:(?:const|struct|class|union|namespace|using) )*(?P<scope>[\w:]{1,100})[^\n]{0,200}?"
_INLINE_NAMESPACE = re.compile(r"^::|(?<=::)(?:(?:THRUST|CUB)_\w+_NS|_V_\w+|__\d|__cxx11)::")
_UNDECLARED = _patterns(
    rf"(?:identifier|namespace) '{_NAME}' is undefined(?! in device)",
    rf"(?:namespace|class|struct|enum) '{_SCOPE}' has no (?:member|field) (?:class )?'{_NAME}'",
    rf"the global scope has no '{_NAME}'",
    rf"'{_NAME}' (?:in namespace '{_SCOPE}' )?does not name a",
    rf"'{_NAME}' :? (?:is not a member of|has not been declared in) '{_SCOPE}'",
    rf"'{_NAME}' (?:was not declared|has not been declared|undeclared|: undeclared|: identifier not found)",
    rf"'{_SCOPE}' (?:\{{aka ... \}} )?has no member named '{_NAME}'",
    rf"no (?:member|type|template) named '{_NAME}' in (?:namespace )?'{_SCOPE}'",
    rf"(?:use of undeclared identifier|unknown type name) '{_NAME}'",
    rf"(?:call to undeclared|implicit declaration of) function '{_NAME}'",
    rf"'{_NAME}' : (?:未声明的标识符|找不到标识符)",
    rf"'{_NAME}' : 不是 '{_SCOPE}' 的成员",
    rf"there are no arguments to '{_NAME}'",
    rf"'?{_NAME}'? is not a template",
)

BUILD_SUCCEEDED = _patterns(
    r"Successfully (?:installed|built) ",
    r"Finished processing dependencies for",
    r"Build files have been written to",
    r"Installed \d+ packages? in ",
    r"\[100%\] Built target",
    r"Build succeeded\.",
    r"copying build/lib\S{1,300}\.(?:so|pyd) ->",
    r"\.dist-info/RECORD'$",
    r"Loading extension module \w+\.{3}",
)
BUILD_FAILED = _patterns(
    r"Failed (?:building|to build)",
    r"subprocess-exited-with-error",
    r"ninja: build stopped",
    r"error: command '",
    r"make(?:\[\d+\])?: \*\*\*",
    r"CMake Error",
    r"Error building extension",
    r"Build FAILED",
    r"(?:Import|ModuleNotFound)Error: (?!numpy)",
)

# Errors outside a compiler's source locations. The second group only reports that something else failed.
TOOL_ERRORS = _patterns(
    r"nvcc (?:fatal|error) : ",
    r"ptxas (?:\S+, line \d+; )?(?:fatal|error) : ",
    r"nvlink (?:fatal|error) : ",
    r"fatal error (?:[A-Z]+\d+)?: ",
    r"error LNK\d+",
    r"undefined reference to",
    r"multiple definition of",
    r"cannot find -l",
    r"ld(?:\.\w+)?: (?:error:|cannot)",
    r"(?:gcc|[gc]\+\+|cc1plus|cc1|clang(?:\+\+)?): error: ",
    r"CMake Error(?:(?!Call Stack|--[ ]|CMake[ ])[\s\S]){0,400}",
    r": (?:command )?not found$",
    r"^Killed\b",
    r"Error(?<!CalledProcessError):\s++(?!Error (?:compiling objects|building extension))[^\n]",
    r"Exception:\s++[^\n]",
    r"^error: (?!command|subprocess-exited|metadata-generation|legacy-install|failed-wheel)",
)
SUMMARY_ERRORS = _patterns(r"Error: ", r"error: ", r"ERROR: ")


def source_file(before_error: str, message: str) -> str | None:
    """The file of the "file:line:" or "file(line):" before an error. None if no compiler wrote the error."""
    location = _LOCATION.search(before_error)
    if words := before_error[: location.start()].split() if location else []:
        return words[-1].lstrip('"')
    return "" if _ONLY_FROM_A_COMPILER.match(message) or undeclared_name(message) else None


def undeclared_name(message: str) -> str:
    """The name that a compiler doesn't know, as scope::name where it gives a scope; otherwise ""."""
    for wording in _UNDECLARED:
        if match := wording.regex.match(message):
            scope = match.groupdict().get("scope")
            return _INLINE_NAMESPACE.sub("", f"{scope}::{match['name']}" if scope else match["name"])
    return ""
