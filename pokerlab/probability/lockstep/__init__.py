"""Games with choices and bonus cards, played at thousands of tables at once."""
