import pytest

from cudaenv.base.errors import InputError
from cudaenv.catalog import Catalog
from cudaenv.catalog.gpus import find_gpu

ARCHITECTURES = Catalog().architectures


@pytest.mark.parametrize(
    ("spelling", "target"),
    [
        ("rtx5090", "12.0"),
        ("RTX-5090", "12.0"),
        ("geforce_rtx_4090", "8.9"),
        ("4090", "8.9"),
        ("rtx3080ti", "8.6"),
        ("NVIDIA GeForce RTX 5070 Ti Laptop GPU", "12.0"),
        ("GeForce RTX 2070 with Max-Q Design", "7.5"),
        ("NVIDIA GeForce GTX 1060 6GB", "6.1"),
        ("NVIDIA GeForce RTX 4090 D", "8.9"),
        ("Tesla V100-SXM2-32GB", "7.0"),
        ("Tesla V100S-PCIE-32GB", "7.0"),
        ("Tesla T4", "7.5"),
        ("NVIDIA A100 80GB PCIe", "8.0"),
        ("NVIDIA A100-SXM4-40GB MIG 1g.5gb", "8.0"),
        ("GRID A100-40C", "8.0"),
        ("NVIDIA A10G", "8.6"),
        ("a6000", "8.6"),
        ("NVIDIA H100 80GB HBM3", "9.0"),
        ("NVIDIA H100 NVL", "9.0"),
        ("NVIDIA GH200 480GB", "9.0"),
        ("NVIDIA RTX 4000 SFF Ada Generation", "8.9"),
        ("Quadro RTX 6000", "7.5"),
        ("NVIDIA RTX PRO 6000 Blackwell Max-Q Workstation Edition", "12.0"),
        ("NVIDIA TITAN X (Pascal)", "6.1"),
        ("GeForce GTX TITAN X", "5.2"),
        ("Quadro K620", "5.0"),
        ("T400", "7.5"),
        ("sm_89", "8.9"),
        ("SM_120", "12.0"),
        ("compute_75", "7.5"),
        ("8.9", "8.9"),
        ("sm_90a", "9.0a"),
    ],
)
def test_spellings(spelling, target):
    assert find_gpu(spelling, ARCHITECTURES).target == target


def test_every_listed_name_finds_its_own_architecture():
    for cc, entry in ARCHITECTURES.items():
        assert [find_gpu(name, ARCHITECTURES).target for name in entry.names] == [cc] * len(entry.names)


@pytest.mark.parametrize(
    ("spelling", "told"),
    [
        ("titan x", "TITAN X (Pascal) (sm_61)"),
        ("rtx 6000", "RTX 6000 Ada (sm_89)"),
        ("rtx5095", "RTX 5090"),
        ("sm_99", "12.0"),
        ("radeon 7900", "cudaenv list gpus"),
    ],
)
def test_a_doubtful_name_is_refused_with_choices(spelling, told):
    with pytest.raises(InputError) as refusal:
        find_gpu(spelling, ARCHITECTURES)
    assert told in refusal.value.hint
