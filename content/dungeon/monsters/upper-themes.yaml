# The monsters of the themes that start at level 3. Each is drawn only where themes.yaml favours it.
monsters:
  # The Old Crypt
  bone-picker:
    glyph: z
    colour: white
    verb: gnaws
    hp: 16+2d4
    damage: 1+2d5
    speed: 12
    asleep: 30
    traits: [blind, intelligent]
    immune: bones
    themed: true
    depth: 3-5
    rarity: 30
    text: It has no eyes, and no use for them. Stand still and it will go by; throw a stone and it will go and look.

  keener:
    glyph: G
    colour: white
    verb: claws
    hp: 12+2d4
    damage: 1+1d6
    asleep: 70
    traits: passing
    moves: { verb: wails for you, range: 5, every: 7, effects: { noise: 12, condition: weakened, turns: 4 } }
    themed: true
    depth: 3-5
    rarity: 20
    text: She was paid to weep at funerals, and nobody has told her to stop. Kill her before she draws breath.

  sister-silence:
    name: Sister Silence
    glyph: S
    colour: [white, blue]
    verb: hushes
    hp: 55
    damage: 1+2d6
    asleep: 60
    traits: [intelligent, passing, unique]
    on_hit: { quiet: -20 }
    rules: { when: hurt, if: { from: ambush }, damage: 150 }
    carries: [shroud, scroll-of-silence]
    themed: true
    depth: 3-5
    rarity: 10
    text: She has been collecting the quiet for years, and yours is a nice piece.

  # The Brewhouse
  lamplighter:
    glyph: l
    colour: yellow
    verb: scorches
    hp: 11+2d4
    damage: 1+1d6
    asleep: 40
    traits: intelligent
    moves:
      {
        verb: tosses a taper at your feet,
        range: 5,
        every: 3,
        if: { target: { near: [spirit, cask, gas, fungus, cobweb] } },
        effects: { touch: fire, blast: 1 },
      }
    on_death: { terrain: fire, touch: fire }
    carries: fire-pot
    themed: true
    depth: 3-4
    rarity: 25
    text: He lights whatever looks as if it would burn. Mind what you are standing next to, and what his friends are.

  mash:
    name: wandering mash
    glyph: J
    colour: brown
    verb: slops over
    hp: 22+2d4
    damage: 1+2d4
    speed: 7
    traits: mindless
    rules:
      - { when: step, effects: { terrain: spirit, chance: 15 } }
      - { when: hurt, if: { from: [fire, burning] }, damage: 300 }
    themed: true
    depth: 3-4
    rarity: 22
    text: It leaves a trail that you could get drunk on, and the trail leads back to it.

  drayman:
    glyph: H
    colour: orange
    verb: thumps
    hp: 20+2d4
    damage: 1+2d4
    asleep: 70
    traits: intelligent
    moves: { verb: heaves you aside, every: 4, effects: { push: 3 } }
    themed: true
    depth: 3-4
    rarity: 20
    text: He moves barrels for a living, and cannot see that you are any different.

  cooper:
    name: the Cooper
    glyph: C
    colour: [brown, yellow]
    verb: hammers
    hp: 50
    damage: 1+2d5
    asleep: 70
    traits: [intelligent, unique]
    moves: { verb: knocks a barrel together, range: 6, every: 12, effects: { summon: tun } }
    carries: coopers-driver
    themed: true
    depth: 3-4
    rarity: 6
    text: He makes them faster than the brothers can empty them, and lately he has been adding legs.

  # The Cisterns
  conger:
    glyph: e
    colour: blue
    verb: bites
    hp: 22+2d6
    damage: 1+2d6
    habitat: water
    immune: water
    asleep: 50
    moves:
      {
        verb: whips a coil round your ankle,
        range: 3,
        every: 5,
        if: { not: { target: { near: water } } },
        effects: { pull: 3 },
      }
    themed: true
    depth: 3-6
    rarity: 22
    text: It never leaves its pool, and it does not need to. Keep four paces off, or go in meaning it.

  boatman:
    name: water boatman
    glyph: x
    colour: cyan
    verb: jabs
    hp: 9+2d4
    damage: 1+1d6
    speed: 13
    group: 2
    immune: water
    asleep: 40
    rules: { when: hit, if: { in: water }, damage: 200 }
    themed: true
    depth: 3-6
    rarity: 25
    text: Twice the insect in the water that it is out of it. Make it come ashore.

  drowned-novice:
    glyph: z
    colour: blue
    verb: clutches
    hp: 18+2d4
    damage: 1+2d4
    speed: 8
    traits: [mindless, telepathic]
    immune: [water, burning]
    on_death: { terrain: water }
    themed: true
    depth: 3-6
    rarity: 22
    text: Sent to see how deep it was. He is mostly water now, and it all comes out at once.

  old-gudgeon:
    name: Old Gudgeon
    glyph: G
    colour: [blue, green]
    verb: engulfs
    hp: 70
    damage: 1+3d5
    habitat: water
    immune: water
    asleep: 80
    traits: unique
    moves: { verb: draws in a great breath, range: 4, every: 4, effects: { pull: 3 } }
    rules: { when: turn, if: { in: water, below: 100 }, effects: { heal: 3, chance: 30 } }
    carries: [nugget, honeycomb, waders]
    themed: true
    depth: 4-6
    rarity: 10
    text: The brothers kept him for a feast day that never came. He has swallowed some interesting things.

  # The Abbot's Menagerie
  bear:
    name: baited bear
    glyph: B
    colour: brown
    verb: mauls
    hp: 30+2d6
    damage: 1+2d7
    asleep: 100
    traits: [wild, intelligent]
    themed: true
    depth: 3-6
    rarity: 12
    text: It has a grudge against everyone. Wake it from a distance, when somebody else is nearer.

  ape:
    name: Barbary ape
    glyph: a
    colour: orange
    verb: pummels
    hp: 14+2d4
    damage: 1+1d6
    speed: 12
    asleep: 40
    traits: [intelligent, picks-up]
    moves: { verb: pelts, range: 5, every: 3, damage: 1d6, effects: { touch: blow, blast: 1 } }
    themed: true
    depth: 3-6
    rarity: 28
    text: It has watched you throw stones at things, and thinks that it has the idea.

  bearward:
    name: the Bearward
    glyph: P
    colour: [brown, red]
    verb: whips
    hp: 58
    damage: 1+2d6
    asleep: 60
    traits: [intelligent, unique]
    moves: { verb: lashes, range: 3, every: 3, damage: 2d5, effects: { pull: 2 } }
    stages: { below: 50, text: The Bearward slips the chain. The bear is not grateful., effects: { summon: bear } }
    carries: [dog-whistle, cheese]
    themed: true
    depth: 4-6
    rarity: 10
    text: He has never been bitten by anything that he was looking at.

  # Called by relics
  bedesman:
    glyph: G
    colour: green
    verb: chills
    hp: 18+2d6
    damage: 2d6
    traits: passing
    immune: [poisoned, burning]
    rarity: 0
    text: It has been prayed for, and would like to return the favour.
