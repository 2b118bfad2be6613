"""The activation scripts. PowerShell is the real one, for Linux."""

import json
import os
import subprocess
import sys

import pytest

from cudaenv.environment import scripts
from cudaenv.environment.prefix import Activation, Prefix

AWKWARD = 'it\'s \u2019$HOME\u2019 `n "é" $(exit)\n项'


@pytest.mark.system
def test_powershell_keeps_text_as_text_and_restores_every_variable(service, tmp_path):
    activation = Activation(
        {"GREETING": AWKWARD, "CUDA_HOME": r"C:\ours"}, ("CUB_HOME", "CL"), (r"C:\Zoë's [env]", "D:")
    )
    scripts.write(Prefix(tmp_path), ".ps1", scripts.for_powershell(activation), encoding="utf-8-sig")
    show = f"& '{sys.executable}' -c 'import json, os; print(json.dumps(dict(os.environ)))'"
    steps = [f". ./etc/conda/{step}.d/zz-cudaenv.ps1" for step in ("activate", "deactivate")]
    env = {"PATH": os.defpath, "HOME": str(tmp_path), "CUB_HOME": "stray", "CUDA_HOME": "theirs", "LANG": "C.UTF-8"}
    env |= {
        "POWERSHELL_TELEMETRY_OPTOUT": "1",
        "POWERSHELL_UPDATECHECK": "Off",
        "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
    }
    command = [
        service / "powershell/bin/pwsh",
        "-NoProfile",
        "-Command",
        "; ".join([show, steps[0], show, steps[1], show]),
    ]
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, check=True)
    before, active, after = map(json.loads, done.stdout.splitlines())
    assert (active["GREETING"], active["CUDA_HOME"], "CUB_HOME" in active) == (AWKWARD, r"C:\ours", False)
    assert active["PATH"] == rf"C:\Zoë's [env];D:;{before['PATH']}"
    assert after == before


def test_a_batch_file_with_other_letters_switches_to_utf8_and_back():
    lines = scripts.for_cmd(Activation({"NAME": "Zoë"}, (), ("C:",)))[0].splitlines()
    pages = {number: line.split()[1] for number, line in enumerate(lines) if line.startswith('@"%SystemRoot%')}
    assert list(pages.values()) == ["65001", "%_CUDAENV_PAGE%"]
    assert min(pages) < lines.index('@set "NAME=Zoë"') < max(pages)
