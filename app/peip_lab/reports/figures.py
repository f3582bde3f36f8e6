"""Charts as vector figures."""

import io
import re
import warnings
from itertools import cycle

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from peip.errors import printable
from peip_lab.reports.document import Chart, Curve

_COLOURS = ("#c2610c", "#0a7f95", "#5b4bb7", "#3f7d20", "#b0306a", "#555555")
_MARKERS = "osD^vP"
_LONGEST_NAME = 40
_STYLE = {
    "font.size": 9,
    "text.parse_math": False,  # an agent's name is text, dollar signs and all
    "svg.fonttype": "none",
    "svg.hashsalt": "peip",
    "axes.spines.top": False,
    "axes.spines.right": False,
}


def svg(chart: Chart, banner: str = "") -> str:
    with mpl.rc_context(_STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph")  # the viewer's fonts draw the text
        figure = Figure(figsize=_inches(chart), layout="constrained")
        (_draw_heat if chart.kind == "heat" else _draw)(figure.add_subplot(), chart)
        if banner:
            figure.suptitle(banner, color="#b3261e", fontsize=7, wrap=True)
        text = io.StringIO()
        figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    return re.sub(r"(?s)^.*?(?=<svg)", "", text.getvalue(), count=1)


def _inches(chart: Chart) -> tuple[float, float]:
    rows = len(chart.names)
    if chart.kind == "heat":
        longest = 0.06 * min(max(map(len, chart.names)), _LONGEST_NAME)
        return 1.6 + longest + 0.6 * rows, 1 + longest / 2 + 0.4 * rows
    return (5.6, 0.9 + 0.3 * rows) if chart.kind == "dots" else (3.9, 2.7)


def _draw_heat(axes: Axes, chart: Chart) -> None:
    for x, y, value, shade in chart.cells:
        fill = to_rgba(_COLOURS[shade > 0], 0.7 * abs(shade))
        axes.add_patch(Rectangle((x - 0.5, y - 0.5), 1, 1, facecolor=fill, edgecolor="white"))
        axes.text(x, y, f"{value:+.1f}", ha="center", va="center")
    names = [printable(name, _LONGEST_NAME) for name in chart.names]
    axes.set_xticks(range(len(names)), names, rotation=30, ha="right")
    axes.set_yticks(range(len(names)), names)
    axes.set(xlim=(-0.5, len(names) - 0.5), ylim=(len(names) - 0.5, -0.5))
    axes.set(xlabel=chart.x_label, ylabel=chart.y_label)


def _draw(axes: Axes, chart: Chart) -> None:
    for curve, colour, marker in zip(chart.curves, cycle(_COLOURS), cycle(_MARKERS)):
        if curve.known:
            _plot(axes, chart, curve, colour, marker)
    guide = {"color": "#999999", "linewidth": 0.8, "linestyle": "--", "zorder": 0}
    if chart.guide == "diagonal":
        axes.axline((0, 0), (1, 1), **guide)  # type: ignore[arg-type]
    elif chart.guide:
        (axes.axvline if chart.kind == "dots" else axes.axhline)(0, **guide)  # type: ignore[arg-type]
    if chart.kind == "dots":
        names = [printable(name, _LONGEST_NAME) for name in chart.names]
        axes.set_yticks(range(len(names)), names)
        axes.set_ylim(len(chart.names) - 0.5, -0.5)
    axes.set(xlabel=chart.x_label, ylabel=chart.y_label)
    axes.grid(axis="x" if chart.kind == "dots" else "y", color="#e6e6e6")
    axes.set_axisbelow(True)
    if any(curve.label for curve in chart.curves) and axes.get_legend_handles_labels()[0]:
        axes.legend(frameon=False, fontsize=8)


def _plot(axes: Axes, chart: Chart, curve: Curve, colour: str, marker: str) -> None:
    places, values, lows, highs = np.array(curve.known, float).T
    spans = np.abs([lows - values, highs - values])
    sideways = chart.kind == "dots"
    axes.errorbar(
        *((values, places) if sideways else (places, values)),
        xerr=spans if sideways else None,
        yerr=None if sideways else spans,
        color=colour,
        marker=marker,
        markersize=4,
        capsize=2,
        linewidth=1.2,
        linestyle="-" if chart.kind == "line" else "none",
        label=curve.label and f" {printable(curve.label, 40)}",  # one that begins with _ is dropped
    )
