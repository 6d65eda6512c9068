"""The lab as a full-window page: an extension of the Jupyter server, drawn by Voilà.

One server gives both the app and JupyterLab, so they share a port, a token and a sign-in.
"""

from pathlib import Path

ROUTE = "pokerlab-app"
# Jupyter settings that turn this extension on and the news pop-up off.
CONFIG = Path(__file__).with_name("config")


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": "pokerlab.app.server"}]
