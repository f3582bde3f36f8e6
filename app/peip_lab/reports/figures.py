"""Charts as vector figures."""

import io
import re
import warnings
from itertools import cycle

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from peip.errors import printable
from peip_lab.reports.document import Chart, Curve

_COLOURS = ("#c2610c", "#0a7f95", "#5b4bb7", "#3f7d20", "#b0306a", "#555555")
_MARKERS = "osD^vP"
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
        tall = 0.9 + 0.3 * len(chart.names) if chart.kind == "dots" else 2.7
        figure = Figure(figsize=(5.6 if chart.kind == "dots" else 3.9, tall), layout="constrained")
        _draw(figure.add_subplot(), chart)
        if banner:
            figure.suptitle(banner, color="#b3261e", fontsize=7, wrap=True)
        text = io.StringIO()
        figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    return re.sub(r"(?s)^.*?(?=<svg)", "", text.getvalue(), count=1)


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
        axes.set_yticks(range(len(chart.names)), [printable(name, 40) for name in chart.names])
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
