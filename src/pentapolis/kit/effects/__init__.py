"""The one language of card abilities: `docs/content.md` has its phrases, and a game adds nouns."""
