"""Real Docker and Podman engines with the stand-in toolchain, which makes layers small. test_real_image.py compiles."""

import fcntl
import json
import os
import pty
import shutil
import signal
import struct
import subprocess
import sys
import termios
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from support.command import Cudaenv
from support.packages import commit, project_files, sdist, wheel, write_files

from cudaenv.fetch.tree import content_digest
from cudaenv.lock.file import LockFile, dump_lock, read_lock

pytestmark = pytest.mark.docker

REQUEST = ("--gpu", "a100", "--torch", "2.11", "--cuda", "13.0", "--python", "3.12")
# For what is slow, and the same code on either engine.
docker_only = pytest.mark.parametrize("backend", ["docker"], indirect=True)
ODD = 'it\'s [a] "$HOME"'


@pytest.fixture(scope="module")
def made(backend, engine, base_image, image_mirror, tmp_path_factory):
    """An image with every kind of source, from a mirror that wants a password."""
    top, password = tmp_path_factory.mktemp("images"), image_mirror.login.partition(":")[2]
    cudaenv, mirror = Cudaenv(top / "my $project: 1, 2"), image_mirror
    write_files(cudaenv.folder / ODD, project_files("inside", "1.0") | {".env": password})
    write_files(top / "outside", project_files("outside", "1.0"))
    commit(top / "repository", project_files("from-git", "1.0"))
    with pytest.MonkeyPatch.context() as patch:
        for name, value in {"CUDAENV_BACKEND": backend, "CUDAENV_CACHE_DIR": top / "cache", "UV_NO_CONFIG": 1}.items():
            patch.setenv(name, str(value))
        patch.setenv("PIP_CONFIG_FILE", os.devnull)
        options = ("--base-image", base_image, "--network", "host")
        sources = ("--pkg", "tiny-source", "--pkg", f"from-git @ git+{(top / 'repository').as_uri()}")
        cudaenv.ok("lock", *REQUEST, *sources, "-e", f"./{ODD}", "-e", "../outside", env=mirror.variables(mirror.login))
        # The first layer needs the real index, for cudaenv's own libraries. This makes it, and is refused the next.
        refused = cudaenv.fails(5, "sync", *options, env={"CONDA_CHANNEL_ALIAS": f"{mirror.url}/conda"})
        for name, value in mirror.variables(mirror.login).items():
            patch.setenv(name, value)
        result = cudaenv.ok("create", *options, "--json").json
        yield SimpleNamespace(
            cudaenv=cudaenv, mirror=mirror, password=password, refused=refused, tag=result["environment"], result=result
        )
        cudaenv.ok("remove")


@pytest.fixture
def other(made, tmp_path, base_image):
    """A second project, which starts with an image of torch alone."""
    cudaenv = Cudaenv(tmp_path / "other")
    result = cudaenv.ok("create", *REQUEST, "--base-image", base_image, "--network", "host", "--json")
    yield SimpleNamespace(cudaenv=cudaenv, tag=result.json["environment"])
    cudaenv("remove")


def containers_of(engine, process) -> list:
    return engine.api.containers(all=True, filters={"name": f"-{process.pid}-"})


def test_every_source_is_built_and_verified(made):
    checks = {check["name"]: check["status"] for check in made.result["verification"]["checks"]}
    assert checks == dict.fromkeys(["torch", "tiny-source", "from-git", "inside", "outside"], "ok")
    assert made.cudaenv.ok("verify", "--json").json["checks"] == made.result["verification"]["checks"]
    assert made.cudaenv.ok("sync", "--json").json["changed"] is False


def test_a_refused_download_is_reported_from_inside(made):
    assert "Layer 2" in made.refused.stderr and "401" in made.refused.stderr


def test_no_layer_holds_a_credential_or_a_cache(made, engine):
    tail = b""
    for chunk in engine.api.get_image(made.tag):  # Every layer, with its configuration and history.
        assert made.password.encode() not in tail + chunk
        tail = chunk[-64:]
    left = engine.containers.run(made.tag, ["find", "/var/cache/cudaenv", "/run/secrets", "-type", "f"], remove=True)
    assert not left


def test_run_passes_streams_and_status(made):
    (below := made.cudaenv.folder / "below").mkdir()
    script = 'cat; pwd; echo "$1" >&2; echo $TORCH_CUDA_ARCH_LIST; exit 7'
    result = made.cudaenv("run", "--", "sh", "-c", script, "sh", ODD, cwd=below, stdin="typed\n")
    assert result == (7, "typed\n/workspace/below\n8.0\n", f"{ODD}\n")
    made.cudaenv.fails(127, "run", "no-such-program")


def test_editables_are_live(made):
    write_files(made.cudaenv.folder / ODD, {"inside/added.py": "word = 'added'"})
    write_files(made.cudaenv.folder.parent / "outside", {"outside/__init__.py": "word = 'edited'"})
    code = "import inside.added, outside; print(inside.added.word, outside.word)"
    assert made.cudaenv.ok("run", "python", "-c", code).stdout == "added edited\n"


