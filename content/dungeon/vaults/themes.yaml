# Each theme's own vaults. Most can be had by force, by stealth, or by setting something off.
# . floor   + door   X hard rock   x soft rock   * treasure   $ for sale   & the boss   @ the hero
vaults:
  ossuary:
    name: the Ossuary
    themed: true
    toll: 100
    text: The short way is over the bones. The moss goes round, and the pillars would not take much.
    legend: { o: bones, m: moss, z: bone-picker, P: pillar }
    map: |
      xxxxxxxxxxxxxxx
      xmmmmmmmmmmmm.x
      xm.ooP.z.Poom.x
      +..ooo..z.oo.*x
      x..ooooooooo.*x
      xxxxxxxxxxxxxxx

  snake-pit:
    name: the Warming Room
    depth: 3-5
    themed: true
    toll: 100
    text: Tread softly.
    legend: { s: adder, h: honeycomb, b: brazier }
    map: |
      xxxx+xxxx
      x.s...s.x
      x...b...x
      x.h.s.*.x
      xxxxxxxxx

  cooperage:
    name: the Cooperage
    themed: true
    toll: 100
    text: Some of these barrels are breathing.
    legend: { T: tun, c: cask, b: brazier }
    map: |
      xxxxxxxxxxxxx
      xc.Tb.c.bT.cx
      +.....x....*x
      x.c.......c.x
      xxxxxxxxxxxxx

  wine-bins:
    name: the Wine Bins
    themed: true
    toll: 100
    text: Something rustles in every bay.
    legend: { r: cellar-rat, t: tonic }
    map: |
      xxxxxxxxxxxxx
      xrx*xrx.xrxtx
      +...........+
      xxxxxxxxxxxxx

  mash-house:
    name: the Mash House
    themed: true
    toll: 100
    text: One spark would clear the floor, and everything on it.
    legend: { s: spirit, m: [mash, spirit], l: [lamplighter, spirit], b: brazier, c: cask }
    map: |
      xxxxxxxxxxxxxx
      x...ssmsc.x.*x
      +...bsssls...x
      x...ssmsc.x.*x
      xxxxxxxxxxxxxx

  wishing-well:
    name: the Wishing Well
    themed: true
    toll: 100
    text: The wishes are on the island. What granted them is in the water, under the dripstone.
    legend: { w: water, e: [conger, dripstone], d: [water, dripstone], n: nugget }
    map: |
      xxxxxxxxxxxxx
      x..wwddwwww.x
      x..wdewn*ww.x
      +..wdddw*ww.x
      x..wwedwwww.x
      xxxxxxxxxxxxx

  sluice:
    name: the Sluice Room
    themed: true
    toll: 100
    text: They are asleep in the channel. There is a dry ledge, and a door, and a pillar.
    legend: { w: water, b: [boatman, water], P: pillar, L: iron-door, k: turnkey }
    map: |
      xxxxxxxxxxxxxxx
      x.........k.x*x
      +..wbwPwbww.L.x
      x..wwwwbwww.x*x
      xxxxxxxxxxxxxxx

  bear-pit:
    name: the Bear Pit
    themed: true
    toll: 100
    text: The audience has dozed off, much too near the cage.
    legend: { C: bear-cage, Y: ape, c: cellarer, O: shaft }
    map: |
      xxxxxxxxxxxxx
      x...O..Y..O*x
      +......C.Y..x
      x...O..c..O*x
      xxxxxxxxxxxxx

  aviary:
    name: the Keeper's Lodge
    themed: true
    toll: 100
    text: The keeper has the key. His dog has been shut up, and has views on that.
    legend: { k: turnkey, C: cage, L: iron-door, s: adder, d: door }
    map: |
      xxxxxxxxxxxxxx
      x.C.x..s..x.*x
      +...d...k.L..x
      x...x..s..x.*x
      xxxxxxxxxxxxxx

  mushroom-beds:
    name: the Mushroom Beds
    themed: true
    toll: 100
    text: The crop is ripe, and some of it is turning to look at you.
    legend: { f: puffball, m: pale-mushroom, g: fungus }
    map: |
      xxxxxxxxxxxxxxx
      xgmgfgggfgmgg.x
      +..xxx.xxx.x*.x
      x.ggfgggmgg...+
      xxxxxxxxxxxxxxx

  hothouse:
    name: the Hothouse
    themed: true
    toll: 100
    text: The beds will burn, the blue caps will put them to sleep, and the purple ones will set them at each other.
    legend: { g: fungus, T: espalier, q: truffle-hog, n: nodcap, m: madcap, b: brazier }
    map: |
      xxxxxxxxxxxxxxx
      x...n.ggTgg.q*x
      +....bggggg.m.x
      x...m.qggTg..*x
      xxxxxxxxxxxxxxx

  sappers-camp:
    name: the Sappers' Camp
    themed: true
    toll: 100
    text: Their stores are stacked at the back, behind them.
    legend: { k: sapper, b: blasting-pot, p: pick, P: pillar }
    map: |
      xxxxxxxxxxxxx
      x...k...xb.*x
      +....P..k...x
      x...k...xp..x
      xxxxxxxxxxxxx

  stope:
    name: the Stope
    themed: true
    toll: 100
    text: The whole shift is asleep under one prop. So is the way to the pay.
    legend: { r: cracked-roof, p: [prop, cracked-roof], k: [prop-robber, cracked-roof], O: shaft, n: nugget }
    map: |
      xxxxxxxxxxxxxx
      x...rrkrrO.n*x
      +...prrrkr...x
      x...rrkrrO..*x
      xxxxxxxxxxxxxx

  wasp-nest:
    name: the Gall
    depth: 6-7
    themed: true
    toll: 100
    text: The walls are paper, and they hum.
    legend: { y: gall-wasp, h: honeycomb }
    map: |
      xxxxxxxxxxx
      xx.y.x.y.xx
      +..x...x.hx
      xx.y.x..hxx
      xxxxxxxxxxx

  bellows:
    name: the Bellows
    themed: true
    toll: 100
    text: They sleep in their own breath. Go in dark, or send a light in first.
    legend: { g: gas, y: [gall-midge, gas], h: honeycomb, f: fire-pot }
    map: |
      xxxxxxxxxxxxxxx
      x....xgygggx.*x
      +.f...ggyggg.hx
      x....xgygggx..x
      xxxxxxxxxxxxxxx

  web:
    name: the Larder
    themed: true
    toll: 100
    text: Bundles hang from the roof. Some of them have boots on.
    legend: { S: weaver, w: cobweb }
    map: |
      xxxxx+xxxxx
      xxw.....wxx
      x.wx.x.xw.x
      x*.S.x.S.*x
      xxxxxxxxxxx

  loom:
    name: the Great Loom
    themed: true
    toll: 100
    text: It is all one thread, and one end of it is tied to a brazier.
    legend: { w: cobweb, s: [spinner, cobweb], b: brazier }
    map: |
      xxxxxxxxxxxxxx
      x...wwswww..*x
      +...bwwwsw...x
      x...wwswww..*x
      x............x
      xxxxxxxxxxxxxx

  roost:
    name: the Roost
    themed: true
    toll: 100
    text: They hang among the dripstone, and it is hard to say which is looser.
    legend: { d: dripstone, b: [shrieker, dripstone], m: moss, o: bones }
    map: |
      xxxxxxxxxxxxxx
      x...dbddbd..*x
      +..odddbddo..x
      x...oooooo..*x
      xmmmmmmmmmmmmx
      xxxxxxxxxxxxxx

  echo-chamber:
    name: the Echo Chamber
    themed: true
    toll: 100
    text: It will throw itself at the first sound. There is a shaft, and there is a bell.
    legend: { o: olm, O: shaft, B: bell, n: bones }
    map: |
      xxxxxxxxxxxxxxx
      x...n....O...*x
      x...n..B..o...x
      +...n....O...*x
      x...n.........x
      xxxxxxxxxxxxxxx

  gatehouse:
    name: the Gatehouse
    depth: 8-9
    themed: true
    toll: 100
    text: One long passage, with somebody taking aim at the end of it.
    legend: { a: arbalist, H: shield-bearer, t: treadle }
    map: |
      XXXXXXXXXXXXXXXXX
      XXX.XXX.XXX.X..*X
      +......t.t.H..a.X
      XXXXX.XXX.XXX..*X
      XXXXXXXXXXXXXXXXX

  kennels:
    name: the Kennels
    depth: 8-9
    themed: true
    toll: 100
    text: You can hear them ticking in their sleep.
    legend: { d: war-dog, t: great-tonic, s: treadle }
    map: |
      XXXXXXXXXXX
      XdXtXdX*XdX
      +..s...s..X
      X.........X
      XXXXXXXXXXX

  guardroom:
    name: the Guardroom
    themed: true
    toll: 110
    text: The guard will turn out across its own treadles. The turnkey knows better.
    legend: { P: pikeman, t: treadle, k: turnkey, L: iron-door }
    map: |
      XXXXXXXXXXXXXXX
      X....t..P..X.*X
      +....t...k.L..X
      X....t..P..X.*X
      X..........XXXX
      XXXXXXXXXXXXXXX

  proof-house:
    name: the Proof House
    themed: true
    toll: 110
    text: Powder is tested here. The staff are asleep between the kegs.
    legend: { K: keg, i: linstock, m: powder-monkey, a: arbalist }
    map: |
      XXXXXXXXXXXXXXXX
      X......m..a...*X
      +......K..K....X
      X.......i.....*X
      XXXXXXXXXXXXXXXX

  shot-tower:
    name: the Shot Tower
    themed: true
    toll: 110
    text: A keg stands against the locked door. So does the man with the key.
    legend: { K: keg, L: iron-door, k: turnkey, a: arbalist, O: shaft, s: lead-shot }
    map: |
      XXXXXXXXXXXXXX
      X...O..a.Kx.*X
      +.......k.L.sX
      X...O..a..x.*X
      XXXXXXXXXXXXXX

  kiln:
    name: the Great Kiln
    themed: true
    toll: 110
    text: Something has been left in to cook. Wake it, and let the others deal with it.
    legend: { K: clinker, s: salamander, p: lime-burner, b: brazier, l: lime-sack }
    map: |
      XXXXXXXXXXXXXXX
      X....l..p..b.*X
      +........K....X
      X....l..s..b.*X
      XXXXXXXXXXXXXXX

  slaking-pit:
    name: the Slaking Pit
    themed: true
    toll: 110
    text: Sacks of quicklime, and sleepers all round them.
    legend: { l: lime-sack, o: oil-pourer, P: pikeman, O: shaft }
    map: |
      XXXXXXXXXXXXXX
      X...O..P.o..*X
      +.......l....X
      X...O..P....*X
      XXXXXXXXXXXXXX

  gallery:
    name: the Gallery of Statues
    depth: 8-9
    themed: true
    toll: 110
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

  ringing-chamber:
    name: the Ringing Chamber
    themed: true
    toll: 110
    text: They are at their prayers, right under the bell.
    legend: { B: bell, F: flagellant, R: bellringer, m: moss }
    map: |
      XXXXXXXXXXXXXX
      X......F.R..*X
      +.......B....X
      X......F....*X
      XmmmmmmmmmmmmX
      XXXXXXXXXXXXXX
