# A kind and careful knight in the first tale. For the basic game, see strategy-strict.yaml and strategy-gentle.yaml.
- prefer: "Kneel, and be made"
- prefer: [Creep round, Ask the bird how, Ask for the widow, Have the Ousel read, Follow the Ousel, Kneel*pray for him,
    Ask him why, Ask him who, young knights' tournament, Keep vigil, Help in the kitchens, Ask Sir Bedivere]
- prefer: [Joust with him, Joust with Young Rainald, Mend the wheel, Hear about, Carry it back, Greet the girl,
    Take up the adventure, Fight him for the bridge, Put the girl, Get the tree, Leave him some bread,
    Fight on, Take the valley, Swear to spare, beautiful light,
    nothing so old, Become her knight, Blow the horn, Open the door, here before, cage no birds, Go in out, Say your Paternoster,
    not yours to leave, Tighten your belt, Carry him to, Tell him the truth, whatever is true, as it happened, Close the book]

- prefer: Go round by Sarum
  if: turn + 2 <= last_day
- prefer: Send word that you will

- avoid: [Strike off, Keep your advantage, Some other fate, Go back on, Refuse your help]
- prefer: [Call to your dwarf, Give up your advantage, Take his, Have him ride, Ask for a dwarf]
- prefer: [Stand and fight, Greet, Let him ask it alone, Offer to say]
