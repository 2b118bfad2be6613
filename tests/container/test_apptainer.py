"""The real Apptainer with the stand-in toolchain, run as on a cluster: by an ordinary user, with a small home."""

import json
import os
import pwd
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from support.command import Result
from support.packages import project_files, sdist, write_files

pytestmark = pytest.mark.system

REQUEST = ("--gpu", "a100", "--torch", "2.11", "--cuda", "13.0", "--python", "3.12")
ODD = "it's [a] $HOME"
USER = pwd.getpwnam("nobody")
_CERTIFICATES = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE")


def give_to_user(folder: Path) -> None:
    subprocess.run(["chown", "-R", f"{USER.pw_uid}:{USER.pw_gid}", folder], check=True)


@pytest.fixture(scope="module")
def site(request, service, image_mirror):
    """cudaenv is installed anew, since that user may be unable to read the one that runs the tests."""
    state = Path(service("apptainer", "CUDAENV_TEST_APPTAINER"))
    top = Path(tempfile.mkdtemp(prefix="cudaenv-site-", dir="/var/tmp"))
    request.addfinalizer(lambda: shutil.rmtree(top))
    uv, root = [sys.executable, "-m", "uv", "--quiet"], Path(__file__).parents[2]
    subprocess.run([*uv, "venv", "--python", "/usr/bin/python3", top / "tool"], check=True)
    subprocess.run([*uv, "pip", "install", "--link-mode=copy", "--python", top / "tool", root], check=True)
    project = write_files(top / "my $project: 1, 2", {"below/file": ""})
    write_files(project / ODD, project_files("inside", "1.0") | {".env": image_mirror.login})
    (top / "home").mkdir()
    give_to_user(top)
    variables = {name: os.environ[name] for name in _CERTIFICATES if name in os.environ} | {
        "PATH": f"{top}/tool/bin:{state}/bin:/usr/bin:/bin:/usr/sbin",
        "HOME": str(top / "home"),
        "CUDAENV_CACHE_DIR": str(top / "cache"),
        "CUDAENV_BACKEND": "apptainer",
        "CUDAENV_PUBLISHERS": "none",
        "APPTAINER_MKSQUASHFS_ARGS": "-noI -noD -noF",
        # The machine keeps /dev/fuse for root, so each run unpacks the image rather than mount it.
        "APPTAINER_UNSQUASH": "1",
    }

    def run(*command, status=0, cwd=project, stdin="", mirror=True, **more):
        env = variables | (image_mirror.variables(image_mirror.login) if mirror else {}) | more
        as_user = {"user": USER.pw_uid, "group": USER.pw_gid, "extra_groups": []}
        done = subprocess.run(command, cwd=cwd, env=env, input=stdin, text=True, capture_output=True, **as_user)
        assert done.returncode == status, done.stderr
        return Result(done.returncode, done.stdout, done.stderr)

    run("cudaenv", "lock", *REQUEST, "--pkg", "tiny-source", "-e", f"./{ODD}")
    base = ("--base-image", str(state / "base.sif"))
    # cudaenv's own libraries need the real index. This installs them, and is refused the toolchain.
    refused = run(
        *("cudaenv", "sync", *base),
        status=5,
        mirror=False,
        CONDA_CHANNEL_ALIAS=f"{image_mirror.url}/conda",
    )
    made = run("cudaenv", "sync", "--locked", "--json", *base).json
    return SimpleNamespace(run=run, top=top, project=project, base=base, made=made, refused=refused)


def test_every_source_is_built_and_verified(site):
    checks = {check["name"]: check["status"] for check in site.made["verification"]["checks"]}
    assert checks == dict.fromkeys(["torch", "tiny-source", "inside"], "ok")
    assert site.run("cudaenv", "verify", "--json").json["checks"] == site.made["verification"]["checks"]
    assert site.run("cudaenv", "sync", "--json").json["changed"] is False
    assert "401" in site.refused.stderr


def test_the_image_holds_no_credential_and_home_holds_nothing_large(site, image_mirror):
    image = Path(site.made["environment"]).read_bytes()
    assert b"tiny_source" in image and image_mirror.login.partition(":")[2].encode() not in image
    assert sum(file.stat().st_size for file in (site.top / "home").rglob("*")) < 2**20


def test_a_job_keeps_its_streams_status_folder_and_variables_and_sees_edits(site, image_mirror):
    write_files(site.project / ODD, {"inside/added.py": "word = 'added'"})
    image_mirror.requests.clear()
    script = """cat; pwd; echo "$SLURM_JOB_NAME $TORCH_CUDA_ARCH_LIST"; touch "$TORCH_EXTENSIONS_DIR/a"
    python -c 'import inside.added as a; print(a.word)'; exit 7"""
    below = site.project / "below"
    result = site.run("cudaenv", "run", "sh", "-ec", script, status=7, cwd=below, stdin="typed\n", SLURM_JOB_NAME=ODD)
    assert result.stdout.splitlines() == ["typed", str(below), f"{ODD} 8.0", "added"]
    assert not image_mirror.requests


def test_a_failed_update_changes_nothing_and_a_rebuild_needs_no_network(site, image_mirror):
    image = Path(site.made["environment"])
    before = image.stat().st_ino
    image_mirror.add(sdist("broken", "1.0", build="raise SystemExit('error: no luck')"))
    error = site.run("cudaenv", "add", "broken", "--json", status=4).json
    assert "no luck" in Path(error["log"]).read_text()
    assert image.stat().st_ino == before and "broken" not in (site.project / "cudaenv.lock").read_text()
    assert sorted(file.name for file in image.parent.iterdir()) == [".gitignore", image.name]

    image_mirror.requests.clear()
    report = site.run("cudaenv", "sync", "--offline", "--rebuild", "tiny-source", "--json").json["verification"]
    assert set(report["built"]) == {"tiny-source", "inside"} and not image_mirror.requests


def test_only_an_image_that_cudaenv_made_is_removed_or_replaced(site):
    for tag in (site.base[1], "cudaenv.yaml"):
        for command in ("remove", "sync"):
            assert "didn't make it" in site.run("cudaenv", command, "--tag", tag, status=2).stderr
    os.link(site.made["environment"], site.top / "copy.sif")
    site.run("cudaenv", "remove", "--tag", "../copy.sif")
    assert not (site.top / "copy.sif").exists()


def test_the_exported_definition_builds_and_runs_with_plain_apptainer(site, image_mirror):
    result = site.run("cudaenv", "export", "apptainer", "-o", "env.def", "--json", *site.base).json
    assert "a copy of inside" in " ".join(result["not_carried"])
    settings = image_mirror.variables(image_mirror.login)
    variables = (
        f"export UV_DEFAULT_INDEX={settings['PIP_INDEX_URL']} CONDA_CHANNEL_ALIAS={settings['CONDA_CHANNEL_ALIAS']}"
    )
    secrets, image = write_files(site.top / "secrets", {"variables": variables}), site.top / "exported"
    site.run("apptainer", "build", "--sandbox", "--bind", f"{secrets}:/run/secrets", image, "env.def")

    code = "import inside, tiny_source, json, os; print(json.dumps(dict(os.environ)))"
    seen = json.loads(site.run("apptainer", "run", image, "python", "-c", code, cwd=site.top).stdout)
    assert seen["TORCH_CUDA_ARCH_LIST"] == "8.0" and seen["TORCH_EXTENSIONS_DIR"].startswith(seen["HOME"])
    assert not list((image / "opt/cudaenv/sources").rglob(".env"))
