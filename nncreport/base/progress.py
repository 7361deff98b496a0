"""Long steps announce themselves here; whoever owns the terminal may listen."""

from collections.abc import Callable
from contextvars import ContextVar

Listener = Callable[[str, float | None], None]
listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def announce(step: str, share_done: float | None = None) -> None:
    if listen := listener.get():
        listen(step, share_done)
