"""Shows work under way, on standard error: live bars on a terminal, and a plain line now and then elsewhere."""

import os
import sys
import threading
import time
from typing import TYPE_CHECKING, NamedTuple

from cudaenv.base.progress import Count, Kind

if TYPE_CHECKING:
    from rich.live import Live
    from rich.table import Table

QUIET_SECONDS = 30
BAR_WIDTH = 30
# Below this many columns, the bar gives way to the numbers.
NARROW = 60
_STARTED = time.monotonic()


class _Work(NamedTuple):
    """`counting` is when its total became known."""

    reached: Count
    started: float
    counting: float
    advanced: float

    def times(self, now: float) -> str:
        """The time left assumes the pace up to the last advance, so that it falls while a long file compiles."""
        _, done, total, _, share = self.reached
        if not (done and total and done < total):
            return clock(now - self.started)
        spent = self.advanced - self.counting
        left = spent / (share or done / total) - spent
        if now - self.advanced > left:  # The estimate has proved wrong, and no advance gives a better one.
            return clock(now - self.started)
        left -= min(now - self.advanced, left / 2)
        return f"{clock(now - self.started)}, {clock(left)} left"


def elapsed() -> float:
    """Seconds since the command began."""
    return time.monotonic() - _STARTED


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"


def _is_live() -> bool:
    return sys.stderr.isatty() and os.environ.get("TERM") != "dumb" and not os.environ.get("CI")


class Meter:
    def __init__(self) -> None:
        self._works: dict[str, _Work] = {}
        self._tick = ""
        self._live: Live | None = None
        self._last_line = 0.0
        self._guard = threading.RLock()

    def show(self, kind: Kind, text: str) -> None:
        with self._guard:
            self._tick = text if kind == "tick" else ""
            if kind == "tick":
                self._refresh()
            else:
                self._line(f"note: {text}" if kind == "note" else text)

    def count(self, name: str, count: Count | None) -> None:
        with self._guard:
            now, earlier = time.monotonic(), self._works.get(name)
            # Replaced whole, since rich's thread reads it without the guard.
            if count is None:
                self._works = {other: work for other, work in self._works.items() if other != name}
            elif not earlier or count.done < earlier.reached.done:
                self._works = self._works | {name: _Work(count, now, now, now)}
            else:
                advanced = now if count.done > earlier.reached.done else earlier.advanced
                counting = earlier.counting if earlier.reached.total or count.done else now
                self._works = self._works | {name: _Work(count, earlier.started, counting, advanced)}
            self._refresh()

    def end(self) -> None:
        with self._guard:
            self._works, self._tick = {}, ""
            if self._live:
                self._live.stop()
                self._live = None

    def _refresh(self) -> None:
        now = time.monotonic()
        if _is_live():
            self._live = self._live or self._start()
        elif now - self._last_line > QUIET_SECONDS:
            lines = [f"{name}: {work.reached}, {work.times(now)}" for name, work in self._works.items()]
            for line in filter(None, [*lines, self._tick]):
                self._line(f"  {line}")

    def _line(self, text: str) -> None:
        if self._live:
            self._live.refresh()
            self._live.console.out(text, highlight=False)
        else:
            print(text, file=sys.stderr, flush=True)
        self._last_line = time.monotonic()

    def _start(self) -> "Live":
        from rich.console import Console
        from rich.live import Live

        console = Console(stderr=True)
        live = Live(
            console=console,
            get_renderable=lambda: self._table(console.width),
            transient=True,
            refresh_per_second=2,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        live.start()
        return live

    def _table(self, width: int) -> "Table":
        from rich.progress_bar import ProgressBar
        from rich.table import Table
        from rich.text import Text

        now, rows = time.monotonic(), Table.grid(padding=(0, 2))
        for name, work in self._works.items():
            label = Text(name, no_wrap=True, overflow="ellipsis")
            label.truncate(width // 3, overflow="ellipsis")
            bar = (
                [ProgressBar(work.reached.total, work.reached.done, min(BAR_WIDTH, width // 6))]
                if width >= NARROW
                else []
            )
            rows.add_row(label, *bar, Text(f"{work.reached}, {work.times(now)}", no_wrap=True, overflow="ellipsis"))
        whole = Table.grid()
        whole.add_row(rows)
        if self._tick:
            whole.add_row(Text(self._tick, no_wrap=True, overflow="ellipsis"))
        return whole


_meter = Meter()
show_progress = _meter.show
show_count = _meter.count
end_progress = _meter.end
