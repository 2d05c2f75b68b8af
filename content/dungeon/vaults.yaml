# . floor   + door   X hard rock   x soft rock   * treasure   $ for sale   & the boss
# A vault with no door is sealed: its inside counts as rock until something digs into it.
vaults:
  almonry:
    name: the Almonry
    rarity: 0
    text: Goods lie on a table beside a dish for the money. Nothing here will let you cheat.
    map: |
      XXXXXXXXX
      X.$.$.$.X
      +.......+
      X...$...X
      XXXXXXXXX

  company-store:
    name: the Company Store
    rarity: 0
    text: The miners are gone, but the prices have been kept up.
    map: |
      XXXXXXXXXXX
      X$X$X$X$X$X
      +.........+
      XXXXX+XXXXX

  quartermaster:
    name: the Quartermaster's Office
    rarity: 0
    text: This is the last place where gold will be of any use to you.
    map: |
      XXXXX+XXXXX
      X$.$...$.$X
      X.........X
      X..$...$..X
      XXXXX+XXXXX

  lair:
    name: the Pit of the Underminer
    rarity: 0
    text: Half of the pillars have been chewed through. They are all that holds up the roof.
    legend: { P: pillar }
    map: |
      XXXXXXXXXXXXXXXXXXXXX
      X...................X
      X..X...P.....P...X..X
      +...................X
      X.........&.........X
      X...................+
      X..X...P.....P...X..X
      X...................X
      XXXXXXXXXXXXXXXXXXXXX

  wine-bins:
    name: the Wine Bins
    depth: 2-3
    text: Something rustles in every bay.
    legend: { r: cellar-rat, t: tonic }
    map: |
      xxxxxxxxxxxxx
      xrx*xrx.xrxtx
      +...........+
      xxxxxxxxxxxxx

  cooperage:
    name: the Cooperage
    depth: 2-3
    text: Some of these barrels are breathing.
    legend: { T: tun, c: cask }
    map: |
      xxxxxxxxxxxxx
      xc.T..c..T.cx
      +.....x....*x
      x.c.......c.x
      xxxxxxxxxxxxx

  snake-pit:
    name: the Warming Room
    depth: 2-4
    text: Tread softly.
    legend: { s: adder, h: honeycomb, b: brazier }
    map: |
      xxxx+xxxx
      x.s...s.x
      x...b...x
      x.h.s.*.x
      xxxxxxxxx

  bricked-up-cell:
    name: a bricked-up cell
    depth: 2-4
    text: Whoever was put here had time to get comfortable.
    legend: { G: mourner, p: purse }
    map: |
      XXXXXXX
      X*.G.*X
      X..p..X
      XXXXXXX

  mushroom-beds:
    name: the Mushroom Beds
    depth: 5-7
    text: The crop is ripe, and some of it is turning to look at you.
    legend: { f: puffball, m: pale-mushroom, g: fungus }
    map: |
      xxxxxxxxxxxxxxx
      xgmgfgggfgmgg.x
      +..xxx.xxx.x*.x
      x.ggfgggmgg...+
      xxxxxxxxxxxxxxx

  sappers-camp:
    name: the Sappers' Camp
    depth: 6-7
    text: Their stores are stacked at the back, behind them.
    legend: { k: sapper, b: blasting-pot, p: pick }
    map: |
      xxxxxxxxxxxxx
      x...k...xb.*x
      +.......k...x
      x...k...xp..x
      xxxxxxxxxxxxx

  web:
    name: the Larder
    depth: 4-6
    text: Bundles hang from the roof. Some of them have boots on.
    legend: { S: weaver, w: cobweb }
    map: |
      xxxxx+xxxxx
      xxw.....wxx
      x.wx.x.xw.x
      x*.S.x.S.*x
      xxxxxxxxxxx

  wasp-nest:
    name: the Gall
    depth: 7
    text: The walls are paper, and they hum.
    legend: { y: gall-wasp, h: honeycomb }
    map: |
      xxxxxxxxxxx
      xx.y.x.y.xx
      +..x...x.hx
      xx.y.x..hxx
      xxxxxxxxxxx

  geode:
    name: a geode
    depth: 4-7
    text: The crystals have grown round something that is glad to be let out.
    legend: { B: rock-borer, n: nugget }
    map: |
      XXXXXXXXX
      XXn.*.nXX
      X...B..*X
      XXXXXXXXX

  lost-shift:
    name: the lost shift's refuge
    depth: 5-7
    text: They walled themselves in to be safe. The air has gone very bad.
    legend: { v: firedamp, c: cheese, g: gas }
    map: |
      XXXXXXXXX
      X*.v.v.*X
      Xcgg*ggcX
      XXXXXXXXX

  gatehouse:
    name: the Gatehouse
    depth: 8-9
    text: One long passage, with somebody taking aim at the end of it.
    legend: { a: arbalist, H: shield-bearer }
    map: |
      XXXXXXXXXXXXXXXXX
      XXX.XXX.XXX.X..*X
      +..........H..a.X
      XXXXX.XXX.XXX..*X
      XXXXXXXXXXXXXXXXX

  gallery:
    name: the Gallery of Statues
    depth: 9
    text: Two of them are not holding anything up.
    legend: { C: caryatid, P: pillar }
    map: |
      XXXXXXXXXXXXXXX
      X.............X
      X..P..C..P..*.X
      +.............+
      X.*...P..C..P.X
      X.............X
      XXXXXXXXXXXXXXX

  kennels:
    name: the Kennels
    depth: 9
    text: You can hear them ticking in their sleep.
    legend: { d: war-dog, t: great-tonic }
    map: |
      XXXXXXXXXXX
      XdXtXdX*XdX
      +.........X
      XXXXXXXXXXX

  magazine:
    name: the Powder Magazine
    depth: 8-9
    text: It was sealed for a good reason.
    legend: { u: petard, b: blasting-pot }
    map: |
      XXXXXXXXXXX
      Xb.u.*.u.bX
      X*.......*X
      XXXXXXXXXXX
