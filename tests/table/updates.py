"""What `connection.js` does with an update."""


def patched(old, patch):
    if "set" in patch:
        return patch["set"]
    if "splice" in patch:
        return "".join(p if isinstance(p, str) else old[slice(*p)] for p in patch["splice"])
    edits = patch["edit"]
    if isinstance(old, list):
        return [patched(x, edits[str(at)]) if str(at) in edits else x for at, x in enumerate(old)]
    kept = {key: value for key, value in old.items() if key not in patch["drop"]}
    return kept | {key: patched(old.get(key), inner) for key, inner in edits.items()}


def merged(before, changes):
    before = before or {"scene": None, "log": []}
    log = [entry for entry in before["log"] if entry["index"] < changes["log_from"]]
    scene = patched(before["scene"], changes["scene"])
    return changes | {"scene": scene, "log": log + changes["log"], "log_from": 0}
