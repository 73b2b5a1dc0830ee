"""Screenshots of a game part-way, and what is wrong with each: `python -m tests.browser.shots`."""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright
from tests.browser.driver import SIZES
from tests.browser.fixtures import launch
from tests.browser.parlour import Parlour, played
from tests.table.running import RunningServer

import pentapolis

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("game", nargs="+")
parser.add_argument("--out", type=Path, required=True, help="a folder")
parser.add_argument("--players", type=int, default=2)
parser.add_argument("--after", type=int, action="append", help="decisions played; repeatable")
parser.add_argument("--size", action="append", choices=SIZES, help="repeatable")
parser.add_argument("--preview", action="store_true", help="tap greedy's move out first")
parser.add_argument("--teaching", action="store_true", help="show a lesson, if there is one")
parser.add_argument("--dark", action="store_true")


def shoot(parlour, args, game_id, after):
    match = played(pentapolis.load(game_id, players=args.players), after)
    driver = parlour.resume(match, teaching=args.teaching, dark=args.dark)
    driver.wait_for_turn()
    if args.teaching:
        driver.page.get_by_role("button", name="Skip").click()
        if driver.page.locator("[data-kind=recap]").is_visible():
            driver.touch(".play-sheet .closer")
    if args.preview:
        driver.begin(driver.choose(driver.wait_for_turn()))
    for size in args.size or ("phone", "laptop"):
        driver.resize(SIZES[size])
        driver.page.wait_for_timeout(100)
        path = args.out / f"{game_id}-{after}-{size}.png"
        driver.page.screenshot(path=path)
        faults = driver.ask("layoutFaults")
        if not args.preview:
            faults += driver.ask("sightFaults", list(driver.scene().focus))
        if small := driver.ask("smallText"):
            faults.append(f"under 11 px: {', '.join(small)}")
        print(path, *faults, sep="\n  ")
    driver.page.context.close()


if __name__ == "__main__":
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        RunningServer(Path(folder) / "data") as server,
        sync_playwright() as playwright,
    ):
        parlour = Parlour(launch(playwright), server)
        for game_id in args.game:
            for after in args.after or (40,):
                shoot(parlour, args, game_id, after)
        print(*parlour.errors, sep="\n")
