"""A tournament's result as one page that loads nothing."""

import base64

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from pentapolis import __version__
from pentapolis.lab.tournament.processes import CAUSES
from pentapolis.lab.tournament.refereeing import Forfeit
from pentapolis.lab.tournament.standings import Standings

_UNITS = ("s", 1), ("ms", 1e-3), ("µs", 1e-6)


def page(standings: Standings) -> bytes:
    templates = Environment(
        loader=ChoiceLoader(
            [PackageLoader(f"pentapolis.lab.{p}") for p in ("tournament", "report")]
        ),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    ranked = [row for row in standings.ranking if not row[1].forfeited_all]
    ends = [end for *_, rating in ranked for end in rating.interval] or [1500]
    low, high = min(ends) - 10, max(ends) + 10
    html = templates.get_template("tournament.html").render(
        standings=standings,
        terms=standings.terms,
        game=standings.terms.game,
        ranked=ranked,
        across=lambda points: f"{(points - low) / (high - low):.1%}",
        duration=duration,
        wins=lambda count: f"{round(count, 1):g}",
        link=_link,
        causes=CAUSES,
        version=__version__,
    )
    return html.encode(errors="replace")  # a bot's error may say anything


def duration(seconds: float) -> str:
    unit, size = next((each for each in _UNITS if seconds >= each[1]), _UNITS[-1])
    return f"{float(f'{seconds / size:.2g}'):g}\N{NO-BREAK SPACE}{unit}"


def _link(forfeit: Forfeit) -> str:
    return "data:application/json;base64," + base64.b64encode(forfeit.record.as_bytes()).decode()
