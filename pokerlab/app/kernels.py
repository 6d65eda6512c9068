"""Each page has a kernel, which must not outlive it."""

import asyncio
from typing import Any

LOOK_EVERY = 5.0  # seconds
# Long enough for a phone to look at something else and come back.
PATIENCE = 180.0

_watches: set[asyncio.Task[None]] = set()  # The event loop alone would not keep them.


async def start_kernel(manager: Any, name: str) -> str:
    """Start a kernel that stops once no page has been connected to it for a while.

    A page that closes says so itself. This is for one that crashes or loses its network. Jupyter's
    own culling would take the notebooks' kernels too.
    """
    kernel: str = await manager.start_kernel(kernel_name=name, path="")
    watch = asyncio.create_task(_watch(manager, kernel))
    _watches.add(watch)
    watch.add_done_callback(_watches.discard)
    return kernel


async def stop_kernel(manager: Any, kernel: str) -> None:
    if kernel in manager:
        await manager.shutdown_kernel(kernel, now=True)


async def _watch(manager: Any, kernel: str) -> None:
    alone = 0.0
    while kernel in manager and alone < PATIENCE:
        alone = 0 if manager.kernel_model(kernel)["connections"] else alone + LOOK_EVERY
        await asyncio.sleep(LOOK_EVERY)
    await stop_kernel(manager, kernel)
