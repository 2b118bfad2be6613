"""Several platforms in one lock, against a stand-in channel."""

import pytest
from support.packages import wheel

from cudaenv.base.errors import ConflictError

BOTH = ["linux-64", "win-64"]


def test_the_platforms_share_their_versions_and_say_where_they_cannot(lock, mirror):
    mirror.remove(r"torch-2\.16.*win_amd64")
    linux, windows = "py3-none-manylinux_2_28_x86_64", "py3-none-win_amd64"
    mirror.add(wheel("native", "1.0", tag=linux), wheel("native", "2.0", tag=windows))
    mirror.add(wheel("shared", "1.0"), wheel("shared", "2.0", tag=windows))
    locked = lock.locked(platform=BOTH, pkg=["native", "shared"], gcc="12")
    first, second = locked.file.locks.values()
    assert (first.plan.compiler.version, second.plan.compiler.name) == ("12", "msvc")
    assert first.plan.torch.version == second.plan.torch.version == "2.15.0"
    assert first.versions()["shared"] == second.versions()["shared"] == "1.0"
    assert locked.plans[-1].resolution.notes[-1] == "The platforms differ: native is 1.0 on linux-64 and 2.0 on win-64."


def test_a_platform_that_is_added_follows_the_others_and_changes_none(lock, mirror):
    before = lock.locked(pkg=["tiny-source"], torch="2.11").file
    mirror.add(wheel("tiny-wheel", "2.0"))
    after = lock.locked(pkg=["tiny-source"], torch="2.11", platform=["linux-aarch64", "linux-64"], previous=before).file
    kept, added = after.locks["linux-64"], after.locks["linux-aarch64"]
    assert (kept.plan, kept.conda, kept.wheels) == (before.main.plan, before.main.conda, before.main.wheels)
    assert added.versions() == kept.versions()
    assert {package.subdir for package in added.conda} == {"linux-aarch64"}


def test_a_platform_that_lacks_a_package_is_named(lock, mirror):
    mirror.add(wheel("top", "1.0", requires=["native"]), wheel("native", "1.0", tag="py3-none-manylinux_2_28_x86_64"))
    with pytest.raises(ConflictError) as raised:
        lock.locked(platform=BOTH, pkg=["top"], torch="none", python="3.12")
    assert raised.value.message.startswith("For win-64: ")
    assert "native" in raised.value.message
