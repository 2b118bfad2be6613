"""What --repo takes from a tree, what it builds, and what it says of the rest."""

import os

import pytest
from support.packages import commit, project_files, wheel

from cudaenv.request import Request
from cudaenv.request.repository import survey
from cudaenv.workflow.requests import changed_declarations, without_packages

SUBMODULE = '[submodule "knn"]\n\tpath = submodules/knn\n\turl = https://host.example/knn.git\n'


def extension(folder, name, module=None, more=""):
    call = f"setup(name={name!r}, ext_modules=[CUDAExtension({module or name!r}, ['kernel.cu'])], {more})"
    return {f"{folder}/setup.py": f"raise SystemExit('it was run')\n{call}", f"{folder}/kernel.cu": ""}


def test_it_takes_one_of_two_alternatives_and_tells_how_to_take_the_other(here):
    files = {f"environment_cu{cuda}.yml": f"dependencies: [pytorch-cuda={cuda / 10}]" for cuda in (118, 121)}
    files |= {"requirements-dev.txt": "pytest", "docs/requirements.txt": "sphinx", "config.yaml": "rate: 1"}
    assert here.declared(files) == Request(cuda="12.1")
    assert "Taken from the repository: environment_cu121.yml." in here.said
    assert "--repo-file environment_cu118.yml" in here.said
    assert "docs/requirements.txt, requirements-dev.txt" in here.said
    assert here.declared(repo_file=["environment_cu118.yml", "requirements-dev.txt"]) == Request(
        cuda="11.8", pkg=("pytest",)
    )


def test_a_conda_file_and_a_pip_file_are_both_taken_unless_they_list_the_same(here):
    assert here.declared({"environment.yml": "dependencies: [tqdm, six]", "requirements.txt": "idna"}).pkg == (
        "tqdm",
        "six",
        "idna",
    )
    assert here.declared({"requirements.txt": "tqdm==4.0\nsix\nidna"}).pkg == ("tqdm", "six")
    assert "Left as alternatives: requirements.txt" in here.said
    assert "It also has idna." in here.said


def test_extensions_are_built_but_not_examples_or_unused_vendored_code(here):
    files = {"train.py": "import torch\nfrom chamfer import distance\n"}
    for folder in ("lib/ops", "examples/plugin", "third_party/cutlass", "third_party/chamfer"):
        files |= extension(folder, folder.partition("/")[2])
    files |= extension("old/copy/ops", "ops") | {"tools/viewer/setup.py": "setup(name='viewer')"}
    assert here.declared(files).editable == ("./lib/ops", "./third_party/chamfer")
    for told in ("plugin (an example", "cutlass (vendored", "copy/ops (the same as lib/ops", "viewer (nothing to"):
        assert told in here.said
    chosen = here.declared(repo_file=["examples/plugin"], without=["lib/ops", "Chamfer"])
    assert chosen.editable == ("./examples/plugin", "./old/copy/ops")


def test_a_project_that_can_t_be_editable_is_installed_whole(here):
    files = extension("a", "a", "a._C") | extension("b", "b", "b._C") | {"b/b/__init__.py": ""}
    declared = here.declared(files | extension("c", "c", more="cmdclass={'install': Install}"))
    assert (declared.pkg, declared.editable) == (("./a", "./c"), ("./b",))


@pytest.mark.parametrize(
    ("more", "files", "is_built"),
    [
        ("", ["paper/__init__.py", "tests/test.py"], True),
        ("", ["src/paper/__init__.py", "configs/a.py"], True),
        ("", ["models/net.py", "configs/a.py"], False),
        ("[tool.setuptools]\npackages = ['models']", ["models/net.py", "configs/a.py"], True),
        ("[tool.uv]\npackage = false", ["paper/__init__.py"], False),
        ("[build-system]\nbuild-backend = 'hatchling.build'", ["train.py"], False),
    ],
)
def test_the_repository_itself_is_installed_only_if_it_is_a_package(here, more, files, is_built):
    text = f"[project]\nname = 'paper'\nversion = '1'\nrequires-python = '>=3.9'\ndependencies = ['six']\n{more}"
    expected = Request(pkg=("six",), python=">=3.9", editable=(".",) * is_built)
    assert here.declared({"pyproject.toml": text} | dict.fromkeys(files, "")) == expected


