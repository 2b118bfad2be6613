"""A fix's commands suit the log's machine, and do what they say when pasted."""

import subprocess

import pytest

from cudaenv.diagnose import OwnBuild, diagnose_file

NO_CFLOAT = 'a.cu(1): error: identifier "FLT_MAX" is undefined\n'
NO_GL = "ImportError: libGL.so.1: cannot open shared object file: No such file or directory\n"
OTHER_TORCH = "ImportError: ext.so: undefined symbol: _ZN3c1017RegisterOperatorsD1Ev\n"


@pytest.fixture
def commands(save):
    return lambda log, own=None: diagnose_file(save(log), own=own)[0].fix.splitlines()[1:]


@pytest.mark.parametrize(
    ("prompt", "command"),
    [
        ("me@box:/home/me$ pip install .", "export NVCC_APPEND_FLAGS='-include cfloat'"),
        (r"C:\src>pip install .", 'set "NVCC_APPEND_FLAGS=-include cfloat"'),
        (r"(env) PS C:\src> pip install .", '$env:NVCC_APPEND_FLAGS = "-include cfloat"'),
        ("nvcc -I/src/.cudaenv/include", "cudaenv create --env 'NVCC_APPEND_FLAGS=-include cfloat'"),
    ],
)
def test_a_variable_is_set_in_the_logs_shell(prompt, command, commands):
    assert commands(f"{prompt}\n{NO_CFLOAT}") == [command]


@pytest.mark.parametrize(
    ("log", "command"),
    [
        (NO_CFLOAT, "cudaenv create --env 'NVCC_APPEND_FLAGS=-include cfloat'"),
        (NO_GL, "cudaenv create --conda libgl --conda libegl --conda libglib"),
        (OTHER_TORCH, "cudaenv create --no-binary my-ops --rebuild my-ops"),
        ("error: gcc versions later than 12 are not supported", "cudaenv create --gcc 12"),
        ("No module named 'cv2'", "cudaenv create --pkg opencv-python"),
        ("k.cu(6): error: texture is not a template", "cudaenv create --cuda 11.8"),
        ("nvcc error   : 'cicc' died due to signal 9", "export MAX_JOBS=1"),
    ],
)
def test_an_own_build_is_told_cudaenvs_flags(log, command, commands):
    assert commands(log, OwnBuild("my-ops")) == [command]


def test_any_error_in_a_release_is_the_sources_fault_but_not_in_a_folder(save):
    log = save("csrc/k.cu(30): error: expression must have a class type")
    assert diagnose_file(log, own=OwnBuild("ext", published=True))[0].cause == "source-incompatible"
    assert diagnose_file(log, own=OwnBuild("ext")) == []


@pytest.mark.parametrize(
    ("machine", "start"),
    [
        ("/home/me/train.py", "sudo apt-get install -y libgl1 "),
        ("/root/train.py", "apt-get install -y libgl1 "),
        ("/usr/lib64/python3.11/site.py", "sudo dnf install -y mesa-libGL "),
    ],
)
def test_a_system_package_comes_from_the_logs_distribution(machine, start, commands):
    assert commands(f'File "{machine}"\n{NO_GL}')[-1].startswith(start)


@pytest.mark.parametrize(
    ("context", "ending"),
    [
        ("Downloading voxels-1.2.tar.gz\nFailed building wheel for voxels", "--no-binary voxels voxels"),
        ("Collecting git+https://git.example/me/ext.git@v2\n", "--no-deps git+https://git.example/me/ext.git@v2"),
        ("Collecting git+https://ann:secret@git.example/me/ext.git\n", "--no-deps ."),
        ("Downloading docopt-0.6.tar.gz\nFailed building wheel for our-private-ext", "--no-deps ."),
        ('File "/env/site-packages/flash_attn/__init__.py"', "--no-binary flash-attn flash-attn"),
    ],
)
def test_only_a_name_that_an_index_is_known_to_have_is_installed(context, ending, commands):
    assert commands(f"{context}\n{OTHER_TORCH}")[-1].replace("'", "").endswith(ending)


def test_the_torch_to_install_fits_the_logs_gpu_and_keeps_its_release_if_it_can(commands):
    cpu_only = "AssertionError: Torch not compiled with CUDA enabled\n"
    assert "torch==2.4.1+cu" in commands(f"torch==2.4.1 on an RTX 3090\n{cpu_only}")[0]
    assert "torch==2.4" not in commands(f"torch==2.4.1 on an RTX 5090\n{cpu_only}")[0]


def test_pasted_commands_set_what_they_say(commands):
    script = "\n".join([*commands("k.cpp:1:10: fatal error: cusparse.h: No such file or directory"), 'echo "$CPATH"'])

    def include_path(**variables):
        return subprocess.run(["/bin/sh", "-c", script], env=variables, capture_output=True, text=True).stdout.strip()

    assert include_path() == "/usr/local/cuda/targets/x86_64-linux/include"
    assert include_path(CONDA_PREFIX="/my env", CPATH="/old") == "/my env/targets/x86_64-linux/include:/old"


def test_a_logs_text_never_becomes_a_command(tmp_path, monkeypatch, commands):
    (tmp_path / "symptoms").mkdir()
    (tmp_path / "symptoms/module-not-loaded.yaml").write_text(
        "explanation: Not loaded.\nfix: Load it.\ncommands: {run: ['module load {name}']}\n"
        "symptoms: [{says: ['site: (?P<name>.+?) is not loaded']}]\n"
    )
    monkeypatch.setenv("CUDAENV_DATA", str(tmp_path))
    assert commands("site: cuda/12.4 is not loaded") == ["module load cuda/12.4"]
    assert commands("site: cuda; echo $(date) is not loaded") == []


@pytest.mark.parametrize(
    ("log", "command"),
    [
        ("No module named 'cv2'", "python -m pip install opencv-python"),
        ("No module named 'flash_attn'", "python -m pip install --no-build-isolation flash-attn"),
        ("No module named 'pytorch3d'", "cudaenv create --pkg pytorch3d"),
        ("C:\\src>python run.py\nNo module named 'triton'", "python -m pip install triton-windows"),
        ("No module named 'our_private_thing'", "python -m pip install -r requirements.txt"),
        ("ImportError: Please run pip install our-private-thing", "python -m pip install -r requirements.txt"),
    ],
)
def test_a_missing_module_is_installed_by_name_only_if_the_database_knows_it(log, command, commands):
    assert commands(log)[0] == command
