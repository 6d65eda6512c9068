#!/usr/bin/env bash
# Follow Binder's steps without Docker: plan the image, then install, postBuild and start in a
# clean environment, and run the start notebook there. It tests what is committed.
set -euo pipefail
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
git clone --quiet "$(dirname "$0")/.." "$home/repo"
cd "$home/repo"

python3 -m venv "$home/tools"
"$home/tools/bin/pip" install --quiet --disable-pip-version-check jupyter-repo2docker
"$home/tools/bin/repo2docker" --no-build . > "$home/Dockerfile" 2>&1
grep -E 'python=|binder/(requirements.txt|postBuild|start)' "$home/Dockerfile"
if ! sed -n '/^COPY .* src\/ /,$p' "$home/Dockerfile" | grep 'pip install.*binder/' > /dev/null; then
  echo "The image would install the project before copying it in." >&2
  exit 1
fi

python3 -m venv "$home/env"
"$home/env/bin/pip" install --quiet --disable-pip-version-check -r binder/requirements.txt
export HOME="$home" PATH="$home/env/bin:$PATH"
binder/postBuild

cd notebooks
../binder/start jupyter execute --timeout=120 start.ipynb
NUMBA_DEBUG_CACHE=1 ../binder/start pokerlab odds Orbit --players 2 --deals 1000 > "$home/log"
grep -q "data loaded" "$home/log"
if grep -q "data saved" "$home/log"; then
  echo "The Numba cache was not warm." >&2
  exit 1
fi
echo "Binder's steps work, and the Numba cache is warm."
