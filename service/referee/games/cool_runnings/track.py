"""How a pawn travels along the track."""

from collections.abc import Container

from .components import NUMBER_ON, START, Track
from .events import Ground

Path = tuple[int, ...]


def finish_of(track: Track) -> int:
    """The position that is over the line."""
    return len(track) + 1


def cell_at(track: Track, position: int) -> str | None:
    """None for the start and for beyond the line, which are no cells."""
    return track[position - 1] if START < position <= len(track) else None


def ground_at(track: Track, position: int) -> Ground:
    match cell_at(track, position):
        case None:
            return "start" if position == START else "finish"
        case "plain":
            return "plain"
        case "lava":
            return "lava"
        case "ice":
            return "ice"
    return "number"


def walk(track: Track, position: int, number: int, occupied: Container[int]) -> Path:
    """The positions that a pawn counts. `occupied` are those of the other pawns in the race."""
    step, steps, finish = (1 if number > 0 else -1), abs(number), finish_of(track)
    path: list[int] = []
    # Ruling: no pawn goes further back than the start, and all of them fit there.
    while len(path) < steps and START <= position + step <= finish:
        position += step
        if position == START or position not in occupied:
            path.append(position)
    return tuple(path)


def journey(track: Track, position: int, number: int, occupied: Container[int]) -> list[Path]:
    """A card's walk, and a second one if it ends on a number. A second number is ignored."""
    path = walk(track, position, number, occupied)
    again = NUMBER_ON.get(cell_at(track, path[-1]) or "") if path else None
    return [path, walk(track, path[-1], again, occupied)] if again else [path]
