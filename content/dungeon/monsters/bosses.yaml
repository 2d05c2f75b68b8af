# A run has one of three. Each is an examination in one part of the dungeon, and its hall holds the answers.
monsters:
  # Rock
  brood:
    name: undermite
    glyph: w
    colour: orange
    verb: nips
    hp: 14+1d6
    damage: 2d7
    speed: 12
    traits: [telepathic, tunnelling]
    on_hit: { condition: corroded, turns: 4, chance: 40 }
    rarity: 0
    text: One of the Underminer's young. It softens your armour for its mother.

  underminer:
    name: the Underminer
    glyph: U
    colour: [red, orange, yellow]
    verb: crushes
    hp: 560
    damage: 7d8
    speed: 10
    hit: 20
    asleep: 100
    traits: [intelligent, telepathic, tunnelling, unique, boss, mindless]
    immune: [afraid, stunned, confused, snared]
    moves:
      - { verb: falls on, range: 2, every: 9, damage: 45+3d10, area: spot }
      - { verb: lashes, every: 13, damage: 30+3d10, area: ring, effects: { push: 2 } }
      - { verb: spits grit at, range: 6, every: 7, damage: 3d8, effects: { condition: dazzled, turns: 3 } }
    stages:
      - below: 66
        text: The Underminer screams, and its young come out of the walls.
        effects: { summon: brood, count: 3, dig: 2 }
        moves:
          - { verb: lunges through, range: 6, every: 4, damage: 45+3d10, area: line, effects: { push: 3 } }
          - { verb: calls to its brood, range: 8, every: 12, effects: { summon: brood, count: 2 } }
      - below: 33
        text: The Underminer tears out the last pillars. The roof is coming down!
        effects: { dig: 4, condition: frenzied, turns: 100 }
        moves: { verb: brings the roof down on, range: 8, every: 4, damage: 45+3d10, area: cross }
    rules: { when: hurt, if: { from: cave-in }, damage: 500 }
    omens:
      - Dust sifts from the roof, stops, and sifts again, as slowly as breathing.
      - Somebody has scratched a worm on the wall, with a roof falling on it, and underlined the roof.
      - The pillars here have been chewed. Whatever did it took care not to be underneath.
    ending: The Underminer shudders along its whole length, and far above, the abbey stops sinking.
    text: Every crack in the abbey leads down to it. The fortress was built on its back to hold it still.

  # Fire
  wick:
    glyph: i
    colour: yellow
    verb: singes
    hp: 12+1d6
    damage: 2d6
    speed: 12
    traits: [telepathic, mindless]
    immune: [burning, fire]
    on_death: { terrain: fire, touch: fire }
    rarity: 0
    text: One of the King's courtiers. It goes out in a blaze, so choose where.

  tallow-king:
    name: the Tallow King
    glyph: K
    colour: [yellow, white]
    verb: smothers
    hp: 540
    damage: 7d8
    hit: 20
    asleep: 100
    traits: [intelligent, telepathic, unique, boss, mindless]
    immune: [afraid, stunned, confused, snared, poisoned]
    rules:
      - { when: hurt, if: { from: [fire, burning] }, damage: 300 }
      - { when: hurt, if: { from: powder-blast }, damage: 500 }
      - { when: step, effects: { terrain: tallow, chance: 20 } }
    moves:
      - { verb: flings hot wax at, range: 5, every: 3, damage: 5d8 }
      - { verb: slumps on, range: 2, every: 8, damage: 40+3d10, area: spot, effects: { terrain: tallow } }
      - {
          verb: runs together again,
          range: 10,
          every: 7,
          if: { below: 90, not: { is: burning } },
          effects: { heal: 25 },
        }
    stages:
      - below: 60
        text: The Tallow King plucks the wicks from his crown, and they run about.
        effects: { summon: wick, count: 3 }
      - below: 30
        text: The Tallow King is running like a river!
        effects: { terrain: tallow, blast: 2, condition: frenzied, turns: 100, self: true }
        moves: { verb: pours over, every: 4, damage: 35+3d10, area: ring, effects: { condition: slowed, turns: 3 } }
    themed: true
    omens:
      - The stairs are slippery with old wax, and it is running upwards.
      - Every brazier on this level has been dragged a little way from the stairs down, by something afraid of them.
      - A crown of candle ends lies here. Its owner has grown out of it, and heals as fast as wax, unless he is alight.
    ending: The Tallow King gutters, and spreads, and sets. The abbey will not need to buy candles for a century.
    text: Nine hundred years of candle ends, with a prayer in each. He closes any wound, so long as he is not on fire.

  # Sound
  chorister:
    name: lost chorister
    glyph: c
    colour: cyan
    verb: pinches
    hp: 14+1d6
    damage: 2d6
    traits: [telepathic, passing]
    moves: { verb: sings out where you are, range: 4, every: 6, effects: { noise: 10 } }
    rarity: 0
    text: It is the Precentor's eyes. It was always a tell-tale.

  precentor:
    name: the Precentor
    glyph: P
    colour: [cyan, white]
    verb: beats time on
    hp: 500
    damage: 6d8
    hit: 20
    asleep: 100
    traits: [intelligent, blind, unique, boss]
    immune: [afraid, confused, snared, dazzled]
    rules: { when: hurt, if: { from: bell }, damage: 1000 }
    moves:
      - { verb: sings a note at, range: 8, every: 5, damage: 35+3d10, area: cross }
    stages:
      - below: 60
        text: The Precentor calls for the choir.
        effects: { summon: chorister, count: 2 }
      - below: 30
        text: The Precentor takes it from the top, and faster!
        effects: { condition: frenzied, turns: 100 }
        moves: { verb: holds a note through, range: 8, every: 4, damage: 40+3d10, area: line, effects: { push: 2 } }
    themed: true
    omens:
      - Far below, somebody hums a note, and waits for the stone to give it back.
      - A chorister's slate lies here. It says, He cannot see you. He cannot abide the bells.
      - The humming stops whenever you do.
    ending: The Precentor breaks off in the middle of a bar. For the first time in centuries, it is really quiet.
    text: He put out his eyes, the better to listen. He goes for every sound, and a bell rung beside him is agony.
