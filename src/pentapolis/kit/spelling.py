"""Spells a position's declarations out for the compiler, as `dataclass` does for the interpreter.

Compiled, each field is a plain C member, and `copy` is one assignment for each. So is each term of
an advisor's weights a member. `setup.py` runs this file alone, so it imports nothing of
Pentapolis. Every line keeps its number.
"""

import ast
import tomllib

DECLARATION = "_field_"
"""A compiled class holds the declaration of each field under its name with this before it."""

_DECLARERS = ("public", "private", "hidden", "derived", "parts", "given", "cache")


def spell_out(source: str) -> str:
    lines, module = [*source.splitlines(), ""], ast.parse(source)
    for holder in module.body:
        if not isinstance(holder, ast.ClassDef):
            continue
        copies, last_line = [], 0
        for node in holder.body:
            match node:
                case ast.AnnAssign(
                    target=ast.Name(name), value=ast.Call(func=ast.Name(declarer)) as call
                ) if declarer in _DECLARERS:
                    attribute, declaration = lines[node.lineno - 1].split(" = ", 1)
                    lines[node.lineno - 1] = (
                        f"{attribute}; {DECLARATION}{name}: ClassVar[object] = {declaration}"
                    )
                    copies.append(f"twin.{name} = {_copied(name, node.annotation, call)}")
                    last_line = node.end_lineno or node.lineno
        if copies:
            is_position = [ast.unparse(base) for base in holder.bases] == ["Position"]
            blank = f".__new__({holder.name})" if is_position else "(None)"
            steps = [f"twin = {holder.name}{blank}"]
            steps += ["twin.copy_base(self)"] * is_position + copies + ["return twin"]
            method = f"    def copy(self) -> {holder.name!r}: {'; '.join(steps)}"
            lines[lines.index("", last_line)] = method
    imports = [node for node in module.body if isinstance(node, ast.ImportFrom)]
    lines[lines.index("", imports[-1].end_lineno or 0)] = "from typing import ClassVar"
    return "\n".join(lines)


def spell_out_weights(source: str, terms: str) -> str:
    """`class Weights(Terms[N])`, with an attribute for each term in the text of `weights.toml`."""
    lines = [*source.splitlines(), ""]
    values = [term for section in tomllib.loads(terms).values() for term in section.items()]
    for holder in ast.parse(source).body:
        match holder:
            case ast.ClassDef(bases=[ast.Subscript(ast.Name("Terms"), ast.Name(number))]):
                members = (f"{name}: {number} = {value}" for name, value in values)
                lines[holder.lineno - 1] = f"class {holder.name}:"
                lines[holder.end_lineno or 0] = f"    {'; '.join(members)}"
    return "\n".join(lines)


def _copied(name: str, annotation: ast.expr, call: ast.Call) -> str:
    declarer = ast.unparse(call.func)
    if declarer == "cache":
        return "None"
    if declarer == "parts":
        return f"[part.copy() for part in self.{name}]"
    is_shared = "shared=True" in map(ast.unparse, call.keywords)
    is_vec = ast.unparse(annotation).startswith("vec[")
    return f"self.{name}[:]" if is_vec and not is_shared else f"self.{name}"
