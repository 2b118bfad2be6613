"""Where Podman differs from the Docker engine that it imitates."""

import json
from collections.abc import Mapping
from typing import Any

from docker.errors import create_api_error_from_http_exception
from requests import HTTPError

from cudaenv.backends.container import layout
from cudaenv.backends.container.engine import COMMENT, Engine, Inspection, Spec
from cudaenv.base import machine

_DEPTH_LABEL = "cudaenv.depth"


class Podman(Engine):
    """Containers are made and saved through its own API. Its copy of Docker's drops GPUs, and misreads odd paths."""

    gpu_needs = "the NVIDIA Container Toolkit and `sudo nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml`"

    @property
    def may_have_gpus(self) -> bool:
        return bool(machine.local_gpus())

    def _post(self, path: str, params: Mapping[str, Any] | None = None, body: object = None) -> Any:
        response = self.api.post(f"{self.api.base_url}/v4.0.0/libpod/{path}", params=params, json=body)
        try:
            response.raise_for_status()
        except HTTPError as error:
            create_api_error_from_http_exception(error)
        return response.json()

    def _create(self, name: str, spec: Spec) -> None:
        binds = [
            {"type": "bind", "source": str(source), "destination": target, "options": ["rbind", "ro" if ro else "rw"]}
            for source, target, ro in spec.mounts
            if source
        ]
        body: dict[str, Any] = {
            "name": name,
            "image": spec.image,
            "entrypoint": spec.entrypoint,
            "command": spec.command,
            "env": spec.variables,
            "work_dir": spec.folder,
            "user": "0",
            "mounts": binds,
            "volumes": [{"Dest": mount.target, "IsAnonymous": True} for mount in spec.mounts if not mount.source],
            "devices": [{"path": "nvidia.com/gpu=all"}] if spec.gpus else [],
            "stdin": spec.stdin,
            "terminal": spec.terminal,
            # Its default is to hand on this machine's proxies, logins and all, and a saved layer would keep them.
            "httpproxy": spec.as_user,
            # Or SELinux would refuse the mounts, unless the user's files were relabelled.
            "selinux_opts": ["disable"],
        }
        if spec.network in ("host", "none", "bridge", "private", "slirp4netns", "pasta"):
            body["netns"] = {"nsmode": spec.network}
        elif spec.network:
            body |= {"netns": {"nsmode": "bridge"}, "Networks": {spec.network: {}}}
        if spec.as_user:
            body |= {"user": self.user, "init": True, "shm_size": layout.SHARED_MEMORY_GB * 2**30}
            body["groups"] = list(map(str, self.groups))
        self._post("containers/create", body=body)

    def is_ours(self, image: Inspection) -> bool:
        """Here an image that is built on ours keeps the comment too, but has a longer history."""
        depth = (image["Config"].get("Labels") or {}).get(_DEPTH_LABEL)
        return super().is_ours(image) and depth == str(self._depth(image["Id"]))

    def _depth(self, image: str) -> int:
        return len(self.api.history(image))  # type: ignore[no-untyped-call]

    def commit(self, container: str, config: dict[str, Any]) -> str:
        depth = self._depth(self.api.inspect_container(container)["Image"]) + 1
        changes = [f"LABEL {name}={value}" for name, value in (config["Labels"] | {_DEPTH_LABEL: depth}).items()]
        changes += [f"ENV {entry}" for entry in config.get("Env", ())]
        changes += [f"{key.upper()} {json.dumps(config[key])}" for key in ("Entrypoint", "Cmd") if key in config]
        changes += [f"WORKDIR {config['WorkingDir']}"] if "WorkingDir" in config else []
        # The OCI format has no place for the comment.
        params = {"container": container, "changes": changes, "comment": COMMENT, "format": "docker"}
        # Written as an inspection writes it, since the next layer's key is made of it.
        return str(self.inspect(self._post("commit", params)["Id"])["Id"])
