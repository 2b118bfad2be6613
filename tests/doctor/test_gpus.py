"""What becomes of each answer of NVIDIA's management library."""

import pynvml
import pytest

from cudaenv.base import machine, progress
from cudaenv.base.machine import LocalGpu, local_gpus


def raising(error):
    def call(*args):
        raise error

    return call


@pytest.fixture
def notes(monkeypatch):
    """Of a machine with two sound GPUs."""
    found = []
    machine._note_once.cache_clear()
    monkeypatch.setattr(progress, "note", found.append)
    monkeypatch.setattr(machine, "_may_have_gpu", lambda: True)
    monkeypatch.setattr(pynvml, "nvmlInit", lambda: None)
    monkeypatch.setattr(pynvml, "nvmlSystemGetDriverVersion", lambda: "555.85")
    monkeypatch.setattr(pynvml, "nvmlDeviceGetCount", lambda: 2)
    monkeypatch.setattr(pynvml, "nvmlDeviceGetHandleByIndex", lambda index: index)
    monkeypatch.setattr(pynvml, "nvmlDeviceGetName", ("A100", "RTX 4090").__getitem__)
    monkeypatch.setattr(pynvml, "nvmlDeviceGetCudaComputeCapability", ((8, 0), (8, 9)).__getitem__)
    return found


def test_a_lost_gpu_does_not_hide_the_other(notes, monkeypatch):
    lost = raising(pynvml.NVMLError(pynvml.NVML_ERROR_GPU_IS_LOST))
    monkeypatch.setattr(pynvml, "nvmlDeviceGetHandleByIndex", lambda index: index or lost())
    assert local_gpus() == local_gpus() == [LocalGpu("RTX 4090", "8.9", "555.85")]
    assert notes == ["GPU 0 can't be read, and is left out. NVML reports: GPU is lost."]


def test_a_gpu_with_a_garbled_name_is_still_planned_for(notes, monkeypatch):
    monkeypatch.setattr(pynvml, "nvmlDeviceGetName", lambda _: b"\xf8".decode())
    assert [(gpu.name, gpu.cc) for gpu in local_gpus()] == [("GPU 0", "8.0"), ("GPU 1", "8.9")]
    assert "can't decode byte 0xf8" in notes[0]


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (pynvml.NVMLError(pynvml.NVML_ERROR_LIB_RM_VERSION_MISMATCH), "version mismatch"),
        (pynvml.NVMLLibraryMismatchError("Unversioned function called"), "Unversioned function called"),
    ],
)
def test_a_driver_that_does_not_fit_its_library_is_reported(notes, monkeypatch, error, said):
    monkeypatch.setattr(pynvml, "nvmlInit", raising(error))
    assert local_gpus() == []
    assert said in notes[0]


def test_a_machine_with_no_driver_is_not_remarked_on(notes, monkeypatch):
    monkeypatch.setattr(pynvml, "nvmlInit", raising(pynvml.NVMLError(pynvml.NVML_ERROR_LIBRARY_NOT_FOUND)))
    assert (local_gpus(), notes) == ([], [])
