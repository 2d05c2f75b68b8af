objects:
  leather-jerkin:
    type: armour
    colour: brown
    defence: 10+1d6
    value: 25
    depth: 1-3
    rarity: 0
    text: Stiff with other people's sweat.
  choir-robe: { type: armour, defence: 12, dodge: 2, rarity: 0, text: Eleven layers of starch. }
  mail-shirt:
    type: armour
    colour: grey
    defence: 26+2d6
    stealth: -8
    value: 70
    depth: 2-7
    rarity: 40
    text: It jingles.
  moleskin-coat:
    type: armour
    colour: black
    defence: 14+1d6
    dodge: 5
    stealth: 6
    value: 70
    depth: 3-8
    rarity: 25
    rules: { when: hurt, if: { walls: 5 }, damage: 80 }
    text: It slides past rock and claws alike.
  borer-shell:
    {
      type: armour,
      colour: orange,
      defence: 50+2d8,
      dodge: -8,
      immune: corroded,
      value: 110,
      depth: 5-9,
      rarity: 22,
      text: Scraped nearly clean.,
    }
  garrison-plate:
    {
      type: armour,
      colour: blue,
      defence: 75+2d10,
      speed: -1,
      stealth: -12,
      value: 160,
      depth: 8-10,
      rarity: 25,
      text: Check that it is empty first.,
    }

  felt-hood:
    type: helmet
    colour: green
    defence: 3+1d4
    stealth: 5
    value: 20
    depth: 1-4
    rarity: 0
    text: It muffles you and the world equally.
  iron-cap:
    type: helmet
    colour: grey
    defence: 8+1d6
    value: 35
    depth: 2-7
    rarity: 22
    rules: { when: hurt, if: { from: cave-in }, damage: 50 }
    text: Dented from above.
  great-helm:
    {
      type: helmet,
      colour: blue,
      defence: 22+1d8,
      hit: -8,
      immune: dazzled,
      value: 80,
      depth: 6-10,
      rarity: 25,
      text: You can see a little of what is straight ahead.,
    }

  wool-cloak:
    type: cloak
    colour: brown
    dodge: 2+1d4
    value: 25
    depth: 1-5
    rarity: 22
    name: pilgrim's cloak
    rules: { when: arrive, if: { wearing: pilgrim-badge }, effects: { heal: 20 } }
    text: It makes you look wider than you are. With the badge, it gets you a welcome everywhere.
  shroud:
    {
      type: cloak,
      dodge: 6+1d4,
      stealth: 6,
      defence: -8,
      value: 55,
      depth: 3-8,
      rarity: 20,
      text: "Hardly used, and very thin.",
    }
  lead-apron:
    type: cloak
    colour: grey
    defence: 14+1d8
    dodge: -3
    immune: [burning, lime]
    value: 70
    depth: 5-10
    rarity: 22
    text: Worn at the smelter.

  work-gloves:
    name: pair of work gloves
    type: gauntlets
    colour: brown
    hit: 3+1d5
    defence: 3
    value: 25
    depth: 1-5
    rarity: 0
    text: They improve the grip.
  knuckle-irons:
    name: pair of knuckle irons
    type: gauntlets
    colour: grey
    damage: 1d3
    hit: -4
    value: 55
    depth: 3-8
    rarity: 22
    rules: { when: slam, damage: 200 }
    text: Not standard in a monastery.
  steel-gauntlets:
    name: pair of steel gauntlets
    type: gauntlets
    colour: blue
    damage: 1d2
    defence: 10+1d6
    value: 85
    depth: 7-10
    rarity: 0
    text: The fingers still flex when nobody is looking.

  felt-slippers:
    name: pair of felt slippers
    type: boots
    colour: green
    stealth: 6
    dodge: 2
    value: 25
    depth: 1-4
    rarity: 20
    immune: bones
    text: For the night office.
  hobnails:
    name: pair of hobnails
    type: boots
    colour: grey
    defence: 6+1d6
    stealth: -6
    immune: [slowed, treadle]
    value: 40
    depth: 2-8
    rarity: 25
    text: Nothing sticks to them.
  waders:
    name: pair of waders
    type: boots
    colour: blue
    defence: 6
    immune: water
    rules: { when: hurt, if: { in: water }, damage: 60 }
    value: 50
    depth: 3-8
    rarity: 12
    text: In these, it is everything else that flounders.
  runners-sandals:
    {
      name: pair of runner's sandals,
      type: boots,
      colour: yellow,
      speed: 1,
      defence: -5,
      value: 90,
      depth: 4-10,
      rarity: 18,
      text: "Their last owner was fast, though not fast enough.",
    }

  pilgrim-badge:
    type: amulet
    colour: grey
    defence: 6+1d8
    value: 35
    depth: 1-5
    rarity: 22
    rules: { when: hurt, if: { wearing: wool-cloak }, damage: 85 }
    text: Pewter. It has been to more holy places than you.
  toadstone:
    {
      type: amulet,
      colour: green,
      immune: poisoned,
      defence: 4,
      value: 55,
      depth: 2-7,
      rarity: 18,
      text: It sweats in the presence of venom.,
    }
  listening-shell:
    {
      type: amulet,
      colour: cyan,
      grants: attuned,
      value: 80,
      depth: 3-9,
      rarity: 15,
      text: "Hold it to your ear, and you hear what is behind the wall.",
    }
  martyrs-tooth:
    {
      name: martyr's tooth,
      type: amulet,
      damage: 1d5,
      defence: -15,
      value: 90,
      depth: 5-10,
      rarity: 15,
      text: It wants you to follow its example.,
    }

  keen-ring:
    type: ring
    colour: cyan
    hit: 6+1d8
    value: 45
    depth: 1-8
    rarity: 0
    text: It tugs your hand towards the soft parts.
  eel-ring:
    type: ring
    colour: green
    dodge: 3+1d5
    value: 60
    depth: 2-10
    rarity: 0
    text: Difficult to keep hold of.
  lead-ring:
    type: ring
    colour: grey
    defence: 12+1d10
    dodge: -2
    value: 60
    depth: 3-10
    rarity: 0
    text: It makes all of you a little denser.
  ember-ring:
    {
      type: ring,
      colour: red,
      on_hit: { condition: burning, turns: 2, chance: 30 },
      stealth: -5,
      value: 100,
      depth: 5-10,
      rarity: 14,
      text: It is never quite out.,
    }
  quicksilver-ring:
    type: ring
    speed: 1
    hit: -8
    value: 110
    depth: 6-10
    rarity: 0
    text: Your hands are quicker and will not keep still.

  # A brighter light shows archers sooner, but wakes sleepers from further off and brings the hunters early.
  candle:
    type: light
    colour: yellow
    power: 4
    flame: true
    value: 10
    depth: 1-2
    rarity: 0
    text: Just enough to go by.
  horn-lantern:
    {
      type: light,
      colour: orange,
      power: 5,
      flame: true,
      value: 30,
      depth: 1-5,
      rarity: 30,
      text: A steady brown glow.,
    }
  glow-worm-jar:
    {
      type: light,
      colour: green,
      power: 5,
      stealth: 8,
      value: 60,
      depth: 4-8,
      rarity: 18,
      text: Nothing down here thinks twice about a glow-worm.,
    }
  sanctuary-lamp:
    {
      type: light,
      colour: red,
      power: 7,
      flame: true,
      hit: 8,
      value: 70,
      depth: 3-10,
      rarity: 20,
      text: "You see everything, and everything sees you.",
    }

  satchel:
    { type: container, colour: brown, power: 3, value: 40, depth: 1-6, rarity: 22, text: It smells of someone's lunch. }
  ore-basket:
    {
      type: container,
      colour: orange,
      power: 5,
      value: 80,
      depth: 4-10,
      rarity: 14,
      text: "Worn on the back, with a strap across the forehead.",
    }
