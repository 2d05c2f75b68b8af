# Each has a price. Those of rarity 0 are carried by uniques.
objects:
  sextons-spade:
    name: the Sexton's Spade
    type: weapon
    artifact: true
    colour: white
    two_handed: true
    damage: 4+2d8
    dig: 255
    on_hit: { condition: slowed, turns: 3, chance: 30 }
    value: 200
    rarity: 0
    text: It goes through any rock in one stroke, and always makes a hole about your size.

  auger-tooth:
    name: Auger's Tooth
    type: weapon
    artifact: true
    colour: orange
    damage: 4+2d7
    dig: 170
    stealth: -15
    on_hit: { condition: corroded, turns: 5 }
    value: 220
    rarity: 0
    text: It is still turning, with a whine that carries.

  mildew-shawl:
    name: Mother Mildew's Shawl
    type: cloak
    artifact: true
    colour: green
    dodge: 8
    hit: -5
    immune: poisoned
    on_hit: { condition: poisoned, turns: 6 }
    value: 200
    rarity: 0
    text: Try not to breathe in.

  castellans-plate:
    name: the Castellan's Plate
    type: armour
    artifact: true
    colour: blue
    defence: 95
    dodge: -10
    stealth: -20
    immune: stunned
    value: 300
    rarity: 0
    text: It was never meant to come off.

  vesper:
    name: Vesper
    type: weapon
    artifact: true
    colour: yellow
    two_handed: true
    damage: 4d8
    on_hit: [{ noise: 5 }, { condition: stunned, turns: 1, chance: 25 }]
    value: 260
    depth: 5-10
    rarity: 6
    text: The clapper of the great bell. Whatever it strikes rings, and the whole level hears.

  leech:
    name: the Barber's Friend
    type: weapon
    artifact: true
    colour: red
    damage: 2+2d5
    defence: -15
    on_hit: { heal: 2 }
    value: 260
    depth: 4-9
    rarity: 6
    text: A bleeding knife. It has firm views on who should have the blood.

  hair-shirt:
    name: the Founder's Hair Shirt
    type: armour
    artifact: true
    colour: brown
    damage: 1d8
    hit: 10
    speed: 1
    defence: -10
    value: 220
    depth: 3-9
    rarity: 6
    text: It stops nothing, but you will be in no mood to stand about.

  noon:
    name: Noon
    type: light
    artifact: true
    colour: yellow
    power: 12
    hit: 15
    on_hit: { condition: dazzled, turns: 3, chance: 35 }
    value: 240
    depth: 3-10
    rarity: 6
    text: One summer midday, kept in a jar. Nothing sleeps through it.

  anchorites-ring:
    name: the Anchorite's Ring
    type: ring
    artifact: true
    colour: grey
    defence: 50
    speed: -2
    grants: attuned
    value: 200
    depth: 2-9
    rarity: 6
    text: She was walled up for sixty years, and knew everything that went on.
