# A careful traveller, who plays to the better of Arms and Magic and follows the journal in order.

# Character
- prefer: the long form
- prefer: Smuggler
  if: people == goblin
- prefer: Marine
  if: arms > magic
- prefer: Weather-witch
  if: magic > arms

# Fights
- prefer: [Cast Splash, Spend a mermaid]
- prefer: Light your Witchfire
  if: combat_strength(magical) - 2 > combat_strength(melee) - 4
- prefer: Cast Witchfire
- prefer: Throw your pepper
- prefer: Butt the bell
  if: vitae - wounds >= 5
- prefer: [the bolster, Put up your umbrella]
  if: queens_mood == furious
- prefer: lullaby
  chance: 50%
- prefer: Stake all
  if: queens_mood == yawning
- prefer: Strike (
- prefer: Break off
  if: wounds >= vitae - 1
- prefer: to your foe, or a Wound
  if: opponent != nothing and chance(opponent, opponent.mode) < 85 and wounds < vitae - 1
  chance: 50%
- prefer: Take a Wound to be sure
  if: opponent != nothing and lead(opponent, opponent.mode) < 0 and vitae - wounds > opponent.vitae - opponent.wounds
- prefer: [Break off, Trade one blow]
  if: opponent != nothing and chance(opponent, opponent.mode) < 30
- prefer: Show off
  if: opponent != nothing and chance(opponent, opponent.mode, 1) > 95
- prefer: Fight it out

# Upkeep
- prefer: heal all Wounds)
  if: here in [city, port_city, distant_lands]
- prefer: Drink your grog
  if: wounds >= vitae - 2
- prefer: [Rest at, Rest in]
  if: wounds >= 2
- prefer: ["Sell:", Learn Splash, Put your shoulder, Take the coral, Borrow her hammer, Pay her]
- prefer: [Train, Practise]
  if: experience >= training_cost(max(arms, magic, craft if calling == smuggler else 0))
- prefer: Raise Craft
  if: calling == smuggler and craft < 7
- prefer: Raise Arms
  if: arms >= magic
- prefer: Raise Magic
  if: magic > arms
- prefer: "Buy: Cutlass"
  if: arms >= magic
- prefer: "Buy: Narwhal"
  if: magic > arms
- prefer: [Leave the market, Save your Experience, Decline politely, Come back later]
- prefer: chandlers
  if: (arms >= magic and not has cutlass and gold >= 5) or has amber or has pearl
- prefer: Arcade
  if: (magic > arms and not has narwhal_wand and gold >= 5) or has amber or has pearl

# Obstacles
- prefer: Get your breath
  if: wounds > 0 and not has hush_wax and days_left > 3
- prefer: Rest at the Sailors
  if: doorward_passed and not has hush_wax and days_left > 2
- prefer: [Offer her the hush wax, Present her with a pearl, Climb now, '"The sea."', Ride with]
- prefer: [Go through his ledger, Rig a line, Persuade the logs, Creep up, Swap one, Smoke them, Tell her a story]
  chance: 60%
- prefer: [the drains, Bore her]
  chance: 50%
- prefer: Smoke them
  if: craft > magic
- prefer: [Lay the ghost, Outface the swarm, take what comes]
- prefer: [Wrestle, Ford it, Fight him, Fence with, Go through him, with steel]
  if: combat_strength(melee) > combat_strength(magical)
- prefer: [Talk the thunder, Persuade the logs, own lightning, Out-conjure, think of butter, set your will]

# The day's work
- prefer: foundry
  if: gold >= forging_fee or people == dwarf
- prefer: silent bees
  if: craft >= 5 or magic >= 4
- prefer: Drowned Rat
  if: people in [elf, goblin]
- prefer: [Harbourmistress, Bring strand, Climb to the storm ram, March inland, Set out across, Present your]
- prefer: Go to the bell tower
- prefer: kelpie pools
  if: coast in errands()
- prefer: [Go down the Gullet, by barrel]
  if: ready_to_ring()
- prefer: [carry pianos, mend nets, turn the Sisters, cut fruit, tell traveller, Comb the wrack, sweep the gutters]

# Tomorrow
- prefer: Stay another day
  if: here in errands()
- prefer: [Walk to the Coast, Sail to the Coast]
  if: errands()[1] == coast
- prefer: [Walk to the Port City, Sail to the Port City]
  if: errands()[1] in [port_city, sunken_city]
- prefer: [Walk to the City, Sail to the City]
  if: errands()[1] == city
- prefer: [Sail to the Island, Take the turtle, Swim to the Island]
  if: errands()[1] == island
- prefer: Sail to the Jungle Island
  if: errands()[1] == jungle_island
- prefer: Sail to the Distant Lands
  if: errands()[1] == distant_lands
- prefer: Stay another day
  if: here == port_city and ready_to_ring()
- prefer: [Put to sea, Ride a bubble]
- prefer: Stay another day
