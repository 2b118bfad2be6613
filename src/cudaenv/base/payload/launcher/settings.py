"""What the launcher has been told to do."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any

# nvcc calls the host compiler, which may be a launcher too. That one sees this, and steps aside.
INSIDE = "CUDAENV_LAUNCHED"


def load(own_settings: Path) -> dict[str, Any]:
    """CUDAENV_RECIPE names the settings of one build. Without it, as in a build by hand, the environment's apply."""
    file = Path(os.environ.get("CUDAENV_RECIPE") or own_settings)
    settings: dict[str, Any] = json.loads(file.read_text(encoding="utf-8"))
    if "CUDAENV_ONLY_TARGETS" in os.environ:
        settings["targets"] = os.environ["CUDAENV_ONLY_TARGETS"].split()
    return settings
