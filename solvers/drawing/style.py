"""How all pictures look. The hues are Okabe and Ito's, which colour-blind readers tell apart."""

from typing import Any

import matplotlib

Style = dict[str, Any]  # keyword arguments of a Matplotlib artist

BLUE, SKY, ORANGE, VERMILION, GREEN = "#0072b2", "#56b4e9", "#e69f00", "#d55e00", "#009e73"
INK, MUTED, GREY, PALE, PAPER = "#1f2933", "#5f6b76", "#b4bcc4", "#e9edf0", "#ffffff"
SCALE = "viridis"
DASHES = (0, (3, 2))

CENTRED: Style = {"ha": "center", "va": "center_baseline"}
ON_PAPER: Style = {"bbox": {"facecolor": PAPER, "linewidth": 0, "alpha": 0.9, "pad": 1.5}}
START: Style = {"marker": "o", "markerfacecolor": GREEN, "markeredgecolor": INK, "zorder": 6}
END: Style = {"marker": "s", "markerfacecolor": VERMILION, "markeredgecolor": INK, "zorder": 6}

# Over the defaults, so that a user's own matplotlibrc changes nothing.
SETTINGS: dict[Any, Any] = {
    **{name: value for name, value in matplotlib.rcParamsDefault.items() if name != "backend"},
    "svg.fonttype": "none",  # text stays text, for search and screen readers
    "svg.hashsalt": "solvent",  # the same answer gives the same bytes
    "text.parse_math": False,  # or an id such as $x^2$ would be typeset
    "agg.path.chunksize": 2000,
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "font.size": 9,
    "text.color": INK,
    "axes.edgecolor": GREY,
    "axes.labelcolor": MUTED,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.titlelocation": "left",
    "axes.titlesize": 9,
    "axes.formatter.useoffset": False,
    "axes.formatter.limits": (-5, 7),
    "grid.color": PALE,
    "xtick.color": GREY,
    "ytick.color": GREY,
    "xtick.labelcolor": MUTED,
    "ytick.labelcolor": MUTED,
    "legend.frameon": False,
    "lines.solid_capstyle": "round",
    "figure.constrained_layout.w_pad": 0.2,
    "figure.constrained_layout.wspace": 0,
    "figure.constrained_layout.hspace": 0.06,
}
