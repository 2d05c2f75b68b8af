# Terrain. Each kind reacts with others, and with rock, noise or light.
# The rules give the triggers blow, step, noise, flame and fire. This file adds water and collapse.
effects:
  burn: { terrain: fire }
  ignite: { terrain: gas-blast }
  cave-in: { terrain: cave-in }
  blow-up: { terrain: powder-blast, blast: 2, touch: fire }
  blue-puff: { terrain: drowse, blast: 2 }
  purple-puff: { terrain: madness, blast: 2 }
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
  dripstone:
    name: some loose dripstone
    glyph: ∇
    colour: white
    look: cracks
    layer: roof
    together: true
    on: { blow: cave-in, noise: cave-in }
    size: 5+1d4
    text: Stone daggers, hanging by very little. A pebble would do it, or a loud word.
  shaft:
    name: open shaft
    glyph: Ø
    colour: red
    feared: true
    on_enter: { harm: 10+4d6, condition: stunned, turns: 1 }
    size: 1+1d2
    text: It is a long climb back up. Only the mindless walk in, but anything can be pushed.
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
  moss:
    name: some deep moss
    glyph: ω
    colour: green
    blocks: sound
    on: { fire: burn }
    size: 10+2d6
    text: It drinks sound. A fight here is nobody's business but your own.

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

  tallow:
    extends: spirit
    name: some spilt tallow
    colour: yellow
    announce: Hot tallow spatters the floor.
    spreads: 1
    size: 8+2d4
    text: It will burn, all at once.
  keg:
    name: powder keg
    glyph: Φ
    colour: red
    blocks: steps
    on: { blow: blow-up, fire: blow-up }
    text: It has been sweating for four hundred years. A knock would be enough.
  powder-blast:
    extends: gas-blast
    name: powder blast
    colour: red
    on_end: [{ harm: 16+4d6, noise: 12, touch: fire }, { terrain: smoke, chance: 20 }]
    announce: The powder fizzes. It is about to go up!
    announce_end: The powder explodes.
  lime-sack:
    name: sack of quicklime
    glyph: δ
    colour: white
    blocks: steps
    on: { blow: { terrain: lime }, water: { terrain: lime } }
    text: The seams have rotted.
  lime:
    name: some lime dust
    glyph: ¨
    colour: white
    look: cloud
    layer: air
    feared: true
    spreads: 2
    lasts: 4
    each_turn: { harm: 3d5, condition: dazzled, turns: 2 }
    announce: Quicklime billows out.

  # What grows
  nodcap:
    glyph: τ
    colour: blue
    on: { blow: blue-puff, step: blue-puff, fire: burn }
    text: A fat blue toadstool, tight with spores.
  drowse:
    name: some blue spores
    glyph: ∴
    colour: blue
    look: cloud
    layer: air
    lasts: 2
    each_turn: { sleep: true, condition: slowed, turns: 4 }
    announce: Blue spores drift out.
  madcap:
    glyph: ¥
    colour: magenta
    on: { blow: purple-puff, step: purple-puff, fire: burn }
    text: Whatever breathes its spores cannot tell friend from foe.
  madness:
    extends: drowse
    name: some purple spores
    colour: magenta
    each_turn: { side: wild, condition: confused, turns: 2 }
    announce: Purple spores drift out.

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
  bear-cage:
    extends: cage
    name: bear cage
    colour: red
    toughness: 1
    on: { blow: { summon: bear } }
    text: The latch is a bent nail. Whatever is nearest when it goes will be sorry.
  bones:
    name: some dry bones
    glyph: ∞
    colour: white
    on_enter: { noise: 7 }
    on: { fire: burn }
    size: 4+2d3
    text: They crack underfoot like pistol shots.
  bell:
    name: hanging bell
    glyph: ∆
    colour: yellow
    blocks: steps
    on: { blow: [{ harm: 2d6, condition: stunned, turns: 4, blast: 2, noise: 14 }, { terrain: swinging-bell }] }
    text: Stand well back, and ring it with a stone.
  swinging-bell:
    glyph: ∆
    colour: grey
    lasts: 15
    on_end: { terrain: bell }
    announce: The bell booms.
    text: It cannot be rung again until it has settled.
  treadle:
    name: spike treadle
    glyph: ‡
    colour: red
    on: { step: [{ harm: 8+4d6 }, { terrain: sprung-treadle }] }
    size: 1d2
    text: Plain to see. The garrison stopped looking where it was going long ago.
  sprung-treadle:
    glyph: ‡
    colour: grey
    lasts: 4
    on_end: { terrain: treadle }
    text: It is winding itself up again.
  snare:
    glyph: ∂
    colour: green
    hidden: true
    on: { step: { harm: 3d6, condition: snared, turns: 2 }, fire: [], blow: [] }
    text: Brass wire, and a peg. Whatever it holds takes double from every blow.
  iron-door:
    glyph: Π
    colour: cyan
    blocks: [steps, flow]
    opens_if: { carrying: iron-key }
    text: Bars as thick as your wrist. The walls were not built with the same care.
