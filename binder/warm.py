"""Compile the odds kernels and build matplotlib's font list, so that no visitor waits for them."""

import pokerlab as pl

for game in pl.variants():
    odds = pl.odds(game, players=2, deals=100, progress=False)
pl.odds("Texas Hold'em", ["Ah Kh", "Qs Qd"], exact=True, progress=False)
pl.odds("Omaha High/Low", ["Ah Kh 2c 3d", "Qs Qd 4c 5c"], board="2h 7d 9s", exact=True)
odds.plot().figure.draw_without_rendering()
