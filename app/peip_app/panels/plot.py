"""What every chart has in common."""

import pyqtgraph as pg
from PySide6.QtCore import Qt

from peip_assets import palette


class Plot(pg.PlotWidget):  # type: ignore[misc]
    """A pyqtgraph plot in the window's colours, which takes neither keys nor the mouse."""

    def __init__(self, **axis_style: object) -> None:
        super().__init__(background=palette.PANEL, enableMenu=False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        for side in ("left", "bottom"):
            axis = self.getAxis(side)
            axis.setPen(palette.LINE)
            axis.setTextPen(palette.MUTED)
            axis.setStyle(**axis_style)
