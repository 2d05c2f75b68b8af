# Levels 8-10. The rock is too hard to matter to diggers, so the garrison fights in ranks, and its dead ignore the walls.
monsters:
  pikeman:
    name: hollow pikeman
    glyph: P
    colour: grey
    verb: butts
    hp: 28+2d6
    damage: 2+2d6
    group: 2
    asleep: 50
    traits: [intelligent, mindless]
    moves: { verb: spears, range: 2, every: 1, damage: 3d5 }
    immune: poisoned
    depth: 8-10
    rarity: 25
    text: Armour with nobody in it. It can reach you over its neighbour's shoulder, and is clumsy up close.

  arbalist:
    glyph: a
    colour: cyan
    verb: cuffs
    hp: 30+2d6
    damage: 5+2d5
    asleep: 40
    traits: [intelligent, mindless]
    moves: { verb: skewers, range: 10, every: 4, damage: 13+3d8, area: line }
    depth: 8-10
    rarity: 35
    text: It takes careful aim down the long corridors, where there is nowhere to step aside.

  shield-bearer:
    glyph: H
    colour: blue
    verb: rams
    hp: 36+2d8
    damage: 5+2d7
    defence: 100
    asleep: 50
    traits: [intelligent, mindless]
    on_hit: { push: 2, chance: 35 }
    depth: 8-10
    rarity: 30
    rules: { when: hurt, if: { from: slam }, damage: 25 }
    immune: stunned
    text: Mostly door. Do not fight it with a wall at your back.

  wall-walker:
    glyph: G
    colour: magenta
    verb: rakes
    hp: 32+2d8
    damage: 5+3d7
    dodge: 10
    asleep: 50
    traits: [intelligent, telepathic, passing]
    on_hit: { condition: dazzled, turns: 2, chance: 40 }
    immune: [poisoned, stunned]
    depth: 8-10
    rarity: 30
    text: A sentry who was built into the wall, and has kept to its round. It cannot be shaken off, and it is hard to hit with plaster in your eyes.

  bellringer:
    glyph: R
    colour: yellow
    verb: swats
    hp: 34+2d6
    damage: 5+2d6
    asleep: 50
    traits: intelligent
    moves: { verb: rings the alarm, range: 8, every: 9, effects: { noise: 25, summon: war-dog } }
    depth: 8-10
    rarity: 20
    immune: stunned
    text: It has waited four hundred years for something to report.

  war-dog:
    name: iron war dog
    glyph: d
    colour: orange
    verb: savages
    hp: 20+2d6
    damage: 5+2d6
    speed: 15
    group: 2
    asleep: 70
    traits: [intelligent, listening, mindless]
    depth: 9-10
    rarity: 20
    text: Wound up once, and never let down. Wake one and you have woken the kennel.

  caryatid:
    glyph: C
    colour: white
    verb: slaps
    hp: 66+2d10
    damage: 5+3d6
    speed: 7
    defence: 30
    asleep: 100
    moves: { verb: flattens, every: 3, damage: 18+3d8, area: ring, effects: { condition: stunned, turns: 1 } }
    immune: [poisoned, burning, afraid, stunned]
    carries: nugget
    traits: mindless
    depth: 9-10
    rarity: 25
    text: She has put the ceiling down for a moment. Step back when she raises her arms.

  oil-pourer:
    glyph: o
    colour: red
    verb: ladles
    hp: 34+2d6
    damage: 5+2d6
    asleep: 40
    traits: [intelligent, destroys]
    moves:
      {
        verb: drenches,
        range: 5,
        every: 4,
        damage: 3d6,
        area: cross,
        effects: { condition: burning, turns: 3, terrain: fire },
      }
    immune: [burning, fire]
    depth: 8-10
    rarity: 25
    text: The pot has been on the boil since the siege. Only a diagonal step gets you clear.

  chaplain:
    name: grey chaplain
    glyph: h
    colour: grey
    verb: smites
    hp: 40+2d6
    damage: 5+2d8
    asleep: 40
    traits: intelligent
    moves:
      - { verb: reads out your sins, range: 6, every: 10, effects: { condition: weakened, turns: 8 } }
      - { verb: prays, range: 1, every: 5, effects: { heal: 15, cure: true } }
    depth: 8-10
    rarity: 25
    text: He prays for himself, and is heard. Hit him hard, or not at all.

  petard:
    glyph: u
    colour: [red, yellow]
    verb: bumps
    hp: 20+2d4
    damage: 1d4
    speed: 12
    asleep: 60
    traits: [listening, tunnelling]
    moves:
      verb: fizzes
      every: 2
      effects: [{ harm: 4d8, blast: 1, dig: 2, noise: 15, touch: [blow, fire] }, { harm: 100, self: true }]
    depth: 8-10
    rarity: 20
    text: A bell full of powder, on legs. It goes off as soon as it reaches you, so do not let it.

  mirror-knight:
    glyph: K
    colour: [white, cyan]
    verb: cuts
    hp: 46+2d8
    damage: 5+3d7
    hit: 10
    asleep: 50
    traits: intelligent
    on_hurt: { harm: 1d5 }
    depth: 9-10
    rarity: 25
    text: Each wound that you give it, you feel. A few great blows cost less than many small ones.

  castellan:
    name: the Castellan
    glyph: L
    colour: [blue, white]
    verb: hews
    hp: 150
    damage: 5+4d6
    defence: 30
    asleep: 70
    traits: [intelligent, unique]
    moves: { verb: scythes, every: 4, damage: 20+3d8, area: ring, effects: { push: 2 } }
    stages: { below: 50, text: The Castellan calls out the guard., effects: { summon: pikeman, count: 2 } }
    immune: [afraid, stunned]
    carries: [castellans-plate, great-tonic]
    depth: 9
    rarity: 10
    text: Her orders were that nothing should pass in either direction. Nobody has come to change them.

  pursuivant:
    glyph: V
    colour: red
    verb: lashes
    hp: 60+2d8
    damage: 4d8
    speed: 10
    traits: [intelligent, telepathic, passing]
    immune: afraid
    rarity: 0
    text: A hunter that makes no sound, for it has no need to dig. There is always another behind it.
