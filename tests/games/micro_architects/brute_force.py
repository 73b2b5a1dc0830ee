"""Counts patterns the slow way, from their text, on a dict of spaces. It shares no product code."""

import re

ALL = [column + row for row in "1234" for column in "ABCDEFGH"]


def place(space):
    return "ABCDEFGH".index(space[0]), int(space[1]) - 1


def block_of(space):
    column, row = place(space)
    return column // 2, row // 2


def is_on(space, ground):
    is_green = sum(block_of(space)) % 2 == 0
    by_river = space[1] in "23"
    return {
        "": True,
        "river": by_river,
        "mountain": not by_river,
        "green": is_green,
        "grey": not is_green,
        "edge": space[0] in "AH" or not by_river,
        "corner": space in ("A1", "H1", "A4", "H4"),
        "centre": by_river and space[0] not in "AH",
    }[ground]


def are_beside(one, other):
    (x, y), (u, v) = place(one), place(other)
    return abs(x - u) + abs(y - v) == 1 and {y, v} != {1, 2}


def steps(one, other):
    (x, y), (u, v) = place(one), place(other)
    return abs(x - u) + abs(y - v)


def matching(words, city):
    kinds, _, ground = words.replace(" in ", " on ").partition(" on ")
    initials = (
        "SHOCIL" if "building" in kinds else [kind[0].upper() for kind in kinds.split(" or ")]
    )
    return [space for space, letter in city.items() if letter in initials and is_on(space, ground)]


def amount(words):
    number, rest = re.fullmatch(r"(?:(no|\d+) )?(.*)", words).groups()
    return 0 if number == "no" else int(number or 1), rest


def has(words, city, area):
    for part in words.split(" + "):
        least, what = amount(part)
        if what == "colours":
            found = len({city[space] for space in area if space in city} - {"L"})
        else:
            found = sum(space in area for space in matching(what, city))
        if (found < least) if least else found:
            return False
    return True


def groups(spaces):
    found = []
    for space in spaces:
        touching = [group for group in found if any(are_beside(space, other) for other in group)]
        joined = [space, *(other for group in touching for other in group)]
        found = [group for group in found if group not in touching] + [joined]
    return found


def sets(words, city):
    """Takes buildings off the board, a set at a time, until a set cannot be made up."""
    left, made = dict(city), 0
    while True:
        for least, what in map(amount, words.split(" + ")):
            spaces = matching(what, left)[:least]
            if len(spaces) < least:
                return made
            for space in spaces:
                del left[space]
        made += 1


def count(text, city):
    if found := re.fullmatch(r"largest group of (.*)", text):
        return max(map(len, groups(matching(found[1], city))), default=0)
    if found := re.fullmatch(r"each group of (.*)", text):
        least, what = amount(found[1])
        return sum(len(group) >= least for group in groups(matching(what, city)))
    if found := re.fullmatch(r"each set of (.*)", text):
        return sets(found[1], city)
    if found := re.fullmatch(r"each (?:(green|grey) )?(block|row|column) with (.*)", text):
        label = {"block": block_of, "row": lambda at: at[1], "column": lambda at: at[0]}[found[2]]
        labels = {label(space) for space in ALL if is_on(space, found[1] or "")}
        areas = [[space for space in ALL if label(space) == each] for each in labels]
        return sum(has(found[3], city, area) for area in areas)
    if found := re.fullmatch(r"each (.*) within (\d+) of (.*)", text):
        return sum(
            has(found[3], city, [at for at in city if 0 < steps(at, space) <= int(found[2])])
            for space in matching(found[1], city)
        )
    subject, _, neighbours = text.removeprefix("each ").partition(" beside ")
    return sum(
        not neighbours or has(neighbours, city, [at for at in ALL if are_beside(at, space)])
        for space in matching(subject, city)
    )


def is_met(text, city, block):
    across, bank = block % 4, block // 4
    own = [space for space in ALL if block_of(space) == (across, bank)]
    where, words = text.split(" with ")
    inside = {
        "this block": lambda at: at in own,
        "opposite block": lambda at: block_of(at) == (across, 1 - bank),
        "surroundings": lambda at: at not in own and any(are_beside(at, other) for other in own),
        "these columns": lambda at: block_of(at)[0] == across,
        "this bank": lambda at: block_of(at)[1] == bank,
    }[where]
    return has(words, city, list(filter(inside, ALL)))
