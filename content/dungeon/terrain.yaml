# Terrain. Each kind reacts with others, and with rock, noise or light.
# The rules give the triggers blow, step, noise, flame and fire. This file adds water and collapse.
effects:
  burn: { terrain: fire }
  ignite: { terrain: gas-blast }
  cave-in: { terrain: cave-in }
  drop-the-roof: { touch: collapse, blast: 1 }

terrain:
  # Rock
  cracked-roof:
    glyph: "'"
    colour: orange
    look: cracks
    layer: roof
    together: true
    toughness: 4
    on: { collapse: cave-in, noise: cave-in, blow: cave-in }
    site: passage
    size: 4+1d3
    with: prop
    text: It has been meaning to come down for years.
  prop:
    name: timber prop
    glyph: †
    colour: brown
    on: { blow: drop-the-roof, fire: [burn, drop-the-roof] }
    site: passage
    text: One worm-eaten post is all that holds the roof up. A stone would do it.
  pillar:
    name: gnawed pillar
    glyph: ╥
    colour: white
    blocks: [steps, sight]
    toughness: 2
    on: { blow: { terrain: cave-in, blast: 2 } }
    text: It holds up everything within two paces, and there is not much of it left.
  cave-in:
    name: cave-in
    glyph: ▼
    colour: red
    look: cracks
    layer: roof
    lasts: 1
    on_end: [{ harm: 18+4d6, noise: 9 }, { terrain: rubble, chance: 70 }]
    announce: The roof groans, and grit rains down. It is about to fall!
    announce_end: The roof comes down with a roar.
  rubble:
    name: some rubble
    glyph: ;
    colour: grey
    look: stones
    blocks: [steps, sight, flow, sound]
    toughness: 4
    text: Walk into it to clear it. A tool is twice as quick.

  # Water
  water:
    name: some water
    glyph: ≈
    colour: blue
    look: liquid
    slows: true
    gives: water
    spreads: 4
    on_enter: { ends: burning, noise: 5 }
    size: 7+2d5
    announce: Water gushes out across the floor.
    text: Knee deep, and impossible to cross quietly. Fire stops at its edge.
  seep:
    name: weeping wall
    glyph: ¡
    colour: blue
    on: { blow: { terrain: water } }
    toughness: 2
    site: rock
    text: There is a good deal of water behind it.

  # Gas
  gas:
    name: some firedamp
    glyph: °
    colour: green
    look: cloud
    layer: air
    together: true
    on: { flame: ignite, fire: ignite }
    spreads: 4
    lasts: 25+2d6
    site: passage
    size: 9+2d6
    announce: Firedamp hisses out, and spreads.
    text: Safe to breathe, and to walk through in the dark.
  blower:
    name: hissing wall
    glyph: ¿
    colour: green
    on: { blow: { terrain: gas } }
    toughness: 2
    site: rock
    text: A pocket of firedamp lies just behind it.
  gas-blast:
    name: firedamp blast
    glyph: ☼
    colour: yellow
    look: flame
    layer: air
    glows: true
    lasts: 1
    on_end: [{ harm: 10+3d6, noise: 12, touch: fire }, { dig: 1, chance: 25 }, { terrain: smoke, chance: 30 }]
    announce: A blue flame runs through the firedamp. It is about to go up!
    announce_end: The firedamp explodes.

  # Fire, and what feeds it
  fire:
    glyph: ▲
    colour: orange
    look: flame
    glows: true
    feared: true
    gives: fire
    lasts: 4+1d4
    on: { water: { terrain: smoke } }
    on_enter: { condition: burning, turns: 3 }
    each_turn: { harm: 2d4 }
    on_end: { terrain: smoke, chance: 40 }
    announce: Flames leap up.
  smoke:
    name: some smoke
    glyph: §
    colour: grey
    look: cloud
    layer: air
    blocks: sight
    spreads: 1
    lasts: 3+1d4
    text: What hunts by eye will lose you in it.
  cask:
    glyph: Θ
    colour: brown
    blocks: steps
    on: { blow: { terrain: spirit, noise: 5 }, fire: [{ terrain: fire, blast: 1 }, { noise: 8 }] }
    text: The abbey's brandy, and far too strong to drink.
  spirit:
    name: some spilt brandy
    glyph: ÷
    colour: brown
    look: liquid
    spreads: 2
    together: true
    on: { fire: burn }
    size: 4+1d4
    announce: Brandy runs everywhere.
  brazier:
    glyph: Ω
    colour: red
    blocks: steps
    glows: true
    gives: flame
    on: { blow: { terrain: fire, blast: 1, touch: fire }, water: { terrain: smoke } }
    text: Somebody still feeds it. It stands on three legs, one of them short.
  fungus:
    name: some glowing fungus
    glyph: ♣
    colour: cyan
    glows: true
    on: { fire: burn }
    size: 8+2d6
    text: Dry as tinder.
  cobweb:
    name: web
    glyph: ¤
    colour: white
    on: { step: { condition: snared, turns: 2 }, fire: burn, blow: [] }
    size: 1d3
    text: Whatever it holds takes double from every blow.

  # What people left
  door:
    glyph: ∩
    colour: brown
    blocks: [sight, flow, sound, beasts]
    toughness: 6
    on: { fire: burn, blow: [] }
    site: doorway
    text: It swings shut behind you. Beasts have never understood it.
  bell-wire:
    glyph: ¬
    colour: yellow
    on: { step: { noise: 16 }, blow: { noise: 16 } }
    text: It rings for whoever trips it, or for a stone. Everything within earshot will come to look.
  cage:
    name: dog cage
    glyph: ╬
    colour: cyan
    blocks: steps
    toughness: 3
    on: { blow: { summon: pit-dog, tame: true } }
    text: Something inside is wagging its tail.
