"""Unguessable names for tables, and the secrets that prove who holds a seat."""

import hashlib
import secrets


def new_table_id() -> str:
    return secrets.token_hex(12)


def new_message_id() -> str:
    return secrets.token_hex(8)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_for_claim(table_id: str, key: str) -> str:
    """The same claim gives the same token, so that a repeated join finds its own seat."""
    return digest(f"claim/{table_id}/{key}")[:40]


def digest(text: str) -> str:
    """What is stored in place of a token. Tokens are random, so a plain hash is enough."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
