# A pack in format 1 that uses every section. Later versions must go on reading it, so it is never edited.
format: pack/1
title: The Well
standalone: true
hero: { hp: 30, recovery: 25, wears: rope, carries: [cup, cup] }
kits:
  diver: { text: holds her breath, wears: [helm], knows: hardy }
levels:
  - { name: the Shaft, text: It drips., monsters: 4, objects: 3, buried: 1, vaults: [any], quiet: 90, hunters: newt }
  - { style: caves, monsters: 3, objects: 2, vaults: pool, arrival: sip }
effects:
  sip: [{ heal: 2d4 }, { cure: true, chance: 50 }]
conditions:
  hardy: { defence: 10 }
  chilled: { speed: -2, drain: 1, mood: confused }
monsters:
  newt:
    glyph: n
    colour: [green, yellow]
    verb: nips
    hp: 2+1d4
    damage: 1d2
    group: 1d2
    asleep: 20
    depth: 1+
    on_hit: { condition: chilled, turns: 2 }
    on_hurt: { split: true }
  well-witch:
    extends: newt
    name: the Well Witch
    glyph: W
    hp: 20
    traits: [intelligent, tunnelling, unique, boss]
    immune: chilled
    carries: helm
    moves: { verb: drenches, range: 3, every: 5, damage: 2d3, area: line, effects: { push: 1 } }
    stages: { below: 50, text: The water boils., effects: { summon: newt, count: 2 } }
    on_death: { noise: 5 }
objects:
  rope: { type: weapon, two_handed: true, damage: 1d6, hit: 5, dig: 40, weight: 3 }
  helm: { type: helmet, artifact: true, defence: 2d6, grants: hardy, rarity: 0 }
  cup: { type: flask, stacks: true, use: sip, value: 5, text: Tin. }
  rod: { type: wand, power: 1d3, use: { harm: 1d6, radius: 1, dig: 3 } }
  primer: { type: book, teaches: hardy, depth: 1-2 }
  coin: { type: gold, buried: true, value: 1d10 }
vaults:
  pool:
    text: Coins glint.
    legend: { n: newt, c: cup }
    map: |
      XXxxXX
      +.n*$X
      X.c&.X
      XXXXXX
