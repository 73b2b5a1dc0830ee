import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
DECLARED = [
    requirement
    for group in (PROJECT["dependencies"], *PROJECT["optional-dependencies"].values())
    for requirement in group
    if not requirement.startswith("pentapolis[")
]
# Pydantic pins its core exactly, and only a user's own pytest loads the conformance suite.
NEED_NO_BOUND = {"pentapolis", "pydantic_core", "pytest"}


def package(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def imported_modules():
    for file in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_every_library_that_is_imported_is_declared():
    """One that only comes along with another has no lower bound of ours to be tested at."""
    declared, providers = set(map(package, DECLARED)), packages_distributions()
    libraries = set(imported_modules()) - sys.stdlib_module_names - NEED_NO_BOUND
    assert "starlette" in libraries
    assert not {
        name for name in libraries if declared.isdisjoint(map(package, providers.get(name, [])))
    }


def test_every_dependency_has_a_lower_bound():
    assert not [requirement for requirement in DECLARED if ">=" not in requirement]
