"""The frame of every picture: a heading, the drawing, its legend, and notes."""

import contextlib
import io
import math
import textwrap
import threading
import warnings
from collections.abc import Iterator, Mapping
from typing import Any
from xml.sax.saxutils import escape

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.lines import Line2D
from matplotlib.transforms import Bbox

from solvers.drawing.style import MUTED, SETTINGS
from solvers.drawing.words import effort, proof

# Lengths are in inches.
WIDTH = 8.0
_HEADER, _MARGIN, _LINE = 0.85, 0.2, 0.19
_TITLE_DROP, _SUBTITLE_DROP = 0.4, 0.64
_CHARACTERS_PER_INCH = 15
_TITLE_POINTS, _TITLE_CHARACTERS = 15, 58
_KEY_CHARACTERS = 8  # the room that a legend's symbol and gaps take
_KEY_POINTS = 8
# For the parts that are too dense to be shapes: the first that makes a small enough file.
_PIXELS_PER_INCH = (120, 80, 50)
_MOST_BYTES = 900_000
_NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))

# Matplotlib's settings and fonts belong to the whole process.
_one_at_a_time = threading.Lock()


class Sheet:
    """The legend lists whatever is drawn with a `label`."""

    def __init__(self) -> None:
        self.figure = Figure()
        self.title = self.subtitle = ""
        self.width, self.height = WIDTH, 0.0  # of the drawing
        self._notes: list[str] = []

    def head(self, title: str, result: Mapping[str, Any]) -> None:
        self.title, self.subtitle = title, " · ".join(filter(None, (proof(result), effort(result))))

    def note(self, text: str) -> None:
        """A sentence under the drawing. Whatever is left out gets one."""
        self._notes.append(text)

    def panels(self, height: float, **grid: Any) -> list[Axes]:
        """Call this, `chart` or `canvas` once."""
        self.height = height
        return list(self.figure.subplots(squeeze=False, **grid).flat)

    def chart(self, height: float) -> Axes:
        return self.panels(height)[0]

    def canvas(self, height: float) -> Axes:
        return as_canvas(self.chart(height))

    def svg(self) -> bytes:
        self._arrange()
        for resolution in _PIXELS_PER_INCH:
            written = io.StringIO()
            self.figure.savefig(written, format="svg", dpi=resolution, metadata=_NO_METADATA)
            if written.tell() <= _MOST_BYTES:
                break
        attributes, _, body = written.getvalue().partition("<svg ")[2].partition(">")
        description = escape(" ".join([f"{self.subtitle}.", *self._notes]))
        names = f"<title>{escape(self.title)}</title>\n <desc>{description}</desc>"
        return f'<svg role="img" {attributes}>\n {names}{body}'.encode()

    def _arrange(self) -> None:
        characters = int((self.width - 2 * _MARGIN) * _CHARACTERS_PER_INCH)
        lines = [line for note in self._notes for line in textwrap.wrap(note, characters)]
        for rank, line in enumerate(reversed(lines)):
            self._write(line, _MARGIN + rank * _LINE, color=MUTED, size=8.5)
        footer = _MARGIN + (len(lines) + 0.3 * bool(lines)) * _LINE
        footer += self._add_legend(footer, characters)
        total = footer + self.height + _HEADER
        points = _TITLE_POINTS * _TITLE_CHARACTERS / max(len(self.title), _TITLE_CHARACTERS)
        self._write(self.title, total - _TITLE_DROP, size=points, weight="bold")
        self._write(self.subtitle, total - _SUBTITLE_DROP, color=MUTED)
        self.figure.set_size_inches(self.width, total)
        self._fit_panels((0, footer / total, 1, self.height / total))

    def _fit_panels(self, room: tuple[float, float, float, float]) -> None:
        # Once, here: as the figure's own engine it would have everything drawn twice.
        ConstrainedLayoutEngine(rect=room).execute(self.figure)
        for axes in self.figure.axes:
            # The engine's last digits vary from run to run, and so would the file.
            axes.set_position(Bbox(axes.get_position(original=True).get_points().round(4)))
            axes.autoscale_view()  # a canvas's limits were widened to suit its first shape

    def _write(self, text: str, up: float, **style: Any) -> None:
        self.figure.text(_MARGIN, up, text, transform=self.figure.dpi_scale_trans, **style)

    def _add_legend(self, up: float, characters: int) -> float:
        """Returns its height."""
        names = [name for axes in self.figure.axes for name in axes.get_legend_handles_labels()[1]]
        if not names:
            return 0
        fit_in_a_row = characters // (max(map(len, names)) + _KEY_CHARACTERS)
        in_one_row = sum(len(name) + _KEY_CHARACTERS for name in names) <= characters
        rows = 1 if in_one_row else math.ceil(len(names) / fit_in_a_row)
        legend = self.figure.legend(
            loc="lower left",
            bbox_to_anchor=(_MARGIN, up),
            bbox_transform=self.figure.dpi_scale_trans,
            ncols=math.ceil(len(names) / rows),
            borderaxespad=0,
            borderpad=0,
        )
        for symbol in legend.legend_handles:
            if isinstance(symbol, Line2D):  # in a dense drawing it may be too fine to make out
                symbol.set(markersize=_KEY_POINTS, linewidth=max(symbol.get_linewidth(), 1.5))
        return (rows + 0.5) * _LINE


def as_canvas(axes: Axes) -> Axes:
    """With no axes shown, and one scale across and up."""
    axes.set_axis_off()
    axes.set_aspect("equal", adjustable="datalim")
    axes.margins(0.06)
    return axes


@contextlib.contextmanager
def new_sheet() -> Iterator[Sheet]:
    with _one_at_a_time, matplotlib.rc_context(SETTINGS):
        # The font only measures text. The viewer draws it, with fonts of its own.
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        yield Sheet()
