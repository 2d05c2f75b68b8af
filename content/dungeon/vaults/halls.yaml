# Each boss is best beaten with its own hall.
# . floor   + door   X hard rock   x soft rock   * treasure   $ for sale   & the boss   @ the hero
vaults:
  lair:
    name: the Pit of the Underminer
    themed: true
    text: Half of the pillars have been chewed through. They are all that holds up the roof.
    legend: { P: pillar, f: fungus }
    map: |
      XXXXXXXXXXXXXXXXXXXXXXX
      X.....................X
      X...Pf.....Pf....fP...X
      +.....................X
      X......Pf..&..fP......X
      X.....................+
      X...Pf.....Pf....fP...X
      X.....................X
      XXXXXXXXXXXXXXXXXXXXXXX

  dipping-hall:
    name: the Dipping Hall
    themed: true
    text: Vats of tallow, braziers to keep them soft, and the powder that the garrison meant to use.
    legend: { t: tallow, b: brazier, K: keg, f: fungus }
    map: |
      XXXXXXXXXXXXXXXXXXXXXXX
      X.....................X
      X.fK....ttt.ttt....Kf.X
      +.......tbt.tbt.......X
      X....b.....&.....b....X
      X.......tbt.tbt.......+
      X.fK....ttt.ttt....Kf.X
      X.....................X
      XXXXXXXXXXXXXXXXXXXXXXX

  bell-chamber:
    name: the Bell Chamber
    themed: true
    text: The bells hang at head height. The moss is deep enough to cross in silence.
    legend: { B: bell, m: moss, o: bones, f: fungus }
    map: |
      XXXXXXXXXXXXXXXXXXXXXXX
      Xmm...o.........o...mmX
      Xmm..Bf....Bf...fB..mmX
      +mm.................mmX
      Xmm.....o..&..o.....mmX
      Xmm.................mm+
      Xmm..Bf....Bf...fB..mmX
      Xmm...o.........o...mmX
      XXXXXXXXXXXXXXXXXXXXXXX
