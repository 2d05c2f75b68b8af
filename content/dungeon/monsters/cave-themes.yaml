# The monsters of the themes in the caves. Each is drawn only where themes.yaml favours it.
monsters:
  # The Pale Gardens
  espalier:
    glyph: T
    colour: green
    verb: lashes
    hp: 30+2d6
    damage: 2+2d6
    habitat: fungus
    asleep: 30
    moves: { verb: throws out a runner, range: 4, every: 6, effects: { pull: 3, condition: slowed, turns: 2 } }
    rules: { when: hurt, if: { from: [fire, burning] }, damage: 300 }
    themed: true
    depth: 4-7
    rarity: 22
    text: Trained to a wall, and then to take an interest. It cannot leave its bed, and the bed burns.

  truffle-hog:
    glyph: q
    colour: magenta
    verb: gores
    hp: 24+2d6
    damage: 2+2d6
    asleep: 50
    traits: listening
    immune: [madcap, nodcap]
    on_death: purple-puff
    themed: true
    depth: 4-7
    rarity: 22
    text: It has been at the purple ones. Its last breath is worth standing back from, and worth sharing with its friends.

  # The Lead Workings
  prop-robber:
    glyph: k
    colour: brown
    verb: clouts
    hp: 20+2d6
    damage: 2+2d5
    asleep: 30
    traits: intelligent
    moves:
      - {
          verb: jerks a rope tied to the prop,
          range: 7,
          every: 4,
          if: { target: { near: cracked-roof } },
          effects: drop-the-roof,
        }
      - { verb: hurls a wedge at the roof above you, range: 5, every: 9, effects: { terrain: cave-in } }
    themed: true
    depth: 4-7
    rarity: 25
    text: Good timber is hard to come by. It waits until you are under the roof, so that you will not make a fuss.

  fireman:
    glyph: p
    colour: red
    verb: prods
    hp: 22+2d6
    damage: 2+2d5
    asleep: 30
    traits: intelligent
    immune: [burning, fire, gas-blast]
    moves:
      - {
          verb: holds out his candle,
          range: 6,
          every: 2,
          if: { target: { near: gas } },
          effects: { touch: fire, blast: 1 },
        }
      - { verb: unstops a bladder of gas, range: 4, every: 12, effects: { terrain: gas } }
    themed: true
    depth: 4-7
    rarity: 20
    text: Wrapped in wet sacking, with a candle on a pole. His job is to find the gas before you do.

  # The Great Gall
  gall-midge:
    glyph: y
    colour: green
    verb: nips
    hp: 10+2d4
    damage: 2+2d4
    speed: 13
    group: 2
    asleep: 50
    traits: erratic
    on_death: { terrain: gas }
    themed: true
    depth: 5-7
    rarity: 28
    text: A bag of firedamp with wings. Kill it in the dark, or a long way from your candle.

  # The Weaving Sheds
  spinner:
    glyph: s
    colour: grey
    verb: bites
    hp: 16+2d4
    damage: 2+2d5
    speed: 13
    asleep: 50
    traits: erratic
    immune: [cobweb, snared]
    rules:
      - { when: sidestep, effects: { condition: slowed, turns: 2 } }
      - { when: step, effects: { terrain: cobweb, chance: 8 } }
    themed: true
    depth: 4-7
    rarity: 28
    text: It circles you, paying out thread. Look before you follow it.

  trapdoor:
    name: trapdoor spider
    glyph: S
    colour: brown
    verb: fangs
    hp: 26+2d6
    damage: 2+2d6
    asleep: 20
    traits: [blind, tunnelling]
    immune: [cobweb, snared]
    rules: { when: approach, strikes: true }
    themed: true
    depth: 4-7
    rarity: 20
    text: It knows you only by your tread, and its first bite is the one that it has been saving.

  dowager:
    name: the Dowager
    glyph: S
    colour: [white, magenta]
    verb: bites
    hp: 85
    damage: 2+2d7
    asleep: 80
    traits: [intelligent, unique]
    immune: [cobweb, snared, poisoned]
    moves: { verb: flings a net round you, range: 5, every: 9, effects: { terrain: cobweb, blast: 1 } }
    rules: { when: hurt, if: { from: [fire, burning] }, damage: 200 }
    carries: distaff
    themed: true
    depth: 5-7
    rarity: 8
    text: She has been through a number of husbands, and kept the wrappings.

  # The Whispering Galleries
  shrieker:
    glyph: b
    colour: white
    verb: rakes
    hp: 16+2d4
    damage: 2+2d5
    speed: 14
    dodge: 10
    asleep: 70
    traits: [listening, erratic]
    moves: { verb: shrieks at you, range: 5, every: 8, effects: { noise: 9 } }
    themed: true
    depth: 5-8
    rarity: 25
    text: It finds you by screaming. Look up before it does.

  olm:
    name: great olm
    glyph: o
    colour: magenta
    verb: gums
    hp: 40+2d6
    damage: 2+2d7
    asleep: 40
    traits: [blind, intelligent]
    immune: water
    moves: { verb: flops on, range: 4, every: 3, damage: 14+2d8, area: cross }
    themed: true
    depth: 5-8
    rarity: 25
    text: It throws itself on the last thing that it heard. That need not be you.

  cave-lion:
    glyph: f
    colour: yellow
    verb: savages
    hp: 48+2d6
    damage: 2+3d6
    speed: 12
    asleep: 100
    traits: [wild, intelligent]
    rules: { when: kill, effects: { heal: 8 } }
    themed: true
    depth: 5-8
    rarity: 10
    text: It eats whatever else lives here, nearest first.
