"""Moving AI Lab's `.map` files: `type octile`, `height H`, `width W`, `map`, and then the rows."""

from solvers.errors import InvalidError, shown
from solvers.problems.grid_path.terrain import Terrain, check_size, read_letters
from solvers.reading.text import Lines

_MOST_HEADER_LINES = 20


def read_moving_ai(text: str) -> Terrain:
    lines = Lines.of(text, comments=())
    header = _header(lines)
    height, width = (_size(name, header, lines) for name in ("height", "width"))
    check_size(height, width)
    rows = lines.after(len(header) + 1)
    rows.expect_count(height, "rows", lines.numbers[0])
    for row, cells in enumerate(rows.texts):
        if len(cells) != width:
            declared = f"the header declares {width:,}"
            raise rows.error(row, f"the row has {len(cells):,} cells, but {declared}")
    return read_letters(rows.texts, lambda row: {"line": rows.numbers[row]})


def _header(lines: Lines) -> list[list[str]]:
    """The words of each line before `map`. A line of another sort, such as a title, is harmless."""
    header = [line.lower().split(maxsplit=2) for line in lines.texts[:_MOST_HEADER_LINES]]
    if ["map"] not in header:
        if header and header[0][0] == "version":
            raise lines.error(
                0, "this is a scenario file; send its map, and its cells as `queries`"
            )
        raise InvalidError("The file does not begin with `type octile`, `height`, `width`, `map`")
    header = header[: header.index(["map"])]
    for row, words in enumerate(header):
        if words[0] == "type" and words[1:] != ["octile"]:
            raise lines.error(row, f"{shown(lines.texts[row])} is not `type octile`")
    return header


def _size(name: str, header: list[list[str]], lines: Lines) -> int:
    form = f"{name} NUMBER"
    for row, words in enumerate(header):
        if words[0] == name:
            return lines.after(row).header(form, skip=1, lengths=(1,))[0]
    raise lines.error(len(header), f"the header ends without a line `{form}`")
