# Every area shuts or changes a way out with the hour, and with the alert. No check falls due in these.

- name: "gatehouse: day, normal"
  at: gatehouse
  set: {hour: day, alert: normal, since_check: -1}
  expect: {offered: Leave by the bridge}

- name: "gatehouse: night, normal"
  at: gatehouse
  set: {hour: night, alert: normal, since_check: -1}
  expect: {not_offered: Leave by the bridge}

- name: "gatehouse: day, alarmed"
  at: gatehouse
  set: {hour: day, alert: alarmed, since_check: -1}
  expect: {not_offered: Leave by the bridge}

- name: "bailey: day, normal"
  at: bailey
  set: {hour: day, alert: normal, since_check: -1}
  expect: {offered: Go through the middle gate}

- name: "bailey: night, normal"
  at: bailey
  set: {hour: night, alert: normal, since_check: -1}
  expect: {not_offered: Go through the middle gate}

- name: "bailey: day, alarmed"
  at: bailey
  set: {hour: day, alert: alarmed, since_check: -1}
  expect: {not_offered: Go through the middle gate}

- name: "stables: night, normal"
  at: stables
  set: {hour: night, alert: normal, since_check: -1}
  expect: {offered: Go through the loft}

- name: "stables: day, normal"
  at: stables
  set: {hour: day, alert: normal, since_check: -1}
  expect: {not_offered: Go through the loft}

- name: "stables: night, alarmed"
  at: stables
  set: {hour: night, alert: alarmed, since_check: -1}
  expect: {not_offered: Go through the loft}

- name: "smithy: night, normal"
  at: smithy
  set: {hour: night, alert: normal, since_check: -1}
  expect: {offered: Squeeze through the hatch}

- name: "smithy: dawn, normal"
  at: smithy
  set: {hour: dawn, alert: normal, since_check: -1}
  expect: {not_offered: Squeeze through the hatch}

- name: "smithy: night, alarmed"
  at: smithy
  set: {hour: night, alert: alarmed, since_check: -1}
  expect: {not_offered: Squeeze through the hatch}

- name: "wall_walk: dusk, normal"
  at: wall_walk
  set: {hour: dusk, alert: normal, since_check: -1}
  expect: {offered: Go through the loft}

- name: "wall_walk: day, normal"
  at: wall_walk
  set: {hour: day, alert: normal, since_check: -1}
  expect: {not_offered: Go through the loft}

- name: "wall_walk: dusk, alarmed"
  at: wall_walk
  set: {hour: dusk, alert: alarmed, since_check: -1}
  expect: {not_offered: Go through the loft}

- name: "well_court: evening, normal"
  at: well_court
  set: {hour: evening, alert: normal, since_check: -1}
  expect: {offered: Go through the inner gate}

- name: "well_court: night, normal"
  at: well_court
  set: {hour: night, alert: normal, since_check: -1}
  expect: {not_offered: Go through the inner gate}

- name: "well_court: evening, alarmed"
  at: well_court
  set: {hour: evening, alert: alarmed, since_check: -1}
  expect: {not_offered: Go through the inner gate}

- name: "wash_house: evening, normal"
  at: wash_house
  set: {hour: evening, alert: normal, since_check: -1}
  expect: {offered: Squeeze through the hatch}

- name: "wash_house: day, normal"
  at: wash_house
  set: {hour: day, alert: normal, since_check: -1}
  expect: {not_offered: Squeeze through the hatch}

- name: "wash_house: evening, alarmed"
  at: wash_house
  set: {hour: evening, alert: alarmed, since_check: -1}
  expect: {not_offered: Squeeze through the hatch}

- name: "kitchens: day, normal"
  at: kitchens
  set: {hour: day, alert: normal, since_check: -1}
  expect: {offered: Take the passage}

- name: "kitchens: night, normal"
  at: kitchens
  set: {hour: night, alert: normal, since_check: -1}
  expect: {not_offered: Take the passage}

- name: "kitchens: day, wary"
  at: kitchens
  set: {hour: day, alert: wary, since_check: -1}
  expect: {not_offered: Take the passage}

- name: "cellars: day, normal"
  at: cellars
  set: {hour: day, alert: normal, since_check: -1}
  expect: {offered: Climb the chute}

- name: "cellars: dusk, normal"
  at: cellars
  set: {hour: dusk, alert: normal, since_check: -1}
  expect: {not_offered: Climb the chute}

- name: "cellars: day, wary"
  at: cellars
  set: {hour: day, alert: wary, since_check: -1}
  expect: {not_offered: Climb the chute}

- name: "chapel: dawn, normal"
  at: chapel
  set: {hour: dawn, alert: normal, since_check: -1}
  expect: {offered: Creep past the pews}

- name: "chapel: day, normal"
  at: chapel
  set: {hour: day, alert: normal, since_check: -1}
  expect: {not_offered: Creep past the pews}

- name: "chapel: dawn, alarmed"
  at: chapel
  set: {hour: dawn, alert: alarmed, since_check: -1}
  expect: {not_offered: Creep past the pews}

- name: "scaffold: night, normal"
  at: scaffold
  set: {hour: night, alert: normal, since_check: -1}
  expect: {offered: Go out along the crane}

- name: "scaffold: day, normal"
  at: scaffold
  set: {hour: day, alert: normal, since_check: -1}
  expect: {not_offered: Go out along the crane}

- name: "scaffold: night, alarmed"
  at: scaffold
  set: {hour: night, alert: alarmed, since_check: -1}
  expect: {not_offered: Go out along the crane}

