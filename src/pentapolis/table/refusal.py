"""The error that carries an HTTP status."""

from pentapolis.core.errors import PentapolisError


class Refusal(PentapolisError):
    """A request is turned down, and nothing has changed."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def no_table() -> Refusal:
    return Refusal(404, "There is no such table. Its link may be incomplete, or it was removed.")
