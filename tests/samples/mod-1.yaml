# A mod that patches, extends and removes bundled entries. Later versions must go on reading it, so it is never edited.
format: pack/1
title: The Adder Pit
hero: { hp: 3000, carries: [tonic, strong-tonic] }
remove: { monsters: [pot-boy] }
conditions:
  poisoned: { drain: 2 }
monsters:
  adder: { hp: 20, verb: strikes }
  king-adder: { extends: adder, glyph: S, damage: 2d6, depth: 1-4 }
objects:
  tonic: { value: 55 }
  strong-tonic: { extends: tonic, use: { heal: 300, cure: true } }
  great-cleaver: { extends: cleaver, damage: 6d8, rarity: 0 }
kits:
  butcher: { text: has brought her own cleaver, wears: [great-cleaver] }
