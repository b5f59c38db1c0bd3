# A careful, decent knight, who reads the odds and has guessed the secret. It rides as Dame Oriel, the default.
- prefer: Ride on as
- avoid: [Yield, Give way, Let him go, Let him have, Withdraw, Salute him, Let it go, Keep it in your sleeve]
  if: hit_points > 10
- prefer: [Yield, Give way, Let him go, "Salute him, and retire"]
  if: hit_points <= 10 and hit_points < full_hit_points
- avoid: [Take the seed corn, Cut the horse lines, Take the manors, Strike your guest, Lift a lid, Leave him a note]
- prefer: Snatch
  if: knight in [piers, odo] and hit_points > 16
- avoid: [Something else, Attend to your plate, Swing wildly, dismount, wheel away, "Whistle, and strike", Aim for the helm, Snatch]

# Passions: only those that are safe to fail, and only when the bonus can be put to use.
- avoid: to fail is melancholy
- avoid: Call on
  if: here in [the_countess, at_bay, the_joust, the_tapestry]
- prefer: Call on
- prefer: Hunting (
  if: inspiration > 0 and inspired_ability == nothing and rating(hunting) >= 11 and here != the_drawing
- prefer: [Chirurgery (, Charge (, Merciful (]
  if: inspiration > 0 and inspired_ability == nothing

- prefer: [Take the bench, Give her the purse, Let him do the drinking, Keep him for, "Sit up, and face", Put a log on]
- prefer: [Tell her that you came, Put down your weapon, Help him up, Say that you were beaten, Want nothing]
- prefer: [Get the rope, Hello, he is relieved, Pay your respects, Listen to the Marshal, Look at the family, do no more harm]
- prefer: [Run three courses, Wear hunting leathers, Let Wat bind, Stay, call him by his name, Aymer, Cut out the iron]
- prefer: [Ask for a word, may have a fence, Get up and speak, Lay it on the table, Go in and be given]
  if: here != martinmas
- prefer: Ask for a word
- prefer: Lie up
  if: today < 7

# A foe's weak point is worth an even chance.
- {prefer: "Move:", chance: 50%}
- avoid: "Move:"

# Otherwise the best odds on offer.
- {prefer: "*", chance: 85%}
- {prefer: "*", chance: 70%}
- {prefer: "*", chance: 55%}
- {prefer: "*", chance: 40%}
- {prefer: "*", chance: 20%}
- prefer: [Charge with, Dispute it, Put on your mail]
- prefer: [Fight it out, great axe, Fight on, Strike with your sword, Strike with your mace]
