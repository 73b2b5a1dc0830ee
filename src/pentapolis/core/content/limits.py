"""How much is read before a file is refused. Each table also has its own limit on rows."""

MOST_BYTES = 5_000_000
MOST_UNPACKED_BYTES = 20_000_000
MOST_SHEETS = 100
"""Sheets in a workbook, or files in a folder."""
MOST_LINES = 5_000
"""Nothing may stand below this line."""
MOST_COLUMNS = 200
"""Columns to the right of this are not read."""

TOO_MANY_LINES = f"It has more than {MOST_LINES:,} rows, which is the limit."
