monsters:
  cellar-rat:
    {
      glyph: r,
      colour: brown,
      verb: bites,
      hp: 3+1d4,
      damage: 1d3,
      depth: 1-2,
      rarity: 80,
      text: Fat on spilled grain and afraid of nothing.,
    }
  pipistrelle:
    {
      glyph: b,
      colour: grey,
      verb: nips,
      hp: 2+1d3,
      damage: 1d2,
      speed: 18,
      dodge: 15,
      traits: erratic,
      depth: 1-2,
      text: A scrap of leather in a hurry.,
    }
  mortar-grub:
    {
      glyph: w,
      colour: yellow,
      verb: gnaws,
      hp: 6+1d4,
      damage: 1d4,
      speed: 6,
      traits: [telepathic, tunnelling],
      depth: 1-3,
      rarity: 35,
      text: It feels your footsteps through the wall and eats its way towards them.,
    }
  cellarer:
    {
      name: mad cellarer,
      glyph: p,
      colour: orange,
      verb: clubs,
      hp: 10+1d6,
      damage: 1d6,
      traits: [intelligent, picks-up],
      depth: 1-3,
      rarity: 30,
      text: He still counts the barrels. He has decided that you are a thief.,
    }
  rust-slug:
    {
      glyph: s,
      colour: red,
      verb: scalds,
      hp: 14+2d4,
      damage: 2d4,
      speed: 5,
      traits: destroys,
      depth: 2-4,
      text: Its trail eats iron.,
    }
  crypt-hound:
    {
      glyph: d,
      colour: white,
      verb: bites,
      hp: 12+2d4,
      damage: 1+1d6,
      speed: 13,
      traits: [intelligent, telepathic],
      depth: 2-4,
      rarity: 40,
      text: It had your scent before you left the stairs.,
    }
  mourner:
    {
      glyph: G,
      colour: cyan,
      verb: chills,
      hp: 12+2d6,
      damage: 2d4,
      speed: 8,
      traits: [passing, erratic, telepathic],
      depth: 2-5,
      rarity: 30,
      text: It walks the aisles of a church that was pulled down long ago.,
    }
  sapper:
    {
      glyph: k,
      colour: green,
      verb: stabs,
      hp: 18+2d6,
      damage: 2d5,
      traits: [intelligent, tunnelling],
      depth: 3-5,
      text: It knows where the rock is soft.,
    }
  lead-ox:
    {
      glyph: O,
      colour: grey,
      verb: gores,
      hp: 36+2d8,
      damage: 3d6,
      speed: 7,
      defence: 30,
      depth: 4-5,
      text: It charges in a straight line and has never understood corners.,
    }
  sexton:
    {
      name: the Sexton,
      glyph: S,
      colour: magenta,
      verb: batters,
      hp: 50,
      damage: 2d8,
      traits: [intelligent, telepathic, tunnelling, unique],
      depth: 3-4,
      rarity: 20,
      text: He has dug a grave for everyone who came this way.,
    }
  underminer:
    {
      name: the Underminer,
      glyph: U,
      colour: [red, orange],
      verb: crushes,
      hp: 150,
      damage: 3d8,
      speed: 8,
      traits: [intelligent, telepathic, tunnelling, unique, boss],
      text: Every crack in the abbey leads down to it.,
    }
