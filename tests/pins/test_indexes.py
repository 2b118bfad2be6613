"""What the index's own contents decide: torch, glibc, yanked releases, and which index a file comes from."""

import pytest
from support.packages import sdist, sha256, wheel

from cudaenv.base.errors import InputError
from cudaenv.lock.clash import sentence

LINUX = "py3-none-manylinux_2_28_x86_64"


def notes(locked):
    return " ".join(locked.plans[-1].resolution.notes)


def test_a_package_chooses_the_torch_and_is_not_walked_back_to_fit_it(lock, mirror):
    mirror.add(wheel("server", "0.2", requires=["torch>=2"]), wheel("server", "9.0", requires=["torch==2.9.0"]))
    mirror.add(wheel("server", "0.1", tag="py36+-none-any"))
    made = lock(pkg=["server", "torchvision"])
    assert made.versions().items() >= {"server": "9.0", "torch": "2.9.0", "torchvision": "0.24.0"}.items()
    assert "server 0.2 is locked, though the newest is 9.0" in notes(lock.locked(pkg=["server"], torch="2.8.0"))


def test_a_release_that_glibc_hides_is_named_and_can_be_had(lock, mirror):
    newer = wheel("meshes", "2.0", tag="py3-none-manylinux_2_31_x86_64")
    mirror.add(wheel("meshes", "1.0", tag=LINUX), newer)
    assert "2.0 needs glibc 2.31" in notes(lock.locked(torch="none", pkg=["meshes"]))
    mirror.add(sdist("guide", "1.0"), wheel("guide", "1.0", tag="py3-none-manylinux_2_31_x86_64"))
    assert "guide 1.0 is built from source, since" in notes(lock.locked(torch="none", pkg=["guide"]))
    made = lock(torch="none", pkg=["meshes"], glibc="2.35")
    assert (made.plan.glibc, made.versions()["meshes"]) == ("2.35", "2.0")
    with pytest.raises(InputError, match=r"need glibc 2\.31"):
        lock(torch="none", pkg=["meshes==2.0"])


def test_only_an_exact_pin_takes_a_yanked_release_and_is_warned(lock, mirror):
    mirror.add(wheel("oops", "1.0"), wheel("oops", "2.0"))
    page = mirror.content("/simple/oops/")
    mirror.files["/simple/oops/"] = page.replace(b'<a href="oops-2.0', b'<a data-yanked="" href="oops-2.0')
    assert "oops 2.0 was yanked" in notes(lock.locked(torch="none", pkg=["oops==2.0"]))
    assert lock(torch="none", pkg=["oops"]).versions()["oops"] == "1.0"


@pytest.mark.parametrize("variable", ["PIP_EXTRA_INDEX_URL", "UV_INDEX"])
def test_an_extra_index_supplies_neither_torch_nor_its_parts(lock, mirror, monkeypatch, variable):
    own = wheel("triton", "3.0")
    mirror.add(own, wheel("models", "1.0", requires=["triton", "torchvision"]))
    mirror.add(wheel("triton", "3.0", files={"triton/other.py": ""}), index="whl/cu128")
    monkeypatch.setenv(variable, f"{mirror.url}/whl/cu128")
    wheels = {each.name: each for each in lock(torch="2.8.0+cu128", pkg=["models"]).wheels}
    assert wheels["triton"].sha256 == sha256(own.content)
    assert (wheels["torch"].version, wheels["torchvision"].version) == ("2.8.0", "0.23.0")


def test_triton_comes_from_pytorchs_index_where_pypi_has_none_for_arm(lock, mirror):
    arm = "py3-none-manylinux_2_28_aarch64"
    mirror.remove(r"/whl/cu128/torch/torch-2\.7\.1.*aarch64")
    torch = wheel("torch", "2.7.1+cu128", requires=["triton==3.3.1", "nvidia-cusparse"], tag=arm)
    mirror.add(torch, wheel("triton", "3.3.1", tag=arm), index="whl/cu128")
    mirror.add(wheel("triton", "3.3.1", tag=LINUX))
    made = lock("gh200", torch="2.7.1")
    assert [(each.index, each.file[-11:]) for each in made.wheels if each.name == "triton"] == [
        ("pytorch", "aarch64.whl")
    ]


@pytest.mark.parametrize("missing", [r"torch/torch-2\.9\.1.*x86_64", r"torchvision/torchvision-0\.24\.1"])
def test_a_gap_in_one_build_of_torch_leaves_its_siblings(lock, mirror, missing):
    mirror.remove(f"/whl/cu130/{missing}")
    made = lock(torch="2.9.1", cuda=">=12.9", pkg=["torchvision"])
    assert (made.plan.torch.tag, made.plan.python) == ("cu129", "3.12")


def test_a_long_proof_becomes_one_sentence():
    proof = (
        "Because only the following versions of attn are available: attn<=0.1 attn==0.2 attn==0.3 and attn<=0.2 "
        "depends on torch==1.0, we can conclude that attn<0.3 depends on torch==1.0. And because attn==0.3 depends on "
        "torch==1.1, we can conclude that all versions of attn depend on one of: torch==1.0 torch==1.1 And because "
        "your-request depends on attn and torch==2.8.0, we can conclude that your requirements are unsatisfiable."
    )
    assert sentence(proof) == "attn==0.3 needs torch==1.1, but the request has torch==2.8.0"
