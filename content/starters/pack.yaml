# A pack for Undercroft's dungeon. It is laid over the bundled game, so it holds only what is new or different.
#
#   undercroft dungeon --pack THIS-FILE                          play it
#   undercroft dungeon --pack THIS-FILE --spawn brick-beetle     meet the new monster at once
#   undercroft check THIS-FILE                                   find its faults
#   undercroft sim dungeon --pack THIS-FILE                      learn how often a bot can beat it
format: pack/1

monsters:
  # A new id adds a monster. Only glyph, hp and damage are required.
  brick-beetle:
    glyph: a
    colour: orange
    hp: 6+1d4
    damage: 1d4
    traits: [tunnelling, telepathic]
    depth: 1-3
    text: It eats mortar, and it can hear you through the wall.

  # "extends" starts from a copy of another entry.
  beetle-queen:
    extends: brick-beetle
    name: the Beetle Queen
    glyph: A
    hp: 30
    damage: 2d4
    traits: [tunnelling, telepathic, intelligent, unique]
    depth: 3
    text: All the others are looking for somewhere to put her eggs.

  # An id that exists already changes only the fields given.
  cellar-rat:
    colour: white

objects:
  trowel:
    type: weapon
    damage: 2+1d6
    hit: 5
    depth: 1-2
    text: Worn to a fine edge by forty years of pointing.

  elderberry-cordial:
    type: flask
    colour: magenta
    use: { heal: 10+2d6 }

  # A relic changes a rule: when this happens, if that holds, do something.
  plumb-line:
    type: relic
    rules: { when: kill, if: { walls: 5 }, effects: { heal: 3 } }
    text: It approves of good straight corridors.

# To leave things out, list their ids, or say "all":
# remove:
#   monsters: [cellar-rat]
