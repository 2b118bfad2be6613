"""Whose fault it is when a package with no binary doesn't import."""

import pytest

from cudaenv.build.verify.contents import Contents
from cudaenv.build.verify.verdicts import Subject, judge


@pytest.mark.parametrize(
    ("error", "status"),
    [
        ("ImportError: libGL.so.1: cannot open shared object file", "unchecked"),
        ("ImportError: other.so: undefined symbol: _ZN3c104cuda9SetDeviceEi", "failed"),
        ("RuntimeError: Numpy is not available", "failed"),
        ("ValueError: numpy.dtype size changed, may indicate binary incompatibility", "failed"),
    ],
)
def test_only_a_clash_between_binaries_fails_the_set(error, status):
    subject = Subject("plain", "1.0", Contents(["plain"], [], False), built=False, has_cuda_sources=False)
    assert judge(subject, (), {("plain", "import"): {"error": error}}, None, None).status == status
