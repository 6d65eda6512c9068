#!/usr/bin/env bash
# Follow Binder's steps without Docker, then visit the server in Chromium.
#
#     scripts/try_binder.sh [COMMIT]      by default HEAD, so it tests what is committed
set -euo pipefail
scripts=$(cd "$(dirname "$0")" && pwd)
top=$(mktemp -d)
server= mirror=
finish() {
  for process in $server $mirror; do
    if kill "$process"; then wait "$process" || true; fi
  done
  rm -rf "$top"
}
trap finish EXIT
fail() { echo "$1" >&2; exit 1; }
export PIP_QUIET=1 PIP_DISABLE_PIP_VERSION_CHECK=1
unset PYTHONDONTWRITEBYTECODE PYTHONPATH POKERLAB_CACHE XDG_CACHE_HOME

# On Binder the repository is the home folder.
mkdir "$top/home"
git -C "$scripts/.." archive "${1:-HEAD}" | tar -x -C "$top/home"
cd "$top/home"
version=$(sed 's/python-//' binder/runtime.txt)

"python$version" -m venv "$top/tools"
"$top/tools/bin/pip" install jupyter-repo2docker nbformat playwright
"$top/tools/bin/repo2docker" --no-build . > "$top/Dockerfile" 2>&1
sed -n '/^COPY .* src\/ /,$p' "$top/Dockerfile" | grep 'pip install.*binder/' > /dev/null ||
  fail "The image would install the project before copying it in."

# The image starts from a locked conda environment, which pip upgrades only where it must. These
# are the same versions as wheels. A few packages go by other names in conda.
lock=$(echo "$top"/tools/lib/*/site-packages/repo2docker/buildpacks/conda/environment.py-"$version"-linux-64.lock)
sed -nE 's|^https:.*/([a-z][^/]*)-([^-]+)-[^-]+#.*|\1==\2|p' "$lock" |
  sed -E 's/^python-(fastjsonschema)/\1/; s/-(base|singleuser)==/==/; s/^nbconvert-core/nbconvert/; /^tzdata/d' \
  > "$top/locked.txt"
"python$version" -m venv "$top/env"
"$top/env/bin/pip" install -c "$top/locked.txt" --upgrade pip ipywidgets jupyter-offlinenotebook \
  jupyter-resource-usage jupyterhub jupyterlab notebook
versions() { "$1/bin/python" -m pip freeze | grep -E "^($2)==" | xargs; }
echo "$(versions "$top/tools" 'jupyter.repo2docker') locks $(versions "$top/env" 'ipykernel|ipywidgets|jupyterlab')"
"$top/env/bin/pip" install -r binder/requirements.txt
echo "The project's install leaves $(versions "$top/env" 'ipykernel|ipywidgets|jupyterlab')"

free_port() { "$top/env/bin/python" -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'; }
# An empty server on loopback stands in for the database's host, so the download fails.
port=$(free_port)
mkdir "$top/empty"
"$top/env/bin/python" -m http.server --bind 127.0.0.1 --directory "$top/empty" "$port" > "$top/asked" 2>&1 &
mirror=$!
inside=(env HOME="$top/home" PATH="$top/env/bin:$PATH" POKERLAB_DATABASE_URL="http://127.0.0.1:$port/poker_db.db")
"${inside[@]}" binder/postBuild
grep -q 'GET /poker_db.db' "$top/asked" || fail "The build did not ask for the database."
cache() { find .cache/numba -type f -exec cksum {} + | sort; }
warm=$(cache)

JUPYTER_TOKEN=$("$top/env/bin/python" -c 'import secrets; print(secrets.token_hex())')
JUPYTER_TOKEN=$JUPYTER_TOKEN JUPYTER_RUNTIME_DIR="$top/runtime" "${inside[@]}" binder/start \
  jupyter lab --no-browser --allow-root --expose-app-in-browser --ip=127.0.0.1 --port="$(free_port)" \
  --LabApp.extension_manager=readonly --ServerApp.base_url=/user/visitor/ > "$top/log" 2>&1 &
server=$!
for _ in $(seq 120); do
  url=$(grep -ohs 'http://127.0.0.1:[0-9]*/user/visitor/' "$top"/runtime/jpserver-*.json) && break
  sleep 1
done
[ -n "$url" ] || fail "JupyterLab did not start: $(cat "$top/log")"
"$top/tools/bin/python" "$scripts/visit.py" "$url" "$JUPYTER_TOKEN" .

"${inside[@]}" binder/start jupyter execute --timeout=300 notebooks/{learn,course}/*.ipynb \
  > "$top/log" 2>&1 || fail "A lesson failed: $(tail -n 40 "$top/log")"
[ "$(cache)" = "$warm" ] || fail "The lab or a lesson compiled a kernel that was not warmed."
echo "Binder's steps work, every lesson runs, and nothing had to be compiled."
