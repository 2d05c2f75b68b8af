# Levels 4-7. The rock is soft, the chambers are wide, and almost nothing keeps to the passages.
monsters:
  sapper:
    glyph: k
    colour: orange
    verb: stabs
    hp: 18+2d4
    damage: 1+2d5
    group: 2
    asleep: 30
    traits: [intelligent, tunnelling, listening]
    depth: 4-6
    rarity: 28
    text: They work in pairs. While one keeps you in the corridor, the other makes a new one.

  curd:
    name: creeping curd
    glyph: J
    colour: yellow
    verb: smothers
    hp: 36+2d6
    damage: 2+2d4
    speed: 7
    on_hurt: { split: true }
    immune: [confused, afraid]
    traits: mindless
    depth: 4-6
    rarity: 30
    text: Every cut makes two of it. Fight it where the other half has nowhere to go, or burn it.

  puffball:
    glyph: f
    colour: white
    verb: nudges
    hp: 5+1d4
    damage: 1d3
    speed: 6
    traits: listening
    on_death: { harm: 2d4, condition: poisoned, turns: 4, radius: 1 }
    depth: 4-5
    rarity: 30
    text: It only wants to be near you when it bursts. Burst it from further off, or walk away.

  cave-cricket:
    glyph: c
    colour: brown
    verb: kicks
    hp: 12+2d4
    damage: 2+2d4
    speed: 16
    traits: [intelligent, listening, erratic]
    moves: { verb: shrills, range: 6, every: 8, effects: { noise: 20 } }
    depth: 4-6
    rarity: 25
    text: Its song wakes the whole cave, and carries a long way down. Silence it first.

  weaver:
    name: pale weaver
    glyph: S
    colour: white
    verb: bites
    hp: 20+2d6
    damage: 1+2d5
    asleep: 50
    traits: intelligent
    moves: { verb: webs, range: 5, every: 7, damage: 1d3, effects: { condition: slowed, turns: 6 } }
    on_hit: { condition: poisoned, turns: 3, chance: 50 }
    immune: [cobweb, snared]
    depth: 4-6
    rarity: 35
    text: Once you are webbed, it bites nearly twice for every blow of yours.

  rock-borer:
    glyph: B
    colour: grey
    verb: grinds
    hp: 26+2d6
    damage: 1+3d5
    speed: 8
    defence: 70
    traits: [tunnelling, listening]
    depth: 4-7
    rarity: 30
    text: It goes straight at what it sees or hears, through whatever is between. Its shell turns steel, but not fire.

  rat-piper:
    glyph: p
    colour: green
    verb: pokes
    hp: 18+2d4
    damage: 2+1d6
    asleep: 40
    traits: intelligent
    moves: { verb: plays a shrill little tune, range: 7, every: 5, effects: { summon: mine-rat, count: 2 } }
    carries: purse
    depth: 5-7
    rarity: 25
    text: The rats will keep coming for as long as he has breath.

  mine-rat:
    glyph: r
    colour: black
    verb: bites
    hp: 7+1d4
    damage: 1+1d5
    speed: 12
    group: 2+1d2
    traits: [tunnelling, listening, erratic]
    depth: 6-7
    rarity: 20
    text: They come out of the walls from all sides at once. Keep something that hits a crowd.

  lamprey:
    name: land lamprey
    glyph: l
    colour: magenta
    verb: sucks at
    hp: 30+2d6
    damage: 2+2d7
    speed: 9
    asleep: 50
    on_hit: { heal: 2d4 }
    immune: water
    depth: 6-7
    rarity: 30
    text: What it takes from you, it keeps. A slow fight is a lost one.

  marsh-light:
    glyph: i
    colour: [cyan, blue]
    verb: singes
    hp: 12+2d4
    damage: 2+1d4
    dodge: 20
    traits: [intelligent, erratic, passing]
    moves: { verb: scorches, range: 5, every: 3, damage: 2d6, effects: { touch: fire } }
    on_hurt: { teleport: true, self: true, chance: 40 }
    immune: [burning, poisoned, fire, water]
    depth: 5-7
    rarity: 25
    text: Strike it, and as often as not it is somewhere else. Make the first blow count.

  lead-ox:
    glyph: O
    colour: grey
    verb: gores
    hp: 46+2d8
    damage: 2+2d7
    speed: 8
    asleep: 60
    moves: { verb: charges, range: 6, every: 5, damage: 14+2d8, area: line, charges: true, effects: { push: 3 } }
    depth: 5-7
    rarity: 25
    text: Bred to haul ore. It paws the ground before it charges, and has never understood corners.

  knocker:
    glyph: n
    colour: blue
    verb: picks at
    hp: 20+2d6
    damage: 2+2d5
    speed: 12
    traits: [intelligent, tunnelling, erratic, picks-up]
    on_hit: [{ steal: true, chance: 60 }, { teleport: true, self: true, chance: 50 }]
    carries: nugget
    depth: 5-6
    rarity: 20
    text: Miners leave it the crust of their pasty. If you leave it nothing, it helps itself.

  firedamp:
    name: living firedamp
    glyph: v
    colour: [orange, red]
    verb: sears
    hp: 22+2d4
    damage: 2d5
    traits: [telepathic, erratic]
    on_hit: { condition: burning, turns: 2 }
    on_death: { harm: 3d6, blast: 2, dig: 2, noise: 15, touch: fire }
    immune: [burning, poisoned, fire]
    depth: 6-7
    rarity: 25
    text: A pocket of bad air with a grudge. When it goes, it takes the walls with it.

  gall-wasp:
    glyph: y
    colour: yellow
    verb: stings
    hp: 16+2d4
    damage: 2+2d7
    speed: 18
    dodge: 10
    group: 2+1d2
    asleep: 60
    traits: [intelligent, erratic]
    depth: 7
    rarity: 40
    text: Far too fast to run from. Armour counts for a great deal against so many small stings.

  stone-eel:
    glyph: e
    colour: green
    verb: snaps at
    hp: 44+2d6
    damage: 2+4d6
    speed: 11
    asleep: 40
    traits: [intelligent, listening, tunnelling, erratic]
    stages: { below: 50, text: The eel thrashes in a frenzy., effects: { condition: frenzied, turns: 30 } }
    depth: 6-7
    rarity: 35
    text: It swims through rock by no route that you could predict. It is twice as bad wounded, so finish it.

  sexton:
    name: the Sexton
    glyph: X
    colour: [white, grey]
    verb: batters
    hp: 80
    damage: 2+2d7
    speed: 9
    asleep: 60
    traits: [intelligent, telepathic, tunnelling, unique]
    moves: { verb: buries, range: 1, every: 4, damage: 12+2d8, area: spot, effects: { condition: slowed, turns: 4 } }
    carries: sextons-spade
    depth: 5-6
    rarity: 12
    text: He has dug a grave for everyone who came this way, and he hates to see one go to waste.

  mother-mildew:
    name: Mother Mildew
    glyph: M
    colour: [green, yellow]
    verb: embraces
    hp: 95
    damage: 2+2d6
    speed: 7
    asleep: 70
    traits: [intelligent, destroys, unique]
    on_hit: { condition: poisoned, turns: 6 }
    moves: { verb: shakes out her skirts, range: 6, every: 6, effects: { summon: puffball, count: 2 } }
    immune: [poisoned, afraid]
    carries: [mildew-shawl, great-tonic]
    depth: 6-7
    rarity: 8
    text: The gardens above are hers. She thinks that you would come up nicely by spring.

  old-auger:
    name: Old Auger
    glyph: A
    colour: [orange, brown]
    verb: bores into
    hp: 120
    damage: 2+3d6
    speed: 8
    defence: 30
    asleep: 70
    traits: [listening, tunnelling, unique]
    moves: { verb: drills through, range: 7, every: 4, damage: 16+3d8, area: line, effects: { dig: 7 } }
    carries: [auger-tooth, nugget]
    depth: 6-7
    rarity: 8
    immune: stunned
    text: The grub that the other grubs tell stories about. It has never once gone round anything.

  deep-gnawer:
    glyph: W
    colour: magenta
    verb: gnaws
    hp: 44+2d8
    damage: 3d6
    speed: 10
    traits: [intelligent, telepathic, tunnelling]
    on_hit: { condition: slowed, turns: 2, chance: 30 }
    rarity: 0
    text: A hunter, and one that hangs on. There is always another behind it. Find the stairs.

  damp-gnawer:
    glyph: W
    colour: green
    verb: gnaws
    hp: 44+2d8
    damage: 3d6
    traits: [intelligent, telepathic, tunnelling]
    on_death: { terrain: gas }
    rarity: 0
    text: A hunter, swollen with the firedamp that it has eaten its way through. Mind your flame when it bursts.
