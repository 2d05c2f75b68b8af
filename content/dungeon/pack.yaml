format: pack/1
title: Undercroft
standalone: true

hero: { hp: 50, recovery: 50 }

kits:
  miner:
    text: slips through walls, and brings roofs down
    wears: [pick, leather-jerkin, candle]
    carries: [tonic, blasting-pot]
    knows: thick-skinned
    abilities:
      - name: undermine
        text: Brings the roof down on a place, and on all round it.
        at: place
        range: 5
        every: 45
        effects: { terrain: cave-in, blast: 1 }
      - name: burrow
        text: Steps through rock, to escape, to cut a corner or to make a corridor of your own.
        at: rock
        every: 20
        effects: { burrow: 3 }
  verger:
    text: shoves things into things, and rings a bell
    wears: [iron-verge, pot-lid, choir-robe, horn-lantern]
    carries: [tonic, stale-loaf]
    knows: [heavy-footed, officious]
    abilities:
      - name: shove
        text: Throws an enemy into a wall, a fire or its friends.
        at: enemy
        every: 14
        effects: { push: 3 }
      - name: ring
        text: Stuns all that is near, wakes all that is not, and shakes down loose roofs.
        every: 80
        effects: { condition: stunned, turns: 2, radius: 3, noise: 14 }
  poacher:
    text: sets snares, hides, and strikes unseen
    wears: [skinning-knife, sling, felt-slippers, candle]
    carries: [river-stones, tonic, smoke-pot]
    knows: light-footed
    abilities:
      - name: snare
        text: Sets a wire that no monster sees coming.
        at: floor
        range: 4
        every: 30
        effects: { terrain: snare }
      - name: hide
        text: Whatever hunts by eye or ear loses you, until you strike or are hurt.
        every: 30
        effects: { condition: hidden, turns: 8 }

effects:
  # Going down is the only free healing, so that there is always a reason to.
  second-wind: { grow: 4, heal: 6 }

# A theme takes the place of a level's name, text and terrain. Those below serve a pack that lists its own levels.
levels:
  - name: the Wine Cellars
    monsters: 9
    objects: 6
    buried: 1
    terrain: { door: 5, cask: 10, spirit: 2, cracked-roof: 2 }
    quiet: 680
    hunters: gnawer
    themes: [tasting-room, still-room, bottle-store]
  - name: the Lower Cellars
    text: Somebody has bricked up a hole in the wall, and something has made it again.
    monsters: 10
    objects: 6
    buried: 2
    terrain: { door: 4, cask: 7, cracked-roof: 3, water: 2, cage: 1 }
    quiet: 680
    hunters: gnawer
    arrival: second-wind
    relics: 3
    themes: [wet-cellars, foul-cellars]
  - name: the Old Crypt
    text: The niches are empty. The holes behind them are new.
    monsters: 13
    objects: 5
    buried: 2
    vaults: almonry
    terrain: { door: 3, brazier: 5, cobweb: 6, cracked-roof: 3, bell-wire: 2 }
    quiet: 680
    hunters: gnawer
    arrival: second-wind
    themes: any
  - name: the Seeping Caves
    style: caves
    text: The masonry ends. The rock here is as soft as cheese, and as full of holes.
    monsters: 13
    objects: 5
    buried: 3
    vaults: any
    terrain: { water: 5, seep: 7, cracked-roof: 4, cobweb: 3 }
    quiet: 700
    hunters: deep-gnawer
    arrival: second-wind
    relics: 3
    themes: any
  - name: the Pale Gardens
    style: caves
    text: Things grow here, in rows. You wonder who plants them.
    monsters: 14
    objects: 5
    buried: 3
    vaults: any
    terrain: { fungus: 9, water: 2, cobweb: 4, blower: 3, cage: 1 }
    quiet: 700
    hunters: deep-gnawer
    arrival: second-wind
    themes: any
  - name: the Lead Workings
    style: caves
    text: Not all of these tunnels were dug by miners.
    monsters: 15
    objects: 5
    buried: 5
    vaults: company-store
    terrain: { cracked-roof: 8, gas: 2, blower: 5, seep: 3, cask: 3 }
    quiet: 700
    hunters: damp-gnawer
    arrival: second-wind
    relics: 3
    themes: any
  - name: the Great Gall
    style: caves
    text: The walls are warm, and they flinch when you lean on them.
    monsters: 17
    objects: 5
    buried: 3
    vaults: any
    terrain: { gas: 4, fungus: 4, blower: 4, cobweb: 5 }
    quiet: 700
    hunters: damp-gnawer
    arrival: second-wind
    themes: any
  - name: the Outer Ward
    style: fortress
    text: Dressed stone again, hard as iron. This was built to keep something in.
    monsters: 12
    objects: 5
    buried: 3
    vaults: any
    terrain: { door: 7, brazier: 6, cask: 6, bell-wire: 4, cracked-roof: 3, cage: 1 }
    quiet: 800
    hunters: pursuivant
    arrival: second-wind
    relics: 3
    themes: any
  - name: the Inner Ward
    style: fortress
    text: The garrison is still at its posts. All the arrow slits face down.
    monsters: 13
    objects: 5
    buried: 2
    vaults: quartermaster
    terrain: { door: 6, pillar: 6, spirit: 4, brazier: 4, bell-wire: 3 }
    quiet: 800
    hunters: pursuivant
    arrival: second-wind
    themes: any
  - name: the Footings
    style: fortress
    text: The floor rises and falls, very slowly. The Underminer is asleep.
    monsters: 8
    objects: 4
    vaults: lair
    terrain: { cracked-roof: 6, pillar: 5, water: 2, blower: 4 }
    quiet: 950
    hunters: pursuivant
    arrival: second-wind
    themes: [footings, chandlery, belfry]
