"""What a page's kernel runs."""

from IPython.display import publish_display_data

from pokerlab.widgets.lab.widget import lab

VIEW = "application/vnd.jupyter.widget-view+json"


def show(game: str, tab: str, notebooks: str) -> None:
    """Open the lab where a link says, with a way on to the notebooks."""
    opened = lab()
    opened.links = [("Notebooks", notebooks)]
    opened.follow(game, tab)
    # The view alone: the page is never saved, so it needs no still picture.
    view = {"model_id": opened.model_id, "version_major": 2, "version_minor": 0}
    publish_display_data({VIEW: view})  # type: ignore[no-untyped-call, unused-ignore]