def test_an_ordinary_user_owns_their_files_and_can_write_the_caches(made, tmp_path):
    as_user = "import os; os.umask(0); os.getuid = os.getgid = lambda: 4321; import cudaenv.__main__"
    script = (
        'touch mine ~/a "$TORCH_EXTENSIONS_DIR/a" /var/cache/cudaenv/ccache/a && test ! -w "$CONDA_PREFIX/bin"'
        " && python -c 'import getpass, inside; getpass.getuser()'"
    )
    made.cudaenv.folder.chmod(0o777)
    variables = os.environ | {"CUDAENV_CACHE_DIR": str(tmp_path)}
    command = [sys.executable, "-c", as_user, "run", "sh", "-c", script]
    subprocess.run(command, cwd=made.cudaenv.folder, env=variables, stdin=subprocess.DEVNULL, check=True)
    assert (made.cudaenv.folder / "mine").stat().st_uid == 4321


def test_a_gpu_that_the_engine_cannot_attach_is_done_without(made):
    with_gpu = "from cudaenv.base import machine; machine.local_gpus = lambda: ['a GPU']; import cudaenv.__main__"
    command = [sys.executable, "-c", with_gpu, "run", "echo", "ran"]
    result = subprocess.run(command, cwd=made.cudaenv.folder, input="", capture_output=True, text=True, check=True)
    assert result.stdout == "ran\n" and "NVIDIA Container Toolkit" in result.stderr


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_reaches_the_command_and_leaves_no_container(made, engine, sent):
    process = made.cudaenv.start("run", "python", "-uc", "import time; print('started'); time.sleep(1000)")
    assert process.stdout.readline() == "started\n" and containers_of(engine, process)
    process.send_signal(sent)
    assert process.finish().status == 128 + sent
    assert not containers_of(engine, process)


def test_the_container_of_a_killed_cudaenv_goes_at_the_next_command(made, engine):
    process = made.cudaenv.start("run", "sh", "-c", "echo started; sleep 1000")
    assert process.stdout.readline() == "started\n"
    process.kill()
    process.finish()
    made.cudaenv.ok("run", "true")
    assert not containers_of(engine, process)


def test_shell_on_a_terminal(made):
    ours, theirs = pty.openpty()
    fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("4H", 31, 97, 0, 0))
    before = termios.tcgetattr(theirs)
    command = [sys.executable, "-m", "cudaenv", "shell"]
    with subprocess.Popen(command, cwd=made.cudaenv.folder, stdin=theirs, stdout=theirs) as process:
        for awaited, typed in [(b"(cudaenv) ", b"stty size\n"), (b"31 97", b"exit 3\n")]:
            seen = b""
            while awaited not in seen:
                seen += os.read(ours, 1000)
            os.write(ours, typed)
    assert process.returncode == 3 and termios.tcgetattr(theirs) == before
    os.close(ours)
    os.close(theirs)


def test_an_update_reuses_torch_and_wheels_and_a_failed_one_changes_nothing(made, other, engine):
    made.mirror.requests.clear()
    added = other.cudaenv.ok("add", "tiny-source", "--network", "host")
    assert "torch, unchanged" in added.stderr and "from the cache" in added.stderr
    assert not [file for file in made.mirror.downloads() if not file.startswith("tiny")]

    image, lock = engine.images.get(other.tag).id, (other.cudaenv.folder / "cudaenv.lock").read_bytes()
    made.mirror.add(sdist("broken", "1.0", build="raise SystemExit('error: no luck')"))
    error = other.cudaenv.fails(4, "add", "broken", "--network", "host", "--json").json
    assert "no luck" in Path(error["log"]).read_text()
    assert (engine.images.get(other.tag).id, (other.cudaenv.folder / "cudaenv.lock").read_bytes()) == (image, lock)

    made.mirror.add(wheel("slow", "1.0"))
    made.mirror.holding.clear()  # The other engine has used this mirror.
    made.mirror.fail(r"slow-1.0.*whl$", "hold")
    process = other.cudaenv.start("add", "slow", "--network", "host")
    assert made.mirror.holding.wait(600) and containers_of(engine, process)
    process.send_signal(signal.SIGINT)
    assert process.finish().status == 130 and not containers_of(engine, process)
    assert engine.images.get(other.tag).id == image

    other.cudaenv.ok("remove")
    assert not engine.images.list(other.tag)


@docker_only
def test_a_source_is_built_again_after_any_edit_or_on_demand(made):
    def built(*args):
        result = made.cudaenv.ok("sync", "--network", "host", "--json", *args)
        assert result.stderr.count(", unchanged") == 4
        return set(result.json["verification"]["built"])

    write_files(made.cudaenv.folder / ODD, {"kernels/table.inc": "1"})
    assert built() == {"inside", "outside"}
    assert built("--rebuild", "tiny-source") == {"inside", "outside", "tiny-source"}
    assert made.cudaenv.ok("sync", "--json").json["changed"] is False


