"""Requirements files and conda environments, as -r and --repo read them."""

import pytest
from support.packages import conda_package, wheel

from cudaenv.base.errors import InputError
from cudaenv.request import Request


def imported(here, files, **keys):
    here.write(files)
    return here.assemble(r=next(iter(files)), **keys).request.replace(gpu=())


def conda_file(*specs):
    return {"environment.yml": "dependencies:\n" + "".join(f"  - {spec}\n" for spec in specs)}


@pytest.mark.parametrize(
    "content",
    [
        "# 依赖\nsix==1.15.0\n".encode("gbk"),
        "# -*- coding: shift_jis -*-\n# 依存関係の表\nsix==1.15.0\n".encode("shift_jis"),
        "six==1.15.0  # für\r\n".encode("latin-1"),
        "six==1.15.0\r\n".encode("utf-16"),
        "six==1.15.0".encode("utf-8-sig"),
        b"six==1.15.0 \\\n  --hash=sha256:00 \\\n  --hash=sha256:11\n",
        b"six==1.15.0 -f https://wheels.example/stable.html\n",
    ],
)
def test_a_file_as_people_save_it(here, content):
    assert imported(here, {"requirements.txt": content}) == Request(pkg=("six==1.15.0",))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("torch<2.6\ntorch>=2.4", Request(torch="<2.6,>=2.4")),
        (
            "torch>=2\ntorch==2.1.0+cu118\ntorchvision==0.16.0+cu118",
            Request(torch="2.1.0+cu118", pkg=("torchvision==0.16.0",)),
        ),
        ("torch==2.1.0+cpu", Request(torch="2.1.0")),
        ("nvidia-modelopt\nnvidia-cublas-cu12==12.1.3.1\ntriton==2.1.0", Request(pkg=("nvidia-modelopt",))),
        ("six>=1\nSix[x]<2", Request(pkg=("Six[x]<2,>=1",))),
        ("sklearn==0.0\npytorch>=1.7", Request(pkg=("scikit-learn",), torch=">=1.7")),
        ("python==3.8", Request(python="3.8")),
        ("six @ file:///croot/six_1/work", Request(pkg=("six",))),
        ("ops @ file:///home/user/ops-1.0.0-cp310-cp310-linux_x86_64.whl", Request(pkg=("ops==1.0.0",))),
        ("https://wheels.example/ops-2.5%2Bcu118torch2.1-cp310-cp310-linux_x86_64.whl", Request(pkg=("ops==2.5",))),
        (
            "-e git+git@host.example:lab/ops.git@v1#egg=ops",
            Request(pkg=("git+ssh://git@host.example/lab/ops.git@v1#egg=ops",)),
        ),
        ("python=3.9.7=h1_0\nlibpng=1.6=h2_0\nlab-ops=0.3=pypi_0", Request(python="3.9.7", pkg=("lab-ops==0.3",))),
    ],
)
def test_requirement_lines(here, lines, expected):
    assert imported(here, {"requirements.txt": lines}) == expected


def test_a_path_from_another_machine_is_replaced_aloud(here):
    imported(here, {"requirements.txt": "six @ file:///croot/six_1/work"})
    assert "requirements.txt names files on its author's machine, so these come from the index: six." in here.said


def test_a_constraint_bounds_a_package_without_asking_for_it(here, mirror):
    mirror.add(wheel("six", "1.15.0"), wheel("six", "1.17.0"), wheel("unasked", "1.0"))
    files = {"requirements.txt": "-c constraints.txt\nsix\n", "constraints.txt": "six==1.15.0\nunasked==1.0\n"}
    versions = here.lock(files, r="requirements.txt", torch="none").versions()
    assert (versions["six"], "unasked" in versions) == ("1.15.0", False)


def test_a_file_that_two_others_include_is_no_cycle(here):
    files = {"all.txt": "-r a.txt\n-r b.txt", "a.txt": "-r base.txt", "b.txt": "-rbase.txt", "base.txt": "six"}
    assert imported(here, files).pkg == ("six",)


