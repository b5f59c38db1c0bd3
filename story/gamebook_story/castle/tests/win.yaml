name: A win from the first page
seed: 883311769
steps:
  - choose: Open the postern for Dame Avice
  - choose: "Rope and hook: climbs are easier (3 pence)"
  - choose: "Lockpicks: locks are easier (4 pence)"
  - choose: "A bag of lime: one sure escape (3 pence)"
  - choose: "At dusk, as the gates are closing"
  - choose: Crawl up the drain to the wash-house (locked)
  - choose: Pick the lock
  - choose: Go out to the well court
  - choose: Go into the chapel
  - choose: Creep past the pews and out to the garden
  - choose: Go up the steps to the keep stair (guarded)
  - choose: Slip past
  - choose: Go up to the roof
  - choose: "Show a light to the alders"
  - choose: Slip past
  - choose: Go down to the keep stair
  - choose: Go out to the garden (guarded)
  - choose: Slip past
  - choose: Stand like a post
  - choose: Go down to the postern
  - choose: Set to work on the lock
  - choose: Pick the lock
  - choose: Leave by the goat path
  - choose: Slip past
  - choose: Go and be paid
expect:
  ending: win
