"""The `apptainer` program: builds an image from a definition, describes one, and runs a command in one."""

import csv
import io
import os
import shlex
import shutil
import signal
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple, NoReturn

import msgspec

from cudaenv.backends.container import definition, layout
from cudaenv.backends.container.kit import write_under
from cudaenv.backends.container.layout import Files, Mount
from cudaenv.backends.container.relay import Relay
from cudaenv.base import machine, processes, storage
from cudaenv.base.errors import ExternalError

# Where a command in a container leaves its JSON, since Apptainer's own words share its streams.
RESULT = f"{layout.MOUNTS}/_result/json"
STAGE = "files"
# A site's standing mounts are for jobs. A build fails on one whose place the image lacks.
_SITE_MOUNTS = tuple(f"{name}_{key}" for name in ("APPTAINER", "SINGULARITY") for key in ("BIND", "BINDPATH", "MOUNT"))
_HINT = (
    "An ordinary user needs user namespaces to build, and /dev/fuse or APPTAINER_UNSQUASH=1 to run; ask the site. "
    "For more room, set APPTAINER_TMPDIR to a large local folder. --backend conda needs none of these."
)


class Description(msgspec.Struct):
    labels: dict[str, str] = {}
    deffile: str = ""


class Build(NamedTuple):
    """`sections` follow %files, which copies `files`. `secrets` are mounted, and so stay out of the image."""

    base: str
    files: Files
    sections: Sequence[str]
    mounts: Sequence[Mount]
    secrets: Files


class Apptainer:
    def __init__(self) -> None:
        if not (program := shutil.which("apptainer")):
            raise ExternalError(
                "Apptainer isn't installed: there is no `apptainer` on PATH.",
                "On a cluster, try `module load apptainer`. conda-forge has it too. Or use --backend conda.",
            )
        self.program = program

    def describe(self, image: Path) -> Description:
        """Empty for a file that is no image."""
        status, output = processes.run([self.program, "--silent", "inspect", "--all", image])
        return (
            Description() if status else msgspec.convert(msgspec.json.decode(output)["data"]["attributes"], Description)
        )

    def build(self, build: Build, output: Path, what: str) -> Any:
        """Returns what %post wrote to RESULT. `output` appears whole, or not at all."""
        output.parent.mkdir(parents=True, exist_ok=True)
        partial = output.with_name(f".{output.name}.partial")
        with storage.scratch() as work, _room() as room:
            write_under(work / STAGE, build.files, layout.ROOT)
            if definition.is_local(base := build.base):
                (work / "base").symlink_to(base)
                base = "./base"
            mounts = [*build.mounts, *_exchange(work, build.secrets)]
            places = [f'mkdir -p "$APPTAINER_ROOTFS"{shlex.quote(mount.target)}' for mount in mounts]
            lines = [*definition.header(base), *definition.section("setup", places)]
            lines += [*definition.section("files", definition.copies(STAGE, build.files)), *build.sections]
            (work / "image.def").write_text("\n".join(lines) + "\n", encoding="utf-8")
            # Apptainer's own defaults are a login node's small /tmp, and the home folder.
            env = {"APPTAINER_CACHEDIR": str(storage.section("containers") / "pulled")}
            env |= {name: value for name, value in os.environ.items() if name not in _SITE_MOUNTS}
            try:
                words = ["build", "--force", *_mount_options(mounts), str(partial), "image.def"]
                result = self._relayed(words, what, work, mounts, env | {"APPTAINER_TMPDIR": str(room)})
                partial.replace(output)
            finally:
                partial.unlink(missing_ok=True)
            return result

    def ask(
        self,
        image: Path,
        command: Sequence[str],
        what: str,
        mounts: Sequence[Mount],
        secrets: Files,
        variables: Mapping[str, str],
    ) -> Any:
        """For the image's own cudaenv, which gets these `variables` alone, and not the user's home."""
        with storage.scratch() as work:
            mounts = [*mounts, *_exchange(work, secrets)]
            options = ["--cleanenv", "--no-home", "--pwd", layout.WORKSPACE]
            saving = ["/bin/sh", "-c", f'exec "$@" >{RESULT}', "sh", *command]
            env = os.environ | {f"APPTAINERENV_{name}": value for name, value in variables.items()}
            return self._relayed(_exec_words(image, saving, mounts, options), what, work, mounts, env)

    def become(self, image: Path, command: Sequence[str], mounts: Sequence[Mount], options: Sequence[str]) -> NoReturn:
        """The terminal, the signals and the exit status are then Apptainer's to pass on."""
        sys.stderr.flush()
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and the command would inherit that.
        os.execv(self.program, [self.program, "--quiet", *_exec_words(image, command, mounts, options)])

    def _relayed(self, words: list[str], what: str, work: Path, mounts: Sequence[Mount], env: Mapping[str, str]) -> Any:
        def read(path: str) -> bytes | None:
            inner = PurePosixPath(path)
            files = [source / inner.relative_to(to) for source, to, _ in mounts if source and inner.is_relative_to(to)]
            return next((file.read_bytes() for file in files if file.is_file()), None)

        relay = Relay(what, _HINT)
        with (work / "said").open("wb") as output, (work / "said").open("rb") as said:
            command = [self.program, "--nocolor", *words]
            status = processes.run_to_file(command, output, env, work, lambda: relay.hear(said.read()))
            relay.hear(said.read())
        return relay.outcome(status, read(RESULT) or b"", read)


@contextmanager
def _room() -> Iterator[Path]:
    """For the image's unpacked files. It is ours to delete, as a build that is killed leaves them behind."""
    if chosen := os.environ.get("APPTAINER_TMPDIR"):
        with tempfile.TemporaryDirectory(prefix="cudaenv-", dir=chosen, ignore_cleanup_errors=True) as name:
            yield Path(name)
    else:
        with storage.scratch(plain=True) as scratch:
            yield scratch


def _exchange(work: Path, secrets: Files) -> list[Mount]:
    """The folders through which a container gets its secrets and gives its result."""
    for name in ("secrets", "result"):
        (work / name).mkdir()
    write_under(work / "secrets", secrets, layout.SECRETS)
    return [Mount(work / "secrets", layout.SECRETS, True), Mount(work / "result", str(PurePosixPath(RESULT).parent))]


def _exec_words(image: Path, command: Sequence[str], mounts: Sequence[Mount], options: Sequence[str]) -> list[str]:
    # Without --no-eval, a shell in the container would expand the variables' values.
    options = ["--no-eval", *["--nv"] * bool(machine.local_gpus()), *options, *_mount_options(mounts)]
    return ["exec", *options, str(image), *layout.ENTRYPOINT, *command]


def _mount_options(mounts: Sequence[Mount]) -> list[str]:
    """As CSV, since --bind can't hold a path with a colon or a comma."""
    words = []
    for source, target, read_only in mounts:
        line = io.StringIO()
        # A build reads all its mounts as one table, whose rows must be equally long.
        fields = ["type=bind", f"source={source}", f"destination={target}", "ro" if read_only else "type=bind"]
        csv.writer(line, lineterminator="").writerow(fields)
        words += ["--mount", line.getvalue()]
    return words
