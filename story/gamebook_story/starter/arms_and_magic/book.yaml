title: The Toll Bridge
blurb: A troll, a wisp, and a market that closes at dusk.
start: village