@docker_only
def test_each_failure_keeps_its_log_and_the_rest_keep_their_wheels(made, tmp_path, base_image):
    """The project is a repository, locked for two platforms, with a team's header set and a desktop's library."""
    cudaenv, options = Cudaenv(tmp_path / "repository"), ("--base-image", base_image, "--network", "host", "--json")
    finds_header = "import os; assert any(os.path.exists(f'{each}/old.h') for each in os.environ['CPATH'].split(':'))"
    made.mirror.add(*(sdist(name, "1.0", build=f"raise SystemExit('error: {name} broke')") for name in ("one", "two")))
    made.mirror.add(sdist("cured", "1.0", build=finds_header))
    viewer = {"viewer/__init__.py": "import ctypes; ctypes.CDLL('libICE.so.6')", "viewer/view.so": b"\0libICE.so.6\0"}
    made.mirror.add(wheel("viewer", "1.0", files=viewer))
    write_files(cudaenv.folder, {"requirements.txt": "viewer\ncured\none\ntwo\n"})
    cudaenv.ok("lock", *REQUEST, "--repo", ".", "--platform", "linux-64", "--platform", "linux-aarch64")

    data = write_files(tmp_path / "data", {"headers/team-1/last/old.h": ""})
    lock = read_lock(cudaenv.folder / "cudaenv.lock")
    recipe = replace(lock.recipe("cured"), headers={"team-1": content_digest(data / "headers/team-1")})
    lock = replace(lock, recipes=lock.recipes | {"cured": recipe})
    arm = LockFile.read(cudaenv.folder / "cudaenv.lock").for_platform("linux-aarch64")
    (cudaenv.folder / "cudaenv.lock").write_text(dump_lock(arm, lock))
    made.mirror.requests.clear()
    error = cudaenv.fails(4, "sync", *options, env={"CUDAENV_DATA": data}).json
    assert not [file for file in made.mirror.downloads() if file.startswith("torch")]  # Its layer is there.
    assert [entry["name"] for entry in error["failed"]] == ["one", "two"]
    for entry in error["failed"]:
        assert f"{entry['name']} broke" in Path(entry["log"]).read_text() and entry["log"] in error["hint"]

    lock = replace(lock, sources=tuple(source for source in lock.sources if source.name == "cured"))
    lock = replace(lock, plan=replace(lock.plan, packages=(lock.plan.package("viewer"),)))
    (cudaenv.folder / "cudaenv.lock").write_text(dump_lock(arm, lock))
    report = cudaenv.ok("sync", *options, env={"CUDAENV_DATA": data}).json["verification"]
    assert not report["built"]
    assert {check["name"]: check["status"] for check in report["checks"]} == {
        "torch": "ok",
        "viewer": "ok",
        "cured": "ok",
    }
    cudaenv.ok("remove")


def test_only_an_image_that_cudaenv_made_is_removed_or_replaced(made, engine, base_image):
    container = engine.containers.create(made.tag, "true")
    derived = container.commit("someones-own")  # It has all of our labels.
    container.remove()
    for tag in (base_image, "someones-own"):
        for command in ("remove", "create"):
            assert "didn't make it" in made.cudaenv.fails(2, command, "--tag", tag).stderr
    assert engine.images.get("someones-own").id == derived.id
    derived.remove()


@docker_only
def test_the_exported_dockerfile_builds_with_plain_docker(made, engine, base_image, tmp_path):
    """With the classic builder, or whichever the client picks. The mirror is a setting of the base image."""
    root = shutil.copytree(made.cudaenv.folder.parent, tmp_path / "copy", ignore=shutil.ignore_patterns("cache"))
    cudaenv, settings = Cudaenv(root / made.cudaenv.folder.name), made.mirror.variables(made.mirror.login)
    request = (cudaenv.folder / "cudaenv.yaml").read_text().splitlines(keepends=True)
    (cudaenv.folder / "cudaenv.yaml").write_text("".join(line for line in request if "from-git" not in line))
    cudaenv.ok("lock")
    container = engine.containers.create(base_image, "true")
    variables = [
        f"UV_DEFAULT_INDEX={settings['PIP_INDEX_URL']}",
        f"CONDA_CHANNEL_ALIAS={settings['CONDA_CHANNEL_ALIAS']}",
    ]
    container.commit("with-mirror", conf={"Env": variables})
    container.remove()
    (cudaenv.folder / "Dockerfile").write_text(cudaenv.ok("export", "dockerfile", "--base-image", "with-mirror").stdout)

    subprocess.run(["docker", "build", "--network", "host", "--tag", "exported", "."], cwd=cudaenv.folder, check=True)
    code = "import importlib.metadata as m, json; print(json.dumps({d.name: d.version for d in m.distributions()}))"
    listed = engine.containers.run("exported", ["python", "-c", f"import inside, outside; {code}"], remove=True)
    assert json.loads(listed) == read_lock(cudaenv.folder / "cudaenv.lock").versions()
    assert not engine.containers.run("exported", ["find", "/opt/cudaenv/sources", "-name", ".env"], remove=True)
    cudaenv.ok("verify", "--tag", "exported")
    for tag in ("exported", "with-mirror"):
        engine.images.remove(tag)
