"""A figure that shows itself in a notebook."""

import io

from matplotlib.figure import Figure


class Shown(Figure):
    """IPython draws a plain figure only after pyplot has been used."""

    def _repr_png_(self) -> bytes:
        picture = io.BytesIO()
        self.savefig(picture, format="png", dpi="figure", metadata={"Software": None})
        return picture.getvalue()
