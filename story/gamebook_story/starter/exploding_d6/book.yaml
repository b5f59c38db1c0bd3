title: The Mill Cellar
blurb: Rats in the flour, and something worse behind them.
start: mill
