"""The engine that every game shares: states, content, the referee and records."""
