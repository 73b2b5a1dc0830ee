"""The rules, a module for each topic of the rulebook. `turn` ties them together."""
