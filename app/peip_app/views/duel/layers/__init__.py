"""The picture, a layer to a file. `view.py` stacks them."""
