"""Starts a container, and carries its input, output, signals and exit status."""

import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from typing import Any

from docker.errors import APIError
from docker.utils.socket import STDOUT, frames_iter

from cudaenv.backends.container.engine import Engine
from cudaenv.backends.container.relay import Relay

_PASSED_ON = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)]
# A command may take one Ctrl-C for itself, as Python's prompt does; this many means that it is stuck.
_SIGNALS_BEFORE_KILL = 3


def wants_terminal() -> bool:
    return os.name == "posix" and os.isatty(0) and os.isatty(1)


def run_attached(engine: Engine, container: str, *, terminal: bool) -> int:
    """As if the command ran here."""
    api, received = engine.api, []

    def pass_on(number: int) -> None:
        received.append(number)
        with suppress(APIError):  # It has just ended.
            api.kill(container, "SIGKILL" if len(received) >= _SIGNALS_BEFORE_KILL else signal.Signals(number).name)

    def resize(_: int = 0) -> None:
        size = os.get_terminal_size(1)
        with suppress(APIError):
            api.resize(container, size.lines, size.columns)

    handlers = dict.fromkeys(_PASSED_ON, pass_on) | ({signal.SIGWINCH: resize} if terminal else {})
    with closing(api.attach_socket(container, {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1})) as connection:
        api.start(container)
        if os.name == "posix":  # A job in the background would be stopped for reading the terminal.
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        threading.Thread(target=_send_input, args=(connection,), daemon=True).start()
        with _handling(handlers), _raw_terminal(terminal):
            if terminal:
                resize()
            for stream, chunk in frames_iter(connection, terminal):  # type: ignore[no-untyped-call]
                output = sys.stdout if stream == STDOUT else sys.stderr
                output.buffer.write(chunk)
                output.buffer.flush()
            return int(api.wait(container)["StatusCode"])


def _send_input(connection: Any) -> None:
    writable = getattr(connection, "_sock", connection)  # The SDK wraps a Unix socket in a read-only file.
    with suppress(OSError):
        try:
            while chunk := os.read(0, 2**16):
                writable.sendall(chunk)
        finally:
            writable.shutdown(socket.SHUT_WR)


@contextmanager
def _handling(handlers: Mapping[int, Callable[[int], object]]) -> Iterator[None]:
    """A signal that is ignored, as under nohup, stays so."""
    before = {
        number: signal.signal(number, lambda caught, _: handlers[caught](caught))
        for number in handlers
        if signal.getsignal(number) is not signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def _raw_terminal(wanted: bool) -> Iterator[None]:
    if not wanted:
        yield
        return
    import termios
    import tty

    before = termios.tcgetattr(0)
    tty.setraw(0, termios.TCSANOW)
    try:
        yield
    finally:
        with suppress(termios.error):  # The terminal was closed.
            termios.tcsetattr(0, termios.TCSADRAIN, before)


def run_tool(engine: Engine, container: str, what: str) -> Any:
    """For the image's own cudaenv with --json: relays its progress, and returns its result or raises its error."""

    def interrupt(_: int) -> None:
        raise KeyboardInterrupt

    def read(path: str) -> bytes | None:
        return next((content for _, content in engine.files_in(container, path)), None)

    result, relay = (
        b"",
        Relay(what, "If the container has no network, or the mirror is on this machine, try --network host."),
    )
    with (
        _handling(dict.fromkeys(_PASSED_ON, interrupt)),
        closing(engine.api.attach_socket(container, {"stdout": 1, "stderr": 1, "stream": 1})) as connection,
    ):
        engine.api.start(container)
        for stream, chunk in frames_iter(connection, False):  # type: ignore[no-untyped-call]
            if stream == STDOUT:
                result += chunk
            else:
                relay.hear(chunk)
        status = engine.api.wait(container)["StatusCode"]
    return relay.outcome(status, result, read)
