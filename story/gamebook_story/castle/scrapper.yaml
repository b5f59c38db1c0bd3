# The brawler of brawler.yaml, who picks the same fights and uses the ground, a trick and a word in them.

- prefer: [another trade, Staying upright]
- prefer: ["Lockpicks:", "Brandy:", "Rope and hook:"]
- prefer: Go and look at the castle
- prefer: Go and be paid
- avoid: Give it up

- prefer: Drink your brandy
- prefer: Attack
- prefer: Call it quits
  chance: 40%
- prefer: Back into a doorway
  if: count(fighters(company)) > 1
- prefer: Fight dirty
- prefer: Strike the
- prefer: [Show yourself, Walk up openly, Step round, Keep walking, Stand like a post]
- prefer: Try the turnkey's keys
- prefer: Pick the lock

# The way out.
- prefer: Leave by the goat path
  if: errand_done
- prefer: [Leave by the bridge, Leave by the porter's hatch, Leave by the drain]
  if: errand_done
- prefer: Climb down the outside
  if: errand_done
- prefer: Go down to the postern
  if: errand_done and postern_lock in opened
- prefer: [Go into the wash-house, Take the servants' stair, Go to the gatehouse]
  if: errand_done and (here != solar or postern_lock not in opened)
- prefer: [Go out to the well court, Go through the inner gate to the well court, Go down to the well court]
  if: errand_done
- prefer: [Go up to the kitchens, Take the old door to the cellars, Take the lord's door to the chapel]
  if: errand_done
- prefer: [Go out to the garden, Go up to the garden, Go out to the keep stair, Go down to the keep stair,
           Go back to the solar, Go up to the turnkey's lodge]
  if: errand_done
- prefer: Wait
  if: errand_done

# The errands.
- prefer: [Get Edda Tansy, Go down to the dungeon, Go down to the turnkey's lodge]
  if: errand == rescue
- prefer: Ease the keys
  chance: 70%
- prefer: [Open the goose chest, Hunt through the labels, Go through the iron door, Go up to the solar]
  if: errand == theft
- prefer: Set to work on the lock
  if: errand == treachery and signalled
- prefer: [Show a light, Go up to the roof]
  if: errand == treachery and not signalled and has lantern
- prefer: Wait
  if: errand == treachery and not signalled and has lantern and here == keep_roof
- prefer: [Go down to the postern, Go out to the garden]
  if: errand == treachery and signalled
- prefer: Search the vestry
  if: errand == treachery and not signalled and not has lantern
- prefer: [Go out to the garden, Take the lord's door to the chapel]
  if: errand == treachery and not signalled and not has lantern

# The way in.
- prefer: [Go up the steps to the keep stair, Go up to the keep stair, Go down to the keep stair,
           Go up to the garden, Go up to the turnkey's lodge]
- prefer: [Creep past the pews, Try the lord's door]
- prefer: Go into the chapel
- prefer: [Go out to the well court, Go down to the well court, Go along the wall to the scaffold,
           Go through the middle gate to the well court, Try the wicket to the well court]
- prefer: [Go into the bailey, Go out to the bailey]
- prefer: Crawl up the drain
- prefer: [Burrow into a hay cart, Go in by the gatehouse]
