"""A view whose every scene is drawn for the back of a hall."""

from peip.scene import Scene
from peip.view import Overlay, View


def emphasised(view_type: type[View]) -> type[View]:
    def scene(view: View, tick: float, overlay: Overlay) -> Scene:
        return view.emphasise(view_type.scene(view, tick, overlay))

    return type(view_type.__name__, (view_type,), {"scene": scene})