@pytest.mark.parametrize(
    ("files", "told"),
    [
        ({"a.txt": "-r b.txt", "b.txt": "six\n-r a.txt"}, "b.txt, line 2 includes a.txt, which leads back"),
        ({"a.txt": "\n-r gone.txt"}, "a.txt, line 2 includes gone.txt, which doesn't exist"),
        ({"a.txt": "six\npip install numpy"}, "a.txt, line 2: Can't read the package"),
        ({"a.txt": "six\n./gone"}, "a.txt, line 2: ./gone doesn't exist"),
        ({"a.txt": b"PK\3\4\0\0\0\0\x08"}, "not a text file"),
        ({"a.txt": "six\n" * 300_000}, "over the limit"),
        ({f"{n}.txt": f"-r {n + 1}.txt" for n in range(60)}, "limit of 50"),
        (conda_file("six", "numpy >= >= 1"), "environment.yml, line 3: can't read the conda package"),
        ({"pyproject.toml": "[project]\nname = \n"}, "line 2"),
    ],
    ids=range(9),
)
def test_a_broken_file_is_refused_with_its_place(here, files, told):
    with pytest.raises(InputError) as caught:
        imported(here, files)
    assert told in caught.value.message


def test_r_takes_the_dependencies_of_a_pyproject(here):
    text = '[project]\nname = "demo"\nversion = "0.1"\ndependencies = ["torch>=2.5.1", "tqdm"]\n'
    assert imported(here, {"pyproject.toml": text}) == Request(pkg=("tqdm",), torch=">=2.5.1")


@pytest.mark.parametrize(
    ("specs", "expected"),
    [
        (["libcst", "pytorch_scatter=2.1"], Request(pkg=("libcst", "torch-scatter==2.1.*"))),
        (["numpy 1.21|1.22", "opencv=4.5.5"], Request(pkg=("numpy>=1.21,<1.23", "opencv-python==4.5.5.*"))),
        (["glib=2.69.1", "bioconda::google-sparsehash"], Request(conda=("glib 2.69.1.*", "sparsehash"))),
        (["glib=2.69.1=he621ea3_2", "ffmpeg=4.3=hf484d3e_0"], Request(conda=("ffmpeg ==4.3",))),
        (["cuda-version=12.4", "pytorch-cuda=11.8", "mkl=2023", "python>=3.8"], Request(cuda="11.8", python=">=3.8")),
        (["numpy=1.21", "pip:\n    - numpy==1.23.5"], Request(pkg=("numpy==1.23.5",))),
    ],
)
def test_conda_lines(here, specs, expected):
    assert imported(here, conda_file(*specs)) == expected


def test_a_conda_name_is_never_sought_on_the_index(here, mirror):
    mirror.add(conda_package("icu", "58.2"), wheel("icu", "58.2"))
    lock = here.lock(conda_file("icu=58.2"), r="environment.yml", torch="none")
    assert ("icu", "58.2") in [(package.name, package.version) for package in lock.conda]
    assert not [path for path in mirror.requests if path.startswith("/simple/icu")]


def test_a_team_can_add_a_pair(here, tmp_path, monkeypatch):
    (tmp_path / "names.yaml").write_text("conda: {renamed: {lab-tools: labtools}}")
    monkeypatch.setenv("CUDAENV_DATA", str(tmp_path))
    assert imported(here, conda_file("lab_tools", "tqdm")).pkg == ("labtools", "tqdm")


def test_pins_from_r_may_move_until_the_user_sets_them(here, mirror):
    here.lock({"requirements.txt": "numpy==1.26.4\ntiny-wheel==1.0\npython==3.11"}, r="requirements.txt", torch="none")
    assert here.assemble().declared.origins == dict.fromkeys(("numpy", "python", "tiny-wheel"), "requirements.txt")
    request = here.project.request_file
    request.write_text(request.read_text().replace("1.26.4", "2.2.0"))
    assert list(here.assemble(python="3.11").declared.origins) == ["tiny-wheel"]
