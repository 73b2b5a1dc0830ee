"""A comparison as a page to show a publisher."""

from pentapolis.lab.compare import VERDICTS, Comparison
from pentapolis.lab.keys import DECISIONS, LEADER, MARGIN, ROUNDS, SEAT, SHARED, WINNING_SCORE
from pentapolis.lab.report.pages import render

_HEADLINE_FIGURES = ROUNDS(), DECISIONS(), WINNING_SCORE(), MARGIN(), LEADER(50), SHARED()


def pitch_page(comparison: Comparison, before: str, after: str) -> str:
    """`before` and `after` are the versions' names."""
    game = comparison.lineup.game
    judged = {
        **{each.key: (each, "changed") for each in comparison.changed},
        **{each.key: (each, "unchanged") for each in comparison.unchanged},
        **{each.key: (each, "open") for each, _ in comparison.open},
    }
    main = [*map(SEAT, range(game.players)), *_HEADLINE_FIGURES]
    return render(
        "comparison.html",
        game,
        comparison=comparison,
        before=before,
        after=after,
        verdicts=VERDICTS,
        main=[judged[key] for key in main if key in judged],
        others=[judged[each.key] for each in comparison.changed if each.key not in main],
    )
