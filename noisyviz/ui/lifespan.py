"""What the server does once, as it starts."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from noisyviz.ui.classroom.server import announce


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    # With 300 visitors a full collection stops everyone for a fifth of a second, and by default
    # one comes every few seconds. Counting references frees nearly everything anyway.
    gc.freeze()
    gc.set_threshold(2000, 10, 100)
    announce()
    yield
