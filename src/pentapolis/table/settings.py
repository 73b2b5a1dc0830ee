"""How the server was started."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Settings:
    data: Path
    host: str = "127.0.0.1"
    public_url: str = ""
    """Where a reverse proxy shows the server, with no final slash."""
    bots: Mapping[str, str] = field(default_factory=dict)
    """The owner's own bots: `module:Class` by the name that tables use."""
    database: str = field(default="", repr=False)
    """The address of a PostgreSQL database. Without one, tables are kept in `data`."""
    open: bool = False
    """Whether anyone may make tables, without the club's key."""

    @property
    def prefix(self) -> str:
        """What every path in a page starts with."""
        return urlsplit(self.public_url).path
