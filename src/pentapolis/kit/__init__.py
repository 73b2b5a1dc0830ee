"""What games are made of: sets, cells, piles, seats, verbs, fields and the scene builder."""

from mypy_extensions import i64

# Made in a compiled module, these would be plain `int`, which an interpreted `vec[Pile]` refuses.
Set = i64
Pile = i64
Heap = i64
