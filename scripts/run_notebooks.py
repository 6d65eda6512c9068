"""Execute notebooks in place, so that they are committed with fresh, repeatable outputs.

    python scripts/run_notebooks.py                    every notebook under notebooks/
    python scripts/run_notebooks.py notebooks/course   a folder, or single files

Widget state, timings and whatever describes this machine are left out. A notebook that fails is
reported and left as it was.
"""

import argparse
import base64
import io
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from PIL import Image

NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"
WIDGET = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def notebooks_in(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        found = sorted(path.rglob("*.ipynb")) if path.is_dir() else [path]
        yield from (file for file in found if ".ipynb_checkpoints" not in file.parts)


def smaller(png: str) -> str:
    """A chart has few colours, so a palette stores it in about a third of the space."""
    image = Image.open(io.BytesIO(base64.b64decode(png)))
    if image.mode == "P":
        return png
    packed = io.BytesIO()
    paper = Image.new("RGBA", image.size, "white")
    flat = Image.alpha_composite(paper, image.convert("RGBA")).convert("RGB")
    flat.quantize(64, Image.Quantize.MAXCOVERAGE).save(packed, "PNG", optimize=True)
    return min(png, base64.b64encode(packed.getvalue()).decode(), key=len)


def tidy(notebook: NotebookNode) -> None:
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        for key in ("execution", "collapsed", "scrolled", "trusted"):
            cell.metadata.pop(key, None)
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            # Without its state a widget shows an error. Without this key, it shows its picture.
            data.pop(WIDGET, None)
            if "image/png" in data:
                data["image/png"] = smaller(data["image/png"])


def run(path: Path, timeout: int) -> None:
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=timeout,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": str(path.parent)}},
    )
    # What is stored must not depend on a database that this machine has cached, or could fetch.
    with tempfile.TemporaryDirectory() as cache:
        client.execute(env=os.environ | {"POKERLAB_CACHE": cache, "POKERLAB_DATABASE_URL": "none"})
    tidy(notebook)
    nbformat.validate(notebook)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8")


def children_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("paths", nargs="*", type=Path, default=[NOTEBOOKS])
    parser.add_argument("--timeout", type=int, default=120, help="seconds allowed for one cell")
    options = parser.parse_args()
    for path in options.paths:
        if not path.exists():
            parser.error(f"{path} does not exist")
    failures = 0
    for path in notebooks_in(options.paths):
        wall, cpu = time.perf_counter(), children_cpu()
        try:
            run(path, options.timeout)
        except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
            failures += 1
            print(f"{path} FAILED\n{error}", file=sys.stderr)
        else:
            print(
                f"{path}: {time.perf_counter() - wall:.1f} s, {children_cpu() - cpu:.1f} s of CPU, "
                f"{path.stat().st_size / 1000:.0f} kB",
                flush=True,
            )
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
