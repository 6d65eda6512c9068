#!/usr/bin/env bash
# Run the tests and the notebooks on the lowest versions that pyproject.toml allows, in a clean
# Python 3.11. It tests what is committed. Any arguments go to pytest in place of the whole suite.
set -euo pipefail
top=$(mktemp -d)
trap 'rm -rf "$top"' EXIT
git clone --quiet "$(dirname "$0")/.." "$top/repo"
cd "$top/repo"

python3.11 -m venv "$top/env"
export PATH="$top/env/bin:$PATH" CI=true # so that a browser test cannot skip
python - > "$top/lowest.txt" <<'PYTHON'
import re, tomllib

with open("pyproject.toml", "rb") as file:
    project = tomllib.load(file)["project"]
for wanted in sum(project["optional-dependencies"].values(), project["dependencies"]):
    if floor := re.fullmatch(r"([\w.-]+).*>=([\d.]+)", wanted):  # not those for other systems
        print("==".join(floor.groups()))
PYTHON
pip install --quiet --disable-pip-version-check -c "$top/lowest.txt" -e ".[test]"
xargs < "$top/lowest.txt"

if [ $# -gt 0 ]; then
  pytest "$@"
else
  pytest -ra
  # Other versions draw other pixels, so the notebooks need only run.
  pytest --nbval-lax --nbval-current-env notebooks
fi
echo "The lowest versions work."
