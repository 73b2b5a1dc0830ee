"""The kit that games draw with. `docs/scenes.md` is its guide.

Everything returns `Markup`, escapes plain strings, and uses presentation attributes alone, so the
same drawing serves the table, notebooks, reports and print.
"""
