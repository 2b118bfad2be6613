"""A requirements.txt, for a machine that has its own Python, toolkit and compiler."""

from cudaenv.fetch import Network
from cudaenv.lock.model import Lock
from cudaenv.workflow.export import files, remainder
from cudaenv.workflow.export.addresses import Addresses


def lacks(lock: Lock) -> list[str]:
    plan, added = lock.plan, sorted(set(lock.added_conda()))
    tools = f"Python {plan.python}, the CUDA {plan.cuda} toolkit, {plan.compiler.name} {plan.compiler.version}"
    others = [f"Nor can it hold the conda packages {', '.join(added)}."] if added else []
    return [f"A requirements file can't hold {tools}, ninja or CMake. Install those yourself.", *others]


def requirements_txt(lock: Lock, network: Network) -> str:
    addresses = Addresses(lock, network)
    steps = remainder.commands(lock, has_toolchain=False)
    header = remainder.header(lock, "Install it with `pip install --no-deps -r FILE`.", steps, lacks(lock))
    # pip would join a comment that ends in a backslash to the next line.
    comment = files.commented([files.NOTICE, *header]).replace("\\\n", "\\ \n")
    return comment + "".join(f"{addresses.requirement(wheel)} --hash=sha256:{wheel.sha256}\n" for wheel in lock.wheels)
