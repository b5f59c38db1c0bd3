"""`gamebook solve`: every reachable state of a one-player book, and what follows from them."""