def test_a_project_s_own_pins_are_declared_and_its_siblings_are_not_sought_on_the_index(here):
    requires = "install_requires=['torch==1.12.1', 'ops==0.1'], extras_require={'plots': ['pillow'], 'dev': ['pytest']}"
    files = {"setup.py": f"setup(name='paper', {requires})", "requirements.txt": "-e .[plots]\nops==0.0.0"}
    here.write(files | extension("vendor/ops", "ops", more="install_requires=['paper', 'numpy<1.20']"))
    declared = here.assemble(repo=".").declared
    assert declared.request == Request(
        pkg=("numpy<1.20", "pillow"), editable=(".[plots]", "./vendor/ops"), torch="1.12.1"
    )
    assert (declared.origins["torch"], declared.origins["numpy"]) == ("setup.py", "vendor/ops/setup.py")


def test_of_two_pins_that_clash_the_one_installed_last_is_taken(here):
    files = {"environment.yml": "dependencies: [six=1.10]", "setup.py": "setup(install_requires=['six>=1.15'])"}
    assert here.declared(files).pkg == ("six>=1.15",)
    assert "six>=1.15, in setup.py, is taken over six==1.10.*, in environment.yml." in here.said


def test_uv_s_sources_stand_in_for_the_index(here):
    text = "[project]\ndependencies = ['ops']\n[tool.uv.sources]\nops = {git = 'https://host.example/ops', rev = 'v1'}"
    assert here.declared({"pyproject.toml": text}).pkg == ("ops @ git+https://host.example/ops@v1",)


def test_a_name_that_the_index_gives_to_a_stranger_is_left_out_aloud(here):
    assert here.declared({"requirements.txt": "simple-knn==0.0.0\nsix"}).pkg == ("six",)
    assert "Left out simple-knn, of requirements.txt: it can't come from PyPI." in here.said


def test_the_user_s_own_flags_replace_declared_pins_and_can_t_move(here):
    here.write({"requirements.txt": "torch==1.12.1\nnumpy==1.19\nsix==1.15"})
    declared = here.assemble(repo=".", torch="2.8", pkg=["NumPy>=2"]).declared
    assert (declared.request, declared.origins) == (Request(pkg=("six==1.15",)), {"six": "requirements.txt"})


def test_imports_add_torch_s_companions_and_nothing_else(here):
    code = "import os, cv2\nimport torchvision.ops as ops\nfrom yaml import load\nfrom utils import x\nimport oddity\n"
    files = {
        "train.py": code + "try:\n    import apex\nexcept ImportError:\n    pass",
        "utils.py": "import pkg_resources",
    }
    declared = here.declared(files | {"requirements.txt": "PyYAML", "docs/conf.py": "import sphinx"})
    assert declared == Request(pkg=("PyYAML", "torchvision"), constraint=("setuptools<82",))
    assert "Imported but not declared: cv2 (opencv-python), oddity." in here.said


def test_an_empty_submodule_is_named_with_the_command_that_fills_it(here):
    (here.root / "submodules/knn").mkdir(parents=True)
    here.declared({".gitmodules": SUBMODULE, "requirements.txt": "six"})
    assert (
        "submodules/knn is empty, so nothing in it is taken. Fill it: git clone --recursive https://host" in here.said
    )
    commit(here.root, {"requirements.txt": "six\nsubmodules/knn"})
    assert "submodules/knn, which is an empty submodule. Fill it: git submodule update --init" in here.refusal()
    assert here.declared(without=["submodules/knn"]) == Request(pkg=("six",))


def test_an_extension_s_own_empty_submodule_is_refused_before_any_compile(here):
    (here.root / "ops/submodules/knn").mkdir(parents=True)
    files = extension("ops", "ops", more="include_dirs=['submodules/knn/']") | {"ops/.gitmodules": SUBMODULE}
    assert "Building ops needs ops/submodules/knn, which is an empty submodule" in here.refusal(files)


