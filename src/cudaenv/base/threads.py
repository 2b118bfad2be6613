"""Work in other threads that never holds up the exit."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from functools import partial
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def in_background(work: Callable[[], Result]) -> Future[Result]:
    """An executor's thread would hold up the exit, after Ctrl-C, until its work had ended."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def each_at_once(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    futures = [in_background(partial(work, item)) for item in items]
    wait(futures)
    return [future.result() for future in futures]
