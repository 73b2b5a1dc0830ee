"""Every sentence of the pages and of the server."""

from pathlib import Path

from pentapolis.core.messages import catalogue

say = catalogue(Path(__file__).parent)
