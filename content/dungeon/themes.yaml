# What a level can be. Levels 3 to 9 each offer two of those whose depth fits, by the stairs of the level above.
# A sign must read well after "a level that is".
themes:
  # Level 1 starts in a scene with something to set off, and holds two more that each teach one thing.
  tasting-room:
    name: the Wine Cellars
    sign: cool and dark
    rarity: 0
    terrain: { door: 4, cask: 6, cracked-roof: 1 }
    hazards: { cracked-roof: 1, pillar: 1 }
    vaults: [tasting-room, rat-run, bottling-room]
    vault_count: 3
    more: { monsters: -5 }
  still-room:
    extends: tasting-room
    name: the Wine Cellars
    vaults: [still-room, rat-run, propped-passage]
  bottle-store:
    extends: tasting-room
    name: the Wine Cellars
    vaults: [bottle-store, bottling-room, propped-passage]

  # Level 2 teaches water and noise, or gas and darkness, and then a lock.
  wet-cellars:
    name: the Wet Cellars
    sign: wet and echoing
    text: Somebody has bricked up a hole in the wall, and something has made it again.
    rarity: 0
    terrain: { door: 3, cask: 4, water: 3, cage: 1 }
    hazards: { cracked-roof: 2, pillar: 1 }
    vaults: [sump, buttery]
    vault_count: 2
    more: { monsters: -2 }
  foul-cellars:
    extends: wet-cellars
    name: the Foul Cellars
    sign: stale and full of gas
    text: Your flame burns long and blue. It would be wise to know how to put it out.
    terrain: { door: 3, cask: 4, gas: 1, cage: 1 }
    vaults: [bad-air, buttery]

  crypt:
    name: the Old Crypt
    sign: silent and haunted
    text: The niches are empty. The holes behind them are new.
    depth: 3-5
    style: rooms
    terrain: { door: 3, brazier: 3, bones: 4, moss: 3 }
    hazards: { pillar: 3, cracked-roof: 2, bell: 1 }
    favours: [mourner, crypt-hound, bone-picker, keener, sister-silence]
    vaults: [ossuary, snake-pit]
    more: { quiet: 60, objects: -1 }
  brewhouse:
    name: the Brewhouse
    sign: well stocked and ready to burn
    text: The air alone would make you drunk. Somebody is going round with a taper.
    depth: 3-4
    style: rooms
    terrain: { door: 4, cask: 10, spirit: 4, brazier: 3 }
    hazards: { spirit: 3, brazier: 3, pillar: 1 }
    favours: [lamplighter, mash, drayman, cooper, fire-pot, black-ale]
    vaults: [cooperage, mash-house, wine-bins]
    more: { objects: 1 }
  cisterns:
    name: the Cisterns
    sign: flooded and rich
    text: Everything that was ever dropped down the abbey's wells has ended up here.
    depth: 3-6
    terrain: { water: 7, seep: 6 }
    hazards: { dripstone: 3, pillar: 2 }
    favours: [conger, boatman, drowned-novice, lamprey, old-gudgeon, waders]
    vaults: [wishing-well, sluice]
    more: { objects: 2, buried: 1, quiet: -20 }
  menagerie:
    name: the Abbot's Menagerie
    sign: full of cages
    text: Nobody has been to feed them. Some of them have made their own arrangements.
    depth: 3-6
    style: rooms
    terrain: { door: 5, cage: 1, bones: 2, shaft: 2 }
    hazards: { bear-cage: 3, shaft: 2, pillar: 1 }
    favours: [bear, ape, adder, bearward]
    vaults: [bear-pit, aviary]

  gardens:
    name: the Pale Gardens
    sign: overgrown and drowsy
    text: Things grow here, in rows. You wonder who plants them.
    depth: 4-7
    terrain: { fungus: 7, water: 1, moss: 2, nodcap: 2 }
    hazards: { madcap: 3, nodcap: 2, dripstone: 2 }
    favours: [puffball, espalier, truffle-hog, curd, mother-mildew, pale-mushroom]
    vaults: [mushroom-beds, hothouse]
  workings:
    name: the Lead Workings
    sign: rich in ore and about to fall
    text: Not all of these tunnels were dug by miners.
    depth: 4-7
    terrain: { cracked-roof: 7, gas: 1, blower: 4, shaft: 3 }
    hazards: { cracked-roof: 4, pillar: 2 }
    favours: [prop-robber, fireman, sapper, lead-ox, knocker, old-auger, blasting-pot]
    vaults: [sappers-camp, stope]
    more: { buried: 3 }
  gall:
    name: the Great Gall
    sign: humming and full of gas
    text: The walls are warm, and they flinch when you lean on them.
    depth: 5-7
    terrain: { gas: 4, fungus: 3, blower: 4 }
    hazards: { dripstone: 3, gas: 1, madcap: 1 }
    favours: [gall-midge, gall-wasp, firedamp, marsh-light, honeycomb]
    vaults: [wasp-nest, bellows]
    more: { objects: 1 }
  sheds:
    name: the Weaving Sheds
    sign: webbed and watchful
    text: The looms stopped long ago. The work has gone on without them.
    depth: 4-7
    terrain: { cobweb: 12, brazier: 4, fungus: 2 }
    hazards: { brazier: 2, dripstone: 3, nodcap: 1 }
    favours: [weaver, spinner, trapdoor, dowager, fire-pot]
    vaults: [web, loom]
    more: { monsters: -1 }
  galleries:
    name: the Whispering Galleries
    sign: echoing and hunted by ear
    text: You hear your own arrival three times. So does everything else.
    depth: 5-8
    style: caves
    terrain: { dripstone: 4, water: 2, bones: 3, moss: 2, shaft: 2 }
    hazards: { dripstone: 4, bell: 2 }
    favours: [shrieker, olm, cave-lion, cave-cricket, rock-borer]
    vaults: [roost, echo-chamber]
    more: { quiet: -30, objects: 1 }

  ward:
    name: the Outer Ward
    sign: guarded and trapped
    text: Dressed stone again, hard as iron. This was built to keep something in.
    depth: 8-9
    terrain: { door: 6, treadle: 6, bell-wire: 3, shaft: 3, cage: 1 }
    hazards: { treadle: 3, pillar: 3, shaft: 1 }
    favours: [trapwright, hookman, pikeman, shield-bearer, castellan]
    vaults: [gatehouse, guardroom, kennels]
  magazines:
    name: the Powder Stores
    sign: armed and full of powder
    text: The notices all say the same thing, in larger and larger letters.
    depth: 8-9
    terrain: { door: 6, keg: 5, brazier: 2, water: 1 }
    hazards: { keg: 5 }
    favours: [powder-monkey, linstock, petard, arbalist, master-gunner, blasting-pot]
    vaults: [proof-house, shot-tower]
    more: { objects: 1, monsters: 1 }
  kilns:
    name: the Lime Kilns
    sign: hot and choking
    text: All the mortar of the fortress was burnt here. The fires were never drawn.
    depth: 8-9
    terrain: { brazier: 6, lime-sack: 4, tallow: 3, shaft: 2 }
    hazards: { lime-sack: 4, pillar: 2 }
    favours: [salamander, lime-burner, clinker, oil-pourer, lead-apron]
    vaults: [kiln, slaking-pit]
  chapel:
    name: the Garrison Chapel
    sign: hushed and hung with bells
    text: The service has been going on for some time.
    depth: 8-9
    terrain: { door: 4, pillar: 4, moss: 3, brazier: 3, bell: 2 }
    hazards: { bell: 2, pillar: 4 }
    favours: [flagellant, thurifer, chaplain, bellringer, anchoress, great-tonic]
    vaults: [gallery, ringing-chamber]
    more: { quiet: 50, objects: -1 }

  # The last level's theme is that of the run's boss.
  footings:
    name: the Footings
    sign: heaving
    text: The floor rises and falls, very slowly. The Underminer is asleep.
    rarity: 0
    terrain: { cracked-roof: 6, pillar: 5, water: 2, blower: 4 }
    hazards: { pillar: 3, cracked-roof: 2 }
    favours: underminer
    vaults: lair
  chandlery:
    name: the Chandlery
    sign: greasy
    text: Every candle end that the abbey ever threw away has run down to here. The Tallow King has set.
    rarity: 0
    terrain: { tallow: 5, brazier: 6, keg: 2, water: 1 }
    hazards: { keg: 2, brazier: 2, pillar: 1 }
    favours: tallow-king
    vaults: dipping-hall
  belfry:
    name: the Sunken Belfry
    sign: ringing
    text: The tower fell in with all its bells. The Precentor is listening for a wrong note.
    rarity: 0
    terrain: { bones: 4, moss: 4, bell: 3, dripstone: 3 }
    hazards: { bell: 2, dripstone: 3 }
    favours: precentor
    vaults: bell-chamber
