format: pack/1
title: Undercroft
standalone: true

hero: { hp: 50, recovery: 50 }

kits:
  miner:
    text: digs through walls for what they hide
    wears: [pick, leather-jerkin, candle]
    carries: [tonic, blasting-pot]
  verger:
    text: hard to hurt, and loud
    wears: [iron-verge, pot-lid, choir-robe, horn-lantern]
    carries: [tonic, stale-loaf]
    knows: heavy-footed
  poacher:
    text: kills sleepers, or from across the room
    wears: [skinning-knife, sling, felt-slippers, candle]
    carries: [river-stones, river-stones, tonic, smoke-pot]
    knows: light-footed

effects:
  # Going down is the only free healing, so that there is always a reason to.
  second-wind: { grow: 4, heal: 12 }

levels:
  - name: the Wine Cellars
    monsters: 11
    objects: 10
    buried: 1
    terrain: { door: 5, cask: 10, spirit: 2, cracked-roof: 2 }
    quiet: 650
    hunters: gnawer
  - name: the Lower Cellars
    text: Somebody has bricked up a hole in the wall, and something has made it again.
    monsters: 12
    objects: 8
    buried: 2
    vaults: any
    terrain: { door: 4, cask: 7, cracked-roof: 3, water: 2, cage: 1 }
    quiet: 650
    hunters: gnawer
    arrival: second-wind
  - name: the Old Crypt
    text: The niches are empty. The holes behind them are new.
    monsters: 14
    objects: 7
    buried: 2
    vaults: [any, almonry]
    terrain: { door: 3, brazier: 5, cobweb: 6, cracked-roof: 3, bell-wire: 2 }
    quiet: 650
    hunters: gnawer
    arrival: second-wind

  - name: the Seeping Caves
    style: caves
    text: The masonry ends. The rock here is as soft as cheese, and as full of holes.
    monsters: 13
    objects: 7
    buried: 3
    vaults: any
    terrain: { water: 5, seep: 7, cracked-roof: 4, cobweb: 3 }
    quiet: 660
    hunters: deep-gnawer
    arrival: second-wind
  - name: the Pale Gardens
    style: caves
    text: Things grow here, in rows. You wonder who plants them.
    monsters: 14
    objects: 7
    buried: 3
    vaults: [any, any]
    terrain: { fungus: 9, water: 2, cobweb: 4, blower: 3, cage: 1 }
    quiet: 660
    hunters: deep-gnawer
    arrival: second-wind
  - name: the Lead Workings
    style: caves
    text: Not all of these tunnels were dug by miners.
    monsters: 15
    objects: 6
    buried: 5
    vaults: [any, company-store]
    terrain: { cracked-roof: 8, gas: 2, blower: 5, seep: 3, cask: 3 }
    quiet: 660
    hunters: deep-gnawer
    arrival: second-wind
  - name: the Great Gall
    style: caves
    text: The walls are warm, and they flinch when you lean on them.
    monsters: 18
    objects: 7
    buried: 3
    vaults: [any, any]
    terrain: { gas: 4, fungus: 4, blower: 4, cobweb: 5 }
    quiet: 660
    hunters: deep-gnawer
    arrival: second-wind

  - name: the Outer Ward
    style: fortress
    text: Dressed stone again, hard as iron. This was built to keep something in.
    monsters: 11
    objects: 7
    buried: 3
    vaults: any
    terrain: { door: 7, brazier: 6, cask: 6, bell-wire: 4, cracked-roof: 3, cage: 1 }
    quiet: 740
    hunters: pursuivant
    arrival: second-wind
  - name: the Inner Ward
    style: fortress
    text: The garrison is still at its posts. All the arrow slits face down.
    monsters: 12
    objects: 6
    buried: 2
    vaults: [any, quartermaster]
    terrain: { door: 6, pillar: 6, spirit: 4, brazier: 4, bell-wire: 3 }
    quiet: 740
    hunters: pursuivant
    arrival: second-wind
  - name: the Footings
    style: fortress
    text: The floor rises and falls, very slowly. The Underminer is asleep.
    monsters: 10
    objects: 5
    vaults: lair
    terrain: { cracked-roof: 6, pillar: 5, water: 2, blower: 4 }
    quiet: 800
    hunters: pursuivant
    arrival: second-wind
