# The first two levels teach one idea at a time, by placing it.
# . floor   + door   X hard rock   x soft rock   * treasure   $ for sale   & the boss   @ the hero
vaults:
  tasting-room:
    name: the Tasting Room
    themed: true
    text: One prop holds up the roof over a sleeping cellarer.
    legend: { c: [cellarer, cracked-roof], r: cracked-roof, p: [prop, cracked-roof] }
    map: |
      xxxxxxxxxxx
      x....rrr..x
      x.@..pcr..x
      x....rrr..x
      x.........+
      xxxxxxxxxxx

  still-room:
    name: the Still Room
    themed: true
    text: Rats lie drunk in the brandy, beside a rickety brazier.
    legend: { r: [cellar-rat, spirit], s: spirit, b: brazier }
    map: |
      xxxxxxxxxxxx
      x.....srs..x
      x.@...brs..x
      x.....srs..x
      x..........+
      xxxxxxxxxxxx

  bottle-store:
    name: the Bottle Store
    themed: true
    text: Rats sleep round a pillar that they have gnawed thin.
    legend: { r: cellar-rat, P: pillar }
    map: |
      xxxxxxxxxxx
      x.....r...x
      x.@...P.r.x
      x.....r...x
      x.........x
      x.........+
      xxxxxxxxxxx

  rat-run:
    name: the Rat Run
    themed: true
    text: Beasts have never understood doors.
    legend: { r: cellar-rat, d: door, l: stale-loaf }
    map: |
      xxxxxxxxxxx
      xl.r.xx...x
      x.r.r.d...+
      xxxxxxxxxxx

  bottling-room:
    name: the Bottling Room
    themed: true
    text: Something is asleep in that barrel, and the floor is awash with brandy.
    legend: { T: [tun, spirit], s: spirit, b: brazier, f: fire-pot }
    map: |
      xxxxxxxxxxx
      x...ssss.fx
      +...bTss..x
      x...ssss..x
      xxxxxxxxxxx

  propped-passage:
    name: a propped passage
    themed: true
    text: Whatever is under that roof when the prop goes will stay there.
    legend: { c: [cellarer, cracked-roof], r: cracked-roof, p: [prop, cracked-roof], t: tonic }
    map: |
      xxxxxxxxxxxxx
      x...xxxxxx..x
      +....prcr..tx
      xxxxxxxxxxxxx

  sump:
    name: the Sump
    themed: true
    toll: 60
    text: Wading wakes adders. The dry way is longer, and a stone would send them somewhere else.
    legend: { w: water, s: adder, D: [adder, dripstone], d: dripstone }
    map: |
      xxxxxxxxxxxxx
      x...........x
      x..xxxxxxx..x
      +..wwwwdDd.*x
      x..wwwwddD..x
      xxxxxxxxxxxxx

  bad-air:
    name: the Bad Air
    themed: true
    toll: 60
    text: Firedamp. Walk through it with your light out, or throw the light in and stand back.
    legend: { g: gas, s: [adder, gas], c: fire-pot }
    map: |
      xxxxxxxxxxxxxx
      x....xggsggx.x
      +c....ggggg.*x
      x....xgsggxx.x
      xxxxxxxxxxxxxx

  buttery:
    name: the Buttery
    themed: true
    toll: 60
    text: The good things are behind bars. The turnkey has the key, but the walls are only plaster.
    legend: { k: turnkey, L: iron-door, P: pillar, h: honeycomb }
    map: |
      xxxxxxxxxxxx
      x....P.x.h.x
      +....k.L...x
      x......x.*.x
      xxxxxxxxxxxx
