# A vault with no door is sealed: its inside counts as rock until something digs into it. Any level may have these.
# . floor   + door   X hard rock   x soft rock   * treasure   $ for sale   & the boss   @ the hero
vaults:
  bricked-up-cell:
    name: a bricked-up cell
    depth: 2-5
    toll: 60
    text: Whoever was put here had time to get comfortable.
    legend: { G: mourner, p: purse }
    map: |
      XXXXXXX
      X*.G.*X
      X..p..X
      XXXXXXX

  geode:
    name: a geode
    depth: 4-7
    toll: 60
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
    toll: 60
    text: They walled themselves in to be safe. The air has gone very bad.
    legend: { v: firedamp, c: cheese, g: gas }
    map: |
      XXXXXXXXX
      X*.v.v.*X
      Xcgg*ggcX
      XXXXXXXXX

  magazine:
    name: the Powder Magazine
    depth: 8-9
    toll: 60
    text: It was sealed for a good reason.
    legend: { u: petard, b: blasting-pot }
    map: |
      XXXXXXXXXXX
      Xb.u.*.u.bX
      X*.......*X
      XXXXXXXXXXX

  sealed-crypt:
    name: a walled-up crypt
    depth: 8-9
    toll: 60
    text: They were shut in with a pillar to lean on.
    legend: { P: pillar, G: wall-walker, n: nugget }
    map: |
      XXXXXXXXX
      X*.G.P.*X
      X..n....X
      XXXXXXXXX
