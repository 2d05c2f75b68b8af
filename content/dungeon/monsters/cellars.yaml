# Levels 1-3. Each of these teaches one thing that the deeper monsters combine.
monsters:
  cellar-rat:
    glyph: r
    colour: brown
    verb: bites
    hp: 3+1d3
    damage: 1d3
    group: 1+1d2
    asleep: 30
    depth: 1-2
    rarity: 40
    text: Never alone. In a corridor they have to queue.

  pipistrelle:
    glyph: b
    colour: grey
    verb: nips
    hp: 2+1d3
    damage: 1d3
    speed: 18
    dodge: 15
    traits: erratic
    depth: 1-2
    rarity: 0
    text: A scrap of leather in a hurry. Stand still, and it will come to you in the end.

  mortar-grub:
    glyph: w
    colour: yellow
    verb: gnaws
    hp: 8+1d4
    damage: 1+1d4
    speed: 6
    traits: [listening, tunnelling]
    depth: 1-3
    rarity: 35
    text: It feels your footsteps through the wall, and eats its way towards them.

  cellarer:
    name: sodden cellarer
    glyph: p
    colour: orange
    verb: clubs
    hp: 11+1d6
    damage: 1d6
    asleep: 70
    traits: [intelligent, erratic, picks-up]
    carries: purse
    depth: 1-3
    rarity: 35
    text: He came down to count the barrels some years ago, and keeps having to start again.

  tun:
    name: walking tun
    glyph: T
    colour: brown
    verb: bumps
    hp: 16+1d6
    damage: 1d2
    speed: 8
    moves: { verb: rolls over, range: 5, every: 4, damage: 6+1d6, area: line, charges: true }
    traits: mindless
    on_death: { terrain: spirit }
    depth: 1-2
    rarity: 14
    text: Something has moved into this barrel. It rocks back before it rolls, and it is not empty.

  flour-moth:
    glyph: m
    colour: white
    verb: brushes
    hp: 4+1d3
    damage: 1d2
    speed: 12
    traits: [erratic, mindless]
    on_hit: { condition: dazzled, turns: 4 }
    depth: 1-3
    rarity: 0
    text: It does little harm itself, but you fight the next thing with your eyes full of dust.

  adder:
    glyph: s
    colour: green
    verb: bites
    hp: 7+1d4
    damage: 1d3
    asleep: 85
    on_hit: { condition: poisoned, turns: 5 }
    immune: poisoned
    depth: 2-4
    rarity: 40
    text: Wintering in the warm. Kill it before it wakes, or leave it be.

  pot-boy:
    glyph: t
    colour: cyan
    verb: jostles
    hp: 9+1d4
    damage: 1d2
    speed: 11
    dodge: 10
    traits: [intelligent, picks-up]
    on_hit: [{ steal: true }, { condition: afraid, turns: 15, self: true }]
    carries: purse
    depth: 2-4
    rarity: 25
    text: He was sent down for a jug, and has gone into business for himself. He drops it all when he is caught.

  slate-thrower:
    glyph: k
    colour: grey
    verb: scratches
    hp: 8+1d4
    damage: 1d3
    traits: intelligent
    moves: { verb: pelts, range: 6, every: 2, damage: 1+1d5 }
    depth: 2-4
    rarity: 35
    text: Bold at six paces and useless at one. Wait for it round a corner.

  rust-slug:
    glyph: j
    colour: red
    verb: scalds
    hp: 20+2d4
    damage: 2d4
    speed: 5
    traits: destroys
    on_hit: { condition: corroded, turns: 15 }
    depth: 2-4
    rarity: 25
    text: Its trail eats iron, and whatever else was lying there. You can outwalk it; your loot cannot.

  crypt-hound:
    glyph: d
    colour: white
    verb: bites
    hp: 12+2d4
    damage: 1+1d5
    speed: 13
    asleep: 40
    traits: [intelligent, telepathic]
    stages: { below: 40, text: The hound yelps and slinks off., effects: { condition: afraid, turns: 6 } }
    depth: 2-4
    rarity: 30
    text: It had your scent before you left the stairs. Hurt it and it runs, but it always comes back.

  blind-mole:
    glyph: q
    colour: black
    verb: claws
    hp: 16+2d4
    damage: 2d5
    hit: -15
    traits: [tunnelling, erratic, listening]
    depth: 2-4
    rarity: 25
    text: It has only the roughest idea where you are. The holes that it leaves are the real danger.

  mourner:
    glyph: G
    colour: cyan
    verb: chills
    hp: 13+2d4
    damage: 2d4
    speed: 8
    traits: [passing, telepathic, erratic, mindless]
    on_hit: { condition: weakened, turns: 6, chance: 50 }
    immune: [poisoned, afraid]
    depth: 3-5
    rarity: 30
    text: It walks the aisles of a church that was pulled down long ago. A corridor is no shelter from it.

  brother-ferment:
    name: Brother Ferment
    glyph: F
    colour: [magenta, red]
    verb: thumps
    hp: 42
    damage: 2d5
    asleep: 80
    traits: [intelligent, erratic, unique]
    moves:
      { verb: belches at, range: 3, every: 6, damage: 2d4, area: cross, effects: { condition: confused, turns: 4 } }
    carries: [tonic, abbots-reserve]
    depth: 2-3
    rarity: 12
    text: He took a vow never to leave the vintage unattended, and then he drank it.

  gnawer:
    glyph: W
    colour: red
    verb: gnaws
    hp: 24+2d6
    damage: 2d6
    traits: [intelligent, telepathic, tunnelling]
    rarity: 0
    text: A hunter. It has come because you stayed, and there is always another behind it. Find the stairs.

  pit-dog:
    glyph: d
    colour: green
    verb: bites
    hp: 40+2d6
    damage: 2d5
    speed: 12
    dodge: 10
    rarity: 0
    text: It was shut up for the night by somebody who never came back. It has decided that you will do.

  turnkey:
    glyph: p
    colour: cyan
    verb: clouts
    hp: 20+2d4
    damage: 2d4
    traits: intelligent
    on_hit: { noise: 8 }
    carries: iron-key
    rarity: 0
    text: He sleeps with the key round his neck, and jangles when he fights.
