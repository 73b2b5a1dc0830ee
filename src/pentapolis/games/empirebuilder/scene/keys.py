"""The keys of the things that can be tapped. A hex's key is its name."""


def underling_key(index: int) -> str:
    return f"underling-{index}"


def bench_key(index: int) -> str:
    return f"bench-{index}"


def mission_key(index: int) -> str:
    return f"mission-{index}"


def tile_key(index: int) -> str:
    return f"tile-{index}"


def cube_key(index: int) -> str:
    return f"cube-{index}"
