# The monsters of the themes in the fortress. Each is drawn only where themes.yaml favours it.
monsters:
  # The Outer Ward
  trapwright:
    glyph: t
    colour: grey
    verb: jabs
    hp: 34+2d6
    damage: 5+2d7
    asleep: 40
    traits: intelligent
    immune: treadle
    moves: { verb: scatters treadles round you, range: 5, every: 12, effects: { terrain: treadle, blast: 1 } }
    themed: true
    depth: 8-9
    rarity: 22
    text: It lays them faster than the garrison can tread on them, but only just.

  hookman:
    glyph: h
    colour: orange
    verb: gaffs
    hp: 38+2d6
    damage: 5+3d6
    asleep: 50
    traits: [intelligent, mindless]
    moves: { verb: hooks, range: 4, every: 4, damage: 2d6, effects: { pull: 3 } }
    themed: true
    depth: 8-9
    rarity: 22
    text: Its job was to get besiegers off ladders. It will get you out of a corridor.

  # The Powder Stores
  powder-monkey:
    glyph: m
    colour: black
    verb: kicks
    hp: 20+2d6
    damage: 5+2d6
    speed: 14
    asleep: 50
    traits: [intelligent, erratic]
    on_death: { terrain: keg }
    themed: true
    depth: 8-9
    rarity: 22
    text: It runs powder to guns that are not there. Kill it where you would like a keg to be.

  linstock:
    glyph: i
    colour: red
    verb: brands
    hp: 32+2d6
    damage: 5+2d7
    asleep: 40
    traits: [intelligent, mindless]
    immune: [burning, fire]
    on_hit: { condition: burning, turns: 2, chance: 40 }
    moves:
      {
        verb: spits sparks,
        range: 6,
        every: 3,
        if: { target: { near: [keg, tallow, gas] } },
        effects: { touch: fire, blast: 1 },
      }
    themed: true
    depth: 8-9
    rarity: 20
    text: A slow match on a stick, with nobody holding it. It has been looking for something to do.

  master-gunner:
    name: the Master Gunner
    glyph: A
    colour: [red, grey]
    verb: rams
    hp: 120
    damage: 5+3d7
    asleep: 70
    traits: [intelligent, unique]
    moves: { verb: fires through, range: 10, every: 5, damage: 24+3d8, area: line, effects: { push: 2, touch: fire } }
    carries: [hand-gonne, lead-shot, blasting-pot]
    themed: true
    depth: 8-9
    rarity: 6
    immune: stunned
    text: Stone deaf, and indifferent to what else is in the line of fire.

  # The Lime Kilns
  salamander:
    glyph: s
    colour: [orange, red]
    verb: sears
    hp: 36+2d6
    damage: 5+2d8
    asleep: 50
    traits: intelligent
    immune: [burning, fire]
    on_hit: { terrain: fire, self: true, chance: 50 }
    rules: { when: turn, if: { in: fire }, effects: { heal: 4 } }
    themed: true
    depth: 8-9
    rarity: 22
    text: Fire is its dinner and its bed. Fight it somewhere cold.

  lime-burner:
    glyph: p
    colour: white
    verb: shovels
    hp: 34+2d6
    damage: 5+2d7
    asleep: 40
    traits: intelligent
    immune: [lime, dazzled]
    moves: { verb: flings quicklime over, range: 4, every: 8, damage: 2d6, area: spot, effects: { terrain: lime } }
    themed: true
    depth: 8-9
    rarity: 20
    text: He has not been able to see what he is throwing it at for years.

  clinker:
    glyph: K
    colour: black
    verb: batters
    hp: 60+2d8
    damage: 5+3d8
    speed: 9
    defence: 30
    asleep: 100
    traits: [wild, mindless, intelligent]
    immune: [burning, fire, poisoned]
    on_death: { terrain: rubble }
    themed: true
    depth: 8-9
    rarity: 10
    text: What was left in the bottom of the kiln, and how it feels about that.

  # The Garrison Chapel
  flagellant:
    glyph: F
    colour: red
    verb: scourges
    hp: 40+2d6
    damage: 5+2d7
    asleep: 60
    traits: intelligent
    rules: { when: hit, if: { below: 50 }, damage: 175 }
    themed: true
    depth: 8-9
    rarity: 22
    text: You are only doing what he would have done himself. Finish it quickly, or from hiding.

  thurifer:
    glyph: t
    colour: magenta
    verb: swings at
    hp: 34+2d6
    damage: 5+3d6
    asleep: 50
    traits: [intelligent, telepathic]
    rules: { when: hurt, effects: { terrain: smoke, blast: 1, self: true, chance: 50 } }
    themed: true
    depth: 8-9
    rarity: 20
    text: It walks in its own smoke, and is never quite where you left it.

  anchoress:
    name: the Anchoress
    glyph: A
    colour: [grey, yellow]
    verb: rebukes
    hp: 115
    damage: 5+3d6
    asleep: 80
    traits: [intelligent, passing, unique]
    rules: { when: hit, if: { walls: 3 }, damage: 150 }
    carries: thorn-girdle
    themed: true
    depth: 8-9
    rarity: 10
    text: Sixty years behind a wall have left her with no respect for them.
