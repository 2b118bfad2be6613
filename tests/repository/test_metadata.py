"""What a project needs, read from its files without running them."""

import pytest
from msgspec.structs import replace
from support.packages import commit, project_files, sdist, wheel, write_files

from cudaenv.base.errors import InputError
from cudaenv.fetch.metadata import read_metadata
from cudaenv.lock.sources import changed_sources

HEAD = '[project]\nname = "p"\nversion = "1"\n'
DYNAMIC = HEAD + 'dynamic = ["dependencies"]\n'
READER = "def read(file='requirements.txt'):\n    return [line for line in open(file) if line.strip()]\n"


def setup_py(before="", arguments="install_requires=deps"):
    return {"setup.py": f'from setuptools import setup\n{before}\nsetup(name="p", version="1", {arguments})\n'}


@pytest.mark.parametrize(
    "files",
    [
        {
            "pyproject.toml": HEAD
            + 'dynamic = ["dependencies"]\n[tool.setuptools.dynamic]\ndependencies = {file = ["r.txt"]}'
        },
        {"pyproject.toml": '[tool.poetry]\nname = "p"\nversion = "1"\ndependencies = {idna = "*", six = "*"}'},
        {
            "setup.cfg": "[metadata]\nname = p\nversion = 1\n[options]\ninstall_requires = file: r.txt",
            "pyproject.toml": "",
        },
        setup_py('deps = ["idna"]\ndeps += ["six"]'),
        setup_py('deps = ["idna"]\ndeps.append("six")'),
        setup_py('base = ("idna",)\ndef more():\n    return ["six"]\ndeps = [*base] + more()'),
        setup_py(READER, 'install_requires=read("r.txt")'),
        setup_py(READER + "deps = read()") | {"requirements.txt": "-r r.txt\n--hash-mode\n-e .".encode("utf-16")},
        setup_py('with open(os.path.join(here, "r.txt")) as file:\n    deps = file.read().splitlines()'),
        setup_py('table = dict(install_requires=["idna", "six"])', "**table"),
        {"setup.py": 'def main():\n    setup(name="p", version="1", install_requires=["idna", "six"])\nmain()'},
    ],
    ids=range(11),
)
def test_a_list_is_read_whole(tmp_path, files):
    metadata = read_metadata(write_files(tmp_path, {"r.txt": "idna\n-r base.txt", "base.txt": "six", **files}))
    assert (metadata.name, metadata.version, metadata.requires, metadata.unread) == ("p", "1", ("idna", "six"), None)


@pytest.mark.parametrize(
    ("files", "known"),
    [
        (setup_py('deps = ["idna"]\nif old:\n    deps.append("six")'), ("idna",)),
        (setup_py('deps = ["idna", f"torch=={version}"]'), ("idna",)),
        (setup_py('if rocm:\n    deps = ["idna"]\nelse:\n    deps = ["six", "idna"]'), ("idna",)),
        (setup_py("from tools import deps"), ()),
        (setup_py("", "**settings()"), ()),
        (setup_py("a = ['x']\n" + "a = a + a\n" * 60 + "deps = a"), ()),
        ({"setup.py": "print 'hello'"}, ()),
        ({"pyproject.toml": DYNAMIC}, ()),
    ],
    ids=range(8),
)
def test_a_list_that_only_running_would_tell_is_not_passed_off_as_whole(tmp_path, files, known):
    metadata = read_metadata(write_files(tmp_path, files))
    assert metadata.requires == known
    assert next(iter(files)) in metadata.unread


def test_locking_says_what_it_could_not_read(here, mirror):
    here.lock(setup_py("from tools import deps"), pkg=["."], torch="none")
    assert "p: setup.py works out its dependencies as it runs, so none could be read." in here.said


def test_poetry_s_constraints(tmp_path):
    table = """[tool.poetry.dependencies]
        python = "^3.8"
        a = "^0.2.3"
        b = "~1.2"
        c = {version = "1.5", extras = ["x"], python = "<3.10"}
        d = {git = "git@host.example:lab/d.git", tag = "v1"}
        e = {version = ">= 2, < 3", optional = true}
        [tool.poetry.extras]
        plots = ["e"]"""
    metadata = read_metadata(write_files(tmp_path, {"pyproject.toml": table}))
    assert metadata.requires_python == ">=3.8,<4"
    assert [text.replace(" ", "") for text in metadata.requires] == [
        "a<0.3,>=0.2.3",
        "b<1.3,>=1.2",
        'c[x]==1.5;python_version<"3.10"',
        "d@git+ssh://git@host.example/lab/d.git@v1",
        'e<3,>=2;extra=="plots"',
    ]


def test_a_hatchling_editable_gets_the_package_that_hatchling_names_only_as_it_runs(here, mirror):
    mirror.add(wheel("hatchling", "1.27.0"), wheel("editables", "0.5"))
    system = '[build-system]\nrequires = ["hatchling"]\nbuild-backend = "hatchling.build"\n'
    assert "editables" not in here.lock({"p/pyproject.toml": HEAD + system}, pkg=["./p"], torch="none").versions()
    assert here.lock(editable=["./p"]).versions()["editables"] == "0.5"


def test_an_sdist_that_imports_pkg_resources_gets_a_setuptools_that_has_it(here, mirror):
    files = setup_py("from pkg_resources import get_distribution", "")
    mirror.add(wheel("setuptools", "84.0.0"), sdist("p", "1", files=files))
    assert here.lock(pkg=["p"], torch="none").versions()["setuptools"] == "80.0.0"


def test_an_sdist_without_its_kernels_gives_way_to_the_tag(here, mirror, github):
    files = setup_py("", 'ext_modules=[CUDAExtension("p", ["csrc/scan.cu"])]')
    record = "Name: p\nVersion: 1\nHome-page: https://github.com/lab/p\n"
    mirror.add(sdist("p", "1", files=files | {"PKG-INFO": record}))
    tagged = commit(github / "lab/p", files | {"csrc/scan.cu": ""}, tag="v1")
    assert [source.commit for source in here.lock(pkg=["p"], torch="none").sources] == [tagged]


def test_an_sdist_without_its_kernels_or_a_repository_is_refused(here, mirror):
    mirror.add(sdist("p", "1", files=setup_py("", 'ext_modules=[CUDAExtension("p", ["scan.cu"])]')))
    with pytest.raises(InputError, match="lacks the CUDA sources"):
        here.lock(pkg=["p"], torch="none")


def test_a_format_1_lock_is_stale_only_if_it_lacks_what_is_now_read(here, mirror):
    files = setup_py('import pkg_resources\ndeps = []\ndeps += ["tiny-wheel"]')
    lock = here.lock(files, pkg=["."], torch="none")
    as_first_read = replace(lock.sources[0], requires=(), build_requires=())
    old = replace(lock, version=1, sources=(as_first_read,))
    assert changed_sources(old, here.root) == []
    assert changed_sources(replace(old, wheels=()), here.root) == ["."]
    assert changed_sources(replace(old, version=2), here.root) == ["."]


def test_a_project_is_built_after_the_one_that_its_setup_py_imports(here, mirror):
    top = project_files("zlib-top", "1.0")
    lock = here.lock(top | {"ops/setup.py": "import zlib_top\nsetup(name='a-ops')"}, pkg=["./ops", "."], torch="none")
    assert [source.name for source in lock.sources] == ["zlib-top", "a-ops"]
    assert changed_sources(lock, here.root) == []
