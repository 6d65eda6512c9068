# Shared by postBuild and start: Numba reuses its cache only if these are the same in both.

# The image is built on one machine and run on another, so compile for a processor that all share.
if [ "$(uname -m)" = x86_64 ]; then
  export NUMBA_CPU_NAME=x86-64-v2
else
  export NUMBA_CPU_NAME=generic
fi
export NUMBA_CPU_FEATURES=""
export NUMBA_CACHE_DIR="$HOME/.cache/numba"

# Binder lends about one core, while libraries see all of the host's.
export NUMBA_NUM_THREADS=1 OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 MKL_NUM_THREADS=1
