"""Poker's words: what each means, and where in a sentence it has that sense."""

from pokerlab.vocabulary.lookup import Glossary, Meaning, glossary

__all__ = ["Glossary", "Meaning", "glossary"]
