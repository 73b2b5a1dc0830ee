"""Works a composer's dialog for a driver."""

from msgspec.structs import replace


def composed(move, state, bot):
    """The move with the whole batch that the bot would make of it as its actions."""
    state, actions = state.copy(), list(move.actions)
    for action in actions:
        state.apply(action)
    while actions[-1:] != [move.composer.closing[0]]:
        actions.append(bot.choose(state.game, state.view(state.player)))
        state.apply(actions[-1])
    return replace(move, actions=(*actions, *move.composer.closing[1:]))


def dial_selector(driver, action):
    return f'[data-dial="{driver.game.action_texts[action]}"]'


def shown_count(driver, action):
    return int(driver.page.locator(f"{dial_selector(driver, action)} output").text_content())


def set_dials(driver, move):
    """Turns the open composer's dials to the move's batch, downwards first to stay in limits."""
    pages = move.composer.pages
    for way in (-1, 1):
        for at, page in enumerate(pages):
            for dial in (dial for group in page.groups for dial in group.dials):
                wanted = dial.least + move.actions.count(dial.action)
                for _ in range((wanted - shown_count(driver, dial.action)) * way):
                    tab = f'[data-composer-tab="{at}"][aria-pressed=false]'
                    if driver.page.locator(tab).count():
                        driver.touch(tab)
                    driver.touch(f'{dial_selector(driver, dial.action)} [data-turn="{way}"]')
