# . floor   + door   X hard rock   x soft rock   * treasure   $ for sale   & the boss   @ the hero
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
