"""`pentapolis serve`, and the commands that look after its data folder."""

import json
import re
import sys
from collections.abc import Sequence
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pentapolis.bots.names import is_capped, make_bot
from pentapolis.cli.batches import Force
from pentapolis.cli.output import printable
from pentapolis.core.errors import BadArgument, quoted

if TYPE_CHECKING:
    from pentapolis.table.store.store import Store

PORT = 8525

Data = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        envvar="PENTAPOLIS_DATA",
        help="Where games are kept.",
        show_default="your user data folder",
    ),
]

Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="PENTAPOLIS_DATABASE",
        help="Keep games in PostgreSQL instead: postgresql://user@host/name.",
    ),
]

_PUBLIC_URL = re.compile(r"(https?)://([\w.-]+|\[[0-9a-fA-F:]+\])(:\d{1,5})?((?:/[\w.~-]+)*)/?")


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = PORT,
    lan: Annotated[bool, typer.Option("--lan", help="Let devices on your network join.")] = False,
    data: Data = None,
    database: Database = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where a reverse proxy shows the server.")
    ] = None,
    open_to_all: Annotated[
        bool, typer.Option("--open", help="Let anyone make tables, without the club's key.")
    ] = False,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=module:Class", help="Offer a bot of your own. Repeatable."),
    ] = None,
) -> None:
    """Start the table, to play in a browser."""
    from pentapolis.table import serve as server
    from pentapolis.table.addresses import EVERYWHERE, is_loopback, lan_addresses, url_of
    from pentapolis.table.settings import Settings

    settings = Settings(
        data=_folder(data),
        host=host or ("0.0.0.0" if lan else "127.0.0.1"),
        public_url=_public_url(public_url) if public_url else "",
        bots=_own_bots(bot or ()),
        database=database or "",
        open=open_to_all,
    )

    def announce(port: int, key: str) -> None:
        local = dict(zip(EVERYWHERE, ("127.0.0.1", "::1"), strict=True))
        url = url_of(local.get(settings.host, settings.host), port)
        lines = [f"Pentapolis is at {url}"]
        others = [url_of(other, port) for other in lan_addresses(settings.host)]
        ending = "" if settings.open else f"/#key={key}"
        links = [
            base + ending for base in ([settings.public_url] if settings.public_url else others)
        ]
        lines += [f"Friends can join at {link}" for link in links]
        if settings.host in EVERYWHERE and not links:
            where = f", with {ending} after it" if ending else ""
            lines.append(f"Friends can join at this computer's network address and port{where}")
        kept_in = "PostgreSQL" if settings.database else settings.data
        lines.append(f"Games are kept in {kept_in}. Press Ctrl+C to stop.")
        print(printable("\n".join(lines)), flush=True)
        if links:
            _show_qr_code(links[0])
        if not no_browser:
            is_local = not settings.public_url and is_loopback(
                local.get(settings.host, settings.host)
            )
            server.open_browser(url if is_local else url + ending)

    server.serve(settings, port, announce)


def backup(
    file: Annotated[Path, typer.Argument(help="A new file to write.")],
    data: Data = None,
    database: Database = None,
    force: Force = False,
) -> None:
    """Copy every table to one file. It is safe while games are being played."""
    from pentapolis.core.saving import Target
    from pentapolis.table.store.copying import back_up

    back_up(_folder(data), Target(file, force), database or "")
    print(printable(f"Backed up to {file}"))


def transfer(
    database: Annotated[
        str,
        typer.Argument(
            metavar="URL", envvar="PENTAPOLIS_DATABASE", help="An empty PostgreSQL database."
        ),
    ],
    data: Data = None,
) -> None:
    """Move a data folder's tables and players to PostgreSQL. The folder keeps its copy."""
    from pentapolis.table.store import copying

    count = copying.transfer(_folder(data), database)
    print(f"Tables copied: {count}. From now on, serve them with --database.")


def tables(
    new_host_link: Annotated[
        str | None, typer.Option(metavar="ID", help="Replace this table's lost host link.")
    ] = None,
    data: Data = None,
    database: Database = None,
) -> None:
    """List the tables in the data folder, or recover one."""
    from pentapolis.table.store.tables import headings, set_host
    from pentapolis.table.tokens import digest, new_token

    with _opened(data, database) as store:
        if new_host_link:
            token = new_token()
            store.write(set_host, new_host_link, digest(token))
            print(f"Add this to the server's address: /t/{new_host_link}#host={token}")
            return
        for heading in store.read(headings):
            when = f"{datetime.fromtimestamp(heading.changed_at):%Y-%m-%d %H:%M}"
            removed = " (removed)" if heading.removed else ""
            print(printable(f"{heading.id}  {when}  {_describe(heading.entry)}{removed}"))


def club(
    new_key: Annotated[
        bool, typer.Option("--new-key", help="Change the key. Members stay members.")
    ] = False,
    new_owner_key: Annotated[
        bool, typer.Option("--new-owner-key", help="Change the owner's key, and unmake all owners.")
    ] = False,
    data: Data = None,
    database: Database = None,
) -> None:
    """Print the links that make their holder a member of the club, or its owner."""
    from pentapolis.table.club import keys

    with _opened(data, database) as store:
        if new_key:
            store.write(keys.change_member_key)
        if new_owner_key:
            store.write(keys.change_owner_key)
        known = keys.settled(store)
    print("Add one of these to the server's address.")
    print(f"For members: /#key={known.member}\nFor its owner: /#key={known.owner}")


def _opened(data: Path | None, database: str | None) -> "closing[Store]":
    from pentapolis.table.store.folder import database_in
    from pentapolis.table.store.store import open_store

    folder = _folder(data) if database else database_in(_folder(data)).parent
    return closing(open_store(folder, database or ""))


def _show_qr_code(link: str) -> None:
    if sys.stdout.isatty() and sys.stdout.encoding.lower() == "utf-8":
        import segno

        segno.make_qr(link).terminal(compact=True, border=2)


def _describe(stored: str) -> str:
    from pentapolis.table.entry import Entry

    try:
        entry = Entry.from_json(json.loads(stored))
    except (ValueError, TypeError, LookupError):
        return "damaged"
    return f"{entry.game}, {entry.status}: {', '.join(name or 'open' for name in entry.names)}"


def _folder(data: Path | None) -> Path:
    from platformdirs import user_data_path

    return data or user_data_path("pentapolis", appauthor=False)


def _public_url(text: str) -> str:
    found = _PUBLIC_URL.fullmatch(text)
    if not found:
        raise BadArgument(
            f"--public-url is an address such as https://example.org/games, not {quoted(text)}."
        )
    scheme, host, port, path = found.groups("")
    if path.split("/")[1:2] in (
        ["api"],
        ["static"],
        ["t"],
        ["health"],
        ["lab"],
        ["rules"],
        ["me"],
        ["club"],
    ):
        raise BadArgument(f"--public-url cannot use the path {path}: the server has such a route.")
    usual = {"http": ":80", "https": ":443"}[scheme]
    return f"{scheme}://{host.lower()}{'' if port == usual else port}{path}"


def _own_bots(wishes: Sequence[str]) -> dict[str, str]:
    bots = {}
    for wish in wishes:
        name, _, target = wish.partition("=")
        if not target or not re.fullmatch(r"\w[\w -]{0,19}", name):
            raise BadArgument(
                f"--bot is NAME=module:Class, with a name of up to 20 letters, not {quoted(wish)}."
            )
        if is_capped(name) or name in bots:
            raise BadArgument(f"There is already a bot called {quoted(name)}.")
        make_bot(target)
        bots[name] = target
    return bots
