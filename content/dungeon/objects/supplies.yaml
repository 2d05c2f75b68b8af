objects:
  stale-loaf:
    type: food
    colour: brown
    stacks: true
    use: { heal: 12 }
    value: 15
    depth: 1-3
    rarity: 70
    text: It could also be used as a tool.
  cheese:
    name: wedge of cheese
    type: food
    colour: yellow
    stacks: true
    use: { heal: 20 }
    value: 25
    depth: 3-10
    rarity: 45
    text: It has only improved.
  pale-mushroom:
    type: food
    stacks: true
    use: [{ heal: 30 }, { condition: confused, turns: 6 }]
    value: 20
    depth: 4-8
    rarity: 35
    text: Very nourishing. Eat it sitting down.
  siege-biscuit:
    type: food
    colour: grey
    stacks: true
    use: { condition: mending, turns: 16 }
    value: 35
    depth: 7-10
    rarity: 0
    text: It takes some time to go down.
  honeycomb:
    type: food
    colour: orange
    stacks: true
    use: { grow: 5 }
    value: 70
    rarity: 14
    text: From bees that have never seen a flower.

  tonic:
    type: flask
    colour: red
    stacks: true
    use: { heal: 30, cure: true }
    value: 40
    rarity: 45
    text: The infirmarian's own. It tastes of pennies.
  great-tonic:
    type: flask
    colour: magenta
    stacks: true
    use: { heal: 60, cure: true }
    value: 90
    depth: 5-10
    rarity: 14
    text: The same recipe with less water.
  abbots-reserve:
    {
      name: bottle of Abbot's Reserve,
      type: flask,
      colour: blue,
      stacks: true,
      use: [{ grow: 8 }, { condition: confused, turns: 8 }],
      value: 90,
      rarity: 10,
      text: Laid down for an occasion.,
    }
  quick-draught:
    {
      type: flask,
      colour: cyan,
      stacks: true,
      use: { condition: hasted, turns: 12 },
      value: 50,
      depth: 2-10,
      rarity: 25,
      text: It fizzes all the way to the feet.,
    }
  black-ale:
    {
      name: jug of black ale,
      type: flask,
      colour: brown,
      stacks: true,
      use: { condition: enraged, turns: 15 },
      value: 35,
      rarity: 25,
      text: Brewed for Lent. It explains a good deal of church history.,
    }
  limewater:
    {
      name: flask of limewater,
      type: flask,
      stacks: true,
      use: [{ condition: stone-skinned, turns: 15 }],
      value: 50,
      depth: 3-10,
      rarity: 22,
      text: It sets.,
    }
  blasting-pot:
    type: flask
    colour: orange
    stacks: true
    aimed: true
    use: { harm: 4d6, blast: 1, dig: 5, noise: 20, touch: [blow, fire] }
    value: 45
    rarity: 25
    text: Throw it at a crowd, or at a wall that you want to be on the other side of. Stand well back.
  fire-pot:
    type: flask
    colour: red
    stacks: true
    aimed: true
    use: { blast: 1, touch: fire, terrain: fire }
    value: 30
    rarity: 30
    text: Pitch and a slow match. Beasts will not cross it, and the dead do not know any better.
  bottled-damp:
    name: bottle of firedamp
    type: flask
    colour: green
    stacks: true
    aimed: true
    use: { terrain: gas }
    value: 30
    depth: 3+
    rarity: 14
    text: Throw it further than it spreads, and then throw something that burns.
  dog-whistle:
    type: scroll
    name: scroll of whistling
    colour: green
    stacks: true
    use: { summon: pit-dog, tame: true, noise: 6 }
    value: 50
    depth: 2+
    rarity: 10
    text: There are no words on it, and you cannot hear the tune.
  smoke-pot:
    {
      type: flask,
      colour: grey,
      stacks: true,
      use: [{ condition: confused, turns: 8, radius: 3 }, { terrain: smoke, radius: 1 }],
      value: 35,
      rarity: 20,
      text: For bees. It works on most things.,
    }

  scroll-of-survey:
    {
      type: scroll,
      stacks: true,
      use: { reveal: true },
      value: 30,
      rarity: 30,
      text: "It shows the ore and the sealed rooms too.",
    }
  scroll-of-absence:
    {
      type: scroll,
      colour: cyan,
      stacks: true,
      use: { teleport: true },
      value: 50,
      rarity: 35,
      text: A note excusing you from wherever you are.,
    }
  scroll-of-anathema:
    type: scroll
    colour: red
    stacks: true
    use: { condition: afraid, turns: 10, radius: 6 }
    value: 45
    depth: 2-10
    rarity: 0
    text: Bell and candle are not included.
  scroll-of-thunder:
    type: scroll
    colour: yellow
    stacks: true
    use: { harm: 3d8, push: 2, radius: 3, noise: 25 }
    value: 60
    depth: 3-10
    rarity: 22
    text: One word in very large letters.
  scroll-of-silence:
    {
      type: scroll,
      colour: blue,
      stacks: true,
      use: { condition: stunned, turns: 4, radius: 3 },
      value: 70,
      depth: 5-10,
      rarity: 15,
      text: The Great Silence begins now.,
    }

  wand-of-sparks:
    type: wand
    colour: yellow
    power: 3+1d3
    use: { harm: 3d5 }
    value: 50
    depth: 1-5
    rarity: 0
    text: For lighting the high candles.
  wand-of-delving:
    {
      type: wand,
      colour: brown,
      power: 2+1d3,
      use: { dig: 8, harm: 2d6, noise: 8 },
      value: 50,
      rarity: 20,
      text: "A hazel fork that does not find the way, but makes it.",
    }
  wand-of-gusts:
    {
      type: wand,
      colour: cyan,
      power: 3+1d3,
      use: { push: 5 },
      value: 50,
      depth: 2-8,
      rarity: 18,
      text: The nearer the wall is behind them the more it hurts.,
    }
  wand-of-treacle:
    type: wand
    colour: orange
    power: 2+1d3
    use: { condition: slowed, turns: 15 }
    value: 70
    depth: 3-10
    rarity: 0
    text: Sticky to the touch.
  wand-of-brimstone:
    {
      type: wand,
      colour: red,
      power: 2+1d3,
      use: { harm: 4d6, condition: burning, turns: 3, radius: 1 },
      value: 110,
      depth: 5-10,
      rarity: 22,
      text: A preacher's pointer.,
    }
  wand-of-dismissal:
    {
      type: wand,
      colour: magenta,
      power: 1+1d2,
      use: { teleport: true },
      value: 70,
      depth: 4-10,
      rarity: 12,
      text: It puts a problem off until later.,
    }

  # Each book offers two lessons, and crumbles after one.
  drill-manual:
    {
      type: book,
      colour: red,
      teaches: [strong-armed, thick-skinned],
      value: 110,
      rarity: 20,
      text: One half is on giving blows and the other on taking them.,
    }
  dancing-primer:
    {
      type: book,
      colour: magenta,
      teaches: [sure-footed, fleet],
      value: 120,
      depth: 2-10,
      rarity: 13,
      text: Confiscated from a novice.,
    }
  gamekeepers-diary:
    {
      name: gamekeeper's diary,
      type: book,
      colour: green,
      teaches: [keen-eyed, light-footed],
      value: 80,
      rarity: 15,
      text: With corrections in a poacher's hand.,
    }
  treatise-on-strata:
    {
      type: book,
      colour: brown,
      teaches: [rock-wise, attuned],
      value: 80,
      depth: 2-8,
      rarity: 10,
      text: "It teaches you to dig with your hands, or to listen with them.",
    }

  iron-key: { type: key, colour: cyan, stacks: true, rarity: 0, text: It fits any of the abbey's iron doors once. }

  purse: { type: gold, colour: yellow, value: 5+2d10, depth: 1-6, rarity: 90, text: Nobody is coming back for it. }
  pay-chest:
    { type: gold, colour: yellow, value: 25+3d10, depth: 6-10, rarity: 70, text: The garrison has not drawn its wages. }
  nugget: { type: gold, colour: yellow, value: 20+2d10, rarity: 0, text: Heavier than it looks. }
  silver-vein:
    { name: vein of silver, type: gold, buried: true, value: 20+2d10, rarity: 60, text: It needs digging out. }
  gold-vein:
    {
      name: vein of gold,
      type: gold,
      colour: yellow,
      buried: true,
      value: 40+3d10,
      depth: 4-10,
      rarity: 30,
      text: It needs digging out.,
    }
