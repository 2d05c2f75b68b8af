# Each boss is best beaten with its own hall.
# . floor   + door   X hard rock   x soft rock   * treasure   $ for sale   & the boss   @ the hero
vaults:
  lair:
    name: the Pit of the Underminer
    themed: true
    text: Half of the pillars have been chewed through. They are all that holds up the roof.
    legend: { P: pillar }
    map: |
      XXXXXXXXXXXXXXXXXXXXXXX
      X.....................X
      X...P......P......P...X
      +.....................X
      X......P...&...P......X
      X.....................+
      X...P......P......P...X
      X.....................X
      XXXXXXXXXXXXXXXXXXXXXXX

  dipping-hall:
    name: the Dipping Hall
    themed: true
    text: Vats of tallow, braziers to keep them soft, and the powder that the garrison meant to use.
    legend: { t: tallow, b: brazier, K: keg }
    map: |
      XXXXXXXXXXXXXXXXXXXXXXX
      X.....................X
      X..K....ttt.ttt....K..X
      +.......tbt.tbt.......X
      X....b.....&.....b....X
      X.......tbt.tbt.......+
      X..K....ttt.ttt....K..X
      X.....................X
      XXXXXXXXXXXXXXXXXXXXXXX

  bell-chamber:
    name: the Bell Chamber
    themed: true
    text: The bells hang at head height. The moss is deep enough to cross in silence.
    legend: { B: bell, m: moss, o: bones }
    map: |
      XXXXXXXXXXXXXXXXXXXXXXX
      Xmm...o.........o...mmX
      Xmm..B.....B.....B..mmX
      +mm.................mmX
      Xmm.....o..&..o.....mmX
      Xmm.................mm+
      Xmm..B.....B.....B..mmX
      Xmm...o.........o...mmX
      XXXXXXXXXXXXXXXXXXXXXXX
