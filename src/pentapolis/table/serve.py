"""Starts the server. All that can be refused is tried before the slow imports."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from typing import TYPE_CHECKING

from pentapolis.core.errors import PentapolisError, quoted
from pentapolis.table import limits
from pentapolis.table.settings import Settings

if TYPE_CHECKING:
    import uvicorn

    from pentapolis.table.store.store import Store


def serve(settings: Settings, port: int, on_listening: Callable[[int, str], None]) -> None:
    """Run until interrupted. `on_listening` is given the port and the club's key, once it is so."""
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        listener = stack.enter_context(closing(_listen(settings.host, port)))
        from pentapolis.table.club import keys
        from pentapolis.table.store.folder import lock_folder
        from pentapolis.table.store.store import open_store

        if not settings.database:
            stack.enter_context(closing(lock_folder(settings.data)))
        store = stack.enter_context(closing(open_store(settings.data, settings.database)))
        # uvicorn raises the signal again once it has stopped, which by default closes nothing.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        on_listening(listener.getsockname()[1], keys.settled(store).member)
        _allow_many_sockets()
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
        server = make_server(settings, store)
        # A collection stops every table, so young ones are kept small and others rare. Play
        # makes no cycles, and housekeeping collects whenever the last table has gone.
        gc.freeze()
        gc.set_threshold(2_000, 15_000, 0)
        # The store's thread needs Python's lock some twenty times a move, while scenes are drawn.
        sys.setswitchinterval(0.0002)
        server.run([listener])


def open_browser(url: str) -> None:
    # With no display, `webbrowser` would start a text browser over the server's own terminal.
    if sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        import webbrowser

        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def make_server(settings: Settings, store: "Store") -> "uvicorn.Server":
    import uvicorn

    from pentapolis.table.web.app import make_app
    from pentapolis.table.web.protocols import Http, Socket

    config = uvicorn.Config(
        make_app(settings, store),
        http=Http,
        ws=Socket,
        ws_max_size=limits.SOCKET_MESSAGE_BYTES,
        ws_ping_interval=20,
        ws_ping_timeout=10,
        limit_concurrency=limits.CONNECTIONS,
        log_config=None,
        # With `--host ::`, a proxy on this machine comes from the last of these.
        forwarded_allow_ips=os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1,::ffff:7f00:1"),
        access_log=False,  # a table's id lets anyone watch it
        server_header=False,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        both = host == "::" and socket.has_dualstack_ipv6()  # its links name IPv4 addresses
        listener = socket.create_server(
            (host, port), family=family, backlog=1024, dualstack_ipv6=both
        )
    except (OSError, ValueError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise PentapolisError(
                f"Port {port} is in use, perhaps by another table. Choose one with --port."
            ) from error
        cause = getattr(error, "strerror", None) or error
        raise PentapolisError(f"Cannot listen on {quoted(host)}, port {port}: {cause}.") from error
    # Connections inherit this. Without it a small answer can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.CONNECTIONS
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(
                    resource.RLIMIT_NOFILE, (min(wanted, hard) if hard >= 0 else wanted, hard)
                )
