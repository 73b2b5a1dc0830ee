"""The table: the web server, its store, its bots and its client."""
