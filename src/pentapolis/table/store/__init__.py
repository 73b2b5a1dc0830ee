"""The database: SQLite in the data folder, or PostgreSQL for several processes.

A query is a plain function whose first argument is a connection. `Store` runs it, and `Disk` does
so off the event loop.
"""
