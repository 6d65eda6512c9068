"""``python -m pokerlab`` is the ``pokerlab`` command."""

from pokerlab.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