- name: "great_hall: dusk, normal"
  at: great_hall
  set: {hour: dusk, alert: normal, since_check: -1}
  expect: {offered: Take the passage}

- name: "great_hall: night, normal"
  at: great_hall
  set: {hour: night, alert: normal, since_check: -1}
  expect: {not_offered: Take the passage}

- name: "great_hall: dusk, wary"
  at: great_hall
  set: {hour: dusk, alert: wary, since_check: -1}
  expect: {not_offered: Take the passage}

- name: "counting_room: night, normal"
  at: counting_room
  set: {hour: night, alert: normal, since_check: -1}
  expect: {offered: Drop from the window}

- name: "counting_room: day, normal"
  at: counting_room
  set: {hour: day, alert: normal, since_check: -1}
  expect: {not_offered: Drop from the window}

- name: "counting_room: night, wary"
  at: counting_room
  set: {hour: night, alert: wary, since_check: -1}
  expect: {not_offered: Drop from the window}

- name: "garden: dusk, normal"
  at: garden
  set: {hour: dusk, alert: normal, since_check: -1, dog_fed: true}
  expect: {offered: Go through the inner gate}

- name: "garden: night, normal"
  at: garden
  set: {hour: night, alert: normal, since_check: -1, dog_fed: true}
  expect: {not_offered: Go through the inner gate}

- name: "garden: dusk, alarmed"
  at: garden
  set: {hour: dusk, alert: alarmed, since_check: -1, dog_fed: true}
  expect: {not_offered: Go through the inner gate}

- name: "postern: day, normal"
  at: postern
  set: {hour: day, alert: normal, since_check: -1}
  expect: {offered: Follow the gardener's tunnel}

- name: "postern: dusk, normal"
  at: postern
  set: {hour: dusk, alert: normal, since_check: -1}
  expect: {not_offered: Follow the gardener's tunnel}

- name: "postern: day, wary"
  at: postern
  set: {hour: day, alert: wary, since_check: -1}
  expect: {not_offered: Follow the gardener's tunnel}

- name: "dungeon: night, normal"
  at: dungeon
  set: {hour: night, alert: normal, since_check: -1}
  expect: {offered: Wriggle out}

- name: "dungeon: dawn, normal"
  at: dungeon
  set: {hour: dawn, alert: normal, since_check: -1}
  expect: {not_offered: Wriggle out}

- name: "dungeon: night, wary"
  at: dungeon
  set: {hour: night, alert: wary, since_check: -1}
  expect: {not_offered: Wriggle out}

- name: "solar: evening, normal"
  at: solar
  set: {hour: evening, alert: normal, since_check: -1}
  expect: {offered: Take the servants' stair}

- name: "solar: night, normal"
  at: solar
  set: {hour: night, alert: normal, since_check: -1}
  expect: {not_offered: Take the servants' stair}

- name: "solar: evening, wary"
  at: solar
  set: {hour: evening, alert: wary, since_check: -1}
  expect: {not_offered: Take the servants' stair}

- name: "muniment_room: night, normal"
  at: muniment_room
  set: {hour: night, alert: normal, since_check: -1}
  expect: {offered: Go up through the trap}

- name: "muniment_room: day, normal"
  at: muniment_room
  set: {hour: day, alert: normal, since_check: -1}
  expect: {not_offered: Go up through the trap}

- name: "muniment_room: night, alarmed"
  at: muniment_room
  set: {hour: night, alert: alarmed, since_check: -1}
  expect: {not_offered: Go up through the trap}

- name: "keep_roof: dusk, normal"
  at: keep_roof
  set: {hour: dusk, alert: normal, since_check: -1}
  expect: {offered: Go down the crane}

- name: "keep_roof: dawn, normal"
  at: keep_roof
  set: {hour: dawn, alert: normal, since_check: -1}
  expect: {not_offered: Go down the crane}

- name: "keep_roof: dusk, alarmed"
  at: keep_roof
  set: {hour: dusk, alert: alarmed, since_check: -1}
  expect: {not_offered: Go down the crane}

- name: "barracks: night, normal"
  at: barracks
  set: {hour: night, alert: normal, since_check: -1}
  expect: {not_offered: Take the stair}

- name: "barracks: day, normal"
  at: barracks
  set: {hour: day, alert: normal, since_check: -1}
  expect: {offered: Take the stair}

- name: "barracks: night, alarmed"
  at: barracks
  set: {hour: night, alert: alarmed, since_check: -1}
  expect: {offered: Take the stair}

- name: "keep_stair: day, normal"
  at: keep_stair
  set: {hour: day, alert: normal, since_check: -1}
  expect: {not_offered: great hall (locked)}

- name: "keep_stair: night, normal"
  at: keep_stair
  set: {hour: night, alert: normal, since_check: -1}
  expect: {offered: great hall (locked)}

- name: "keep_stair: day, wary"
  at: keep_stair
  set: {hour: day, alert: wary, since_check: -1}
  expect: {offered: great hall (locked)}

- name: "lodge: night, normal"
  at: lodge
  set: {hour: night, alert: normal, since_check: -1}
  expect: {not_offered: (guarded)}

- name: "lodge: day, normal"
  at: lodge
  set: {hour: day, alert: normal, since_check: -1}
  expect: {offered: (guarded)}

- name: "lodge: night, wary"
  at: lodge
  set: {hour: night, alert: wary, since_check: -1}
  expect: {offered: (guarded)}
