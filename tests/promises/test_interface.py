"""Released flags, JSON keys and exit statuses. The samples are frozen: add to them, and never write them again."""

import json
from pathlib import Path

from support.interface import flags, tour

SAMPLES = Path(__file__).parent / "samples"


def test_every_released_flag_is_still_there():
    current = flags()
    for command, released in json.loads((SAMPLES / "flags.json").read_text()).items():
        assert set(released) <= set(current[command]), command


def test_every_released_status_and_json_key_is_still_there(cudaenv, mirror):
    current = tour(cudaenv)
    for command, released in json.loads((SAMPLES / "json-keys.json").read_text()).items():
        assert current[command]["status"] == released["status"], command
        assert set(released["keys"]) <= set(current[command]["keys"]), command
