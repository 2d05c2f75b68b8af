objects:
  knife: { type: weapon, damage: 1+1d4, rarity: 0, text: It was meant for bread. }
  short-sword: { type: weapon, damage: 2+1d8, hit: 1d6, depth: 1-3, rarity: 70 }
  mattock: { type: weapon, two_handed: true, damage: 4+2d8, hit: -5, depth: 2+ }
  buckler: { type: offhand, colour: brown, dodge: 5+1d6 }
  sling: { type: ranged, colour: brown, damage: 1d6, hit: 3, rarity: 15 }
  mail-shirt: { type: armour, colour: grey, defence: 20+2d10 }
  iron-cap: { type: helmet, colour: grey, defence: 8+1d8 }
  wool-cloak: { type: cloak, colour: green, dodge: 3+1d6 }
  pair-of-studded-gloves: { type: gauntlets, colour: brown, damage: 1d3 }
  pair-of-soft-boots: { type: boots, colour: brown, speed: 1 }
  pilgrim-badge: { type: amulet, colour: yellow, defence: 5+1d10 }
  lantern: { type: light, colour: yellow, power: 4+1d3, rarity: 70 }
  keen-ring: { type: ring, colour: cyan, damage: 1d4, hit: 5, rarity: 30 }
  wand-of-sparks: { type: wand, colour: orange, power: 2+1d3, use: { harm: 3d6 }, rarity: 30 }
  scroll-of-survey: { type: scroll, use: { reveal: true }, rarity: 30 }
  book-of-hours: { type: book, colour: blue, use: { grow: 8 } }
  tonic: { type: flask, colour: red, use: { heal: 30 }, rarity: 90 }
  wedge-of-cheese: { type: food, colour: yellow, use: { heal: 12 } }
  purse: { type: gold, colour: yellow, value: 5+3d10 }
  bag-of-shot: { type: ammunition, colour: grey, value: 5, rarity: 10 }
  reliquary: { type: container, colour: yellow, value: 60, rarity: 10 }
