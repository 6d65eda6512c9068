"""Collections of games: the built-in catalogue, users' files, and the family tree."""

from pokerlab.library.catalogue import Catalogue
from pokerlab.library.changes import Change
from pokerlab.library.loading import as_catalogue, as_variant, load, variant, variants

__all__ = ["Catalogue", "Change", "as_catalogue", "as_variant", "load", "variant", "variants"]