@pytest.mark.parametrize(
    ("files", "told"),
    [
        ({"README.md": "", "pyproject.toml": "[tool.black]"}, "nothing to go on"),
        ({"docs/requirements.txt": "sphinx"}, "Name one of docs/requirements.txt with --repo-file"),
        ({"setup.py": "\n\nsetup(name='a'"}, "setup.py, line 3"),
        ({"pyproject.toml": "[project\n"}, "pyproject.toml: Expected ']' at the end of a table declaration (at line 1"),
        ({"setup.cfg": "[options]\nsix\n", "setup.py": "setup()"}, "'setup.cfg' \t[line  2]"),
        ({"environment.yml": "dependencies:\n  - a\n - b"}, "environment.yml, line 3"),
        ({"requirements.txt": "six\n-r requirements.txt"}, "requirements.txt, line 2 includes"),
        ({"requirements.txt": "./gone"}, "requirements.txt names gone, which doesn't exist"),
    ],
    ids=range(8),
)
def test_bad_input_is_refused_with_its_cause(here, files, told):
    assert told in here.refusal(files)


def test_cycles_of_links(here):
    here.write({"lib/a.py": "import torch"})
    (here.root / "lib/up").symlink_to("..")
    assert here.declared() == Request()
    assert "Links that form a cycle were not followed: lib/up." in here.said
    (here.root / "requirements.txt").symlink_to("requirements.txt")
    assert "requirements.txt: Too many levels of symbolic links" in here.refusal()
    (here.root / "loop").symlink_to("loop")
    assert "--repo loop is not a folder" in here.refusal(repo="loop")


def test_data_is_neither_read_nor_counted_but_a_huge_tree_is_refused(here, monkeypatch):
    monkeypatch.setattr(survey, "MAX_ENTRIES", 100)
    monkeypatch.setattr(survey, "DATA_ENTRIES", 10)
    here.write({f"data/{kind}/{number}.txt": "" for kind in range(8) for number in range(30)})
    commit(here.root, {".gitignore": "runs/", **{f"runs/{number}/setup.py": "" for number in range(150)}})
    for name in ("weights.pth", "pipe.py"):
        os.mkfifo(here.root / name)  # Opening one would never return.
    assert here.declared({"requirements.txt": "six"}).pkg == ("six",)
    assert "over the limit of 100 files and folders" in here.refusal({f"code/{number}.py": "" for number in range(100)})


def test_nothing_of_this_machine_is_declared(here):
    lines = "git+https://me:secret@host.example/ops\n-e /home/author/tool\n" + str(here.root / "clone/ops")
    here.write({"clone/requirements.txt": lines} | extension("clone/ops", "kernels"))
    request, logins, declared = here.assemble(repo=str(here.root / "clone"))
    assert request.repo == "clone"
    assert declared.request == Request(pkg=("git+https://host.example/ops",), editable=("./clone/ops",))
    assert logins == {"https://host.example/ops": "https://me:secret@host.example/ops"}
    assert "Left out /home/author/tool" in here.said


def test_the_date_is_that_of_the_last_commit_to_the_code(here, monkeypatch):
    for day, file in (("2022-07-31", "requirements.txt"), ("2026-01-01", "cudaenv.yaml")):
        monkeypatch.setenv("GIT_COMMITTER_DATE", f"{day}T12:00:00Z")
        commit(here.root, {file: "# nothing"})
    assert here.assemble(repo=".").declared.date == "2022-07-31"


def test_the_request_stays_short_and_the_lock_follows_the_repository(here, mirror):
    mirror.add(wheel("six", "1.15.0"))
    lock = here.lock(project_files("paper", "1.0") | {"requirements.txt": "tiny-wheel"}, repo=".", torch="none")
    assert here.project.request_file.read_text() == "gpu:\n- a100\ntorch: none\nrepo: .\n"
    assert [(source.path, source.editable) for source in lock.sources] == [(".", True)]
    here.write({"requirements.txt": "# only a comment is new\ntiny-wheel"})
    assert changed_declarations(here.project, lock) == []
    here.write({"requirements.txt": "tiny-wheel\nsix"})
    assert changed_declarations(here.project, lock) == ["requirements.txt"]
    assert "six" in here.lock().versions()

    fewer = without_packages(here.project, here.project.request(), ["six", "."])
    assert set(here.lock(without=list(fewer.without)).versions()) == {"tiny-wheel", "setuptools", "wheel"}
