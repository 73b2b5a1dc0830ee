"""What `connection.js` does with an update."""


def merged(before, changes):
    before = before or {"scene": {"panels": []}, "log": []}
    parts = before["scene"] | changes["scene"]
    scene = {part: value for part, value in parts.items() if value is not None}
    panels = {panel["key"]: panel for panel in before["scene"]["panels"]}
    scene["panels"] = [panels[p] if isinstance(p, str) else p for p in scene["panels"]]
    log = [entry for entry in before["log"] if entry["index"] < changes["log_from"]]
    return changes | {"scene": scene, "log": log + changes["log"], "log_from": 0}
