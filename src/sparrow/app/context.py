"""What every use case is given: the application, as its host put it together, and the caller."""

from dataclasses import dataclass, field

from sparrow.app.ports import Executor
from sparrow.app.rate_limits import RateLimits
from sparrow.app.storage import Store
from sparrow.app.tables.lobby import Lobby


@dataclass(frozen=True)
class App:
    store: Store
    executor: Executor
    lobby: Lobby
    rate_limits: RateLimits = field(default_factory=RateLimits)


@dataclass(frozen=True)
class PlainCaller:
    """A `Caller` for a host with no cookies. Its `device` is `keys.digest(token)`."""

    device: str
    token: str
    known: bool = True
    address: str = ""
    site: str = "http://localhost"
