objects:
  # Weapons. Tools dig even from the pack.
  pick:
    {
      type: weapon,
      colour: grey,
      damage: 1+1d6,
      dig: 85,
      value: 30,
      depth: 1-4,
      rarity: 25,
      text: Made for rock. It does not mind the change.,
    }
  iron-verge:
    { type: weapon, colour: grey, damage: 1+1d5, hit: 5, rarity: 0, text: For clearing a way through the congregation. }
  skinning-knife: { type: weapon, damage: 1+1d5, hit: 10, stealth: 3, rarity: 0, text: Short and quiet. }
  cleaver:
    type: weapon
    damage: 1+1d7
    hit: -5+1d6
    value: 30
    depth: 1-3
    rarity: 40
    rules: { when: hit, if: { target: { below: 50 } }, damage: 150 }
    text: The kitchens have been asking where it went.
  roasting-spit:
    type: weapon
    damage: 1+1d7
    hit: 8+1d8
    value: 30
    depth: 1-3
    rarity: 35
    rules: { when: approach, strikes: true }
    text: Long and light. Walk up to something, and it is already on the end.
  bung-mallet:
    type: weapon
    colour: brown
    two_handed: true
    damage: 2d7
    hit: -5
    on_hit: { condition: stunned, turns: 1, chance: 20 }
    value: 45
    depth: 1-4
    rarity: 25
    text: Heads and barrels ring much alike.
  arming-sword:
    type: weapon
    damage: 2+2d5
    hit: 1d8
    value: 70
    depth: 3-6
    rarity: 30
    rules: { when: sidestep, strikes: true }
    text: Buried with someone who has since got up and left it.
  mattock:
    type: weapon
    colour: grey
    two_handed: true
    damage: 2+2d8
    hit: -10
    dig: 130
    value: 80
    depth: 3-7
    rarity: 25
    rules: { when: hit, if: { target: { walls: 5 } }, damage: 125 }
    text: It opens walls and shells with equal ease.
  adder-fang:
    type: weapon
    colour: green
    damage: 2+1d6
    hit: 10
    stealth: 5
    on_hit: { condition: poisoned, turns: 10 }
    value: 60
    depth: 3-6
    rarity: 20
    text: Strike once, and keep walking.
  pit-prop:
    type: weapon
    colour: brown
    two_handed: true
    damage: 3d6
    on_hit: { push: 2, chance: 50 }
    value: 80
    depth: 4-7
    rarity: 20
    text: Best swung at something that is standing near a wall.
  falchion:
    type: weapon
    damage: 3+2d7
    dodge: -5
    value: 120
    depth: 6-10
    rarity: 20
    rules: { when: kill, effects: { harm: 2d6, radius: 1, self: true } }
    text: All its weight is at the far end, and it does not stop at the first thing that it meets.
  duelling-blade:
    type: weapon
    colour: cyan
    damage: 3+2d5
    hit: 10+1d10
    dodge: 5
    value: 120
    depth: 6-10
    rarity: 15
    rules: { when: dodge, if: { from: blow }, strikes: true }
    text: It parries almost by itself.
  poleaxe:
    type: weapon
    two_handed: true
    damage: 4+3d7
    speed: -1
    value: 150
    depth: 8-10
    rarity: 20
    rules: { when: approach, strikes: true }
    text: Garrison issue. It needs a moment's notice.
  threshing-flail:
    type: weapon
    colour: brown
    damage: 3+2d6
    rules: { when: hit, if: { foes: 2 }, effects: { harm: 2d5, radius: 1, self: true } }
    value: 120
    depth: 5-10
    rarity: 20
    text: It was never meant for one stalk at a time.
  pricket:
    type: weapon
    colour: yellow
    damage: 4+2d5
    stealth: 5
    rules: { when: hit, if: { from: ambush }, damage: 175 }
    value: 120
    depth: 5-10
    rarity: 20
    text: A candlestick with a very long spike, for those who do not see it coming.
  branding-iron:
    type: weapon
    colour: red
    damage: 2+2d6
    on_hit: { condition: burning, turns: 2, chance: 50 }
    value: 130
    depth: 6-10
    rarity: 20
    text: It has never cooled. Be careful what you stand your enemies in.
  paviours-rammer:
    name: paviour's rammer
    type: weapon
    colour: grey
    two_handed: true
    damage: 3+3d7
    on_hit: { push: 2, chance: 40 }
    value: 140
    depth: 7-10
    rarity: 20
    text: For putting things firmly into the stonework.

  pot-lid:
    type: offhand
    colour: grey
    dodge: 5+1d3
    defence: 5
    value: 15
    depth: 1-3
    rarity: 30
    rules: { when: dodge, effects: { noise: 5 } }
    text: It has turned worse than swords, and rings when it does.
  parrying-dagger:
    { type: offhand, damage: 1d3, dodge: 1d4, value: 50, depth: 2-7, rarity: 25, text: Half shield and half weapon. }
  kite-shield:
    type: offhand
    colour: blue
    dodge: 6+1d4
    defence: 10+1d10
    hit: -5
    value: 70
    depth: 4-9
    rarity: 30
    rules: { when: hurt, if: { from: shot }, damage: 50 }
    text: Hard to get round from either side.
  pavise:
    type: offhand
    colour: red
    dodge: 10
    defence: 35+1d10
    speed: -1
    value: 110
    depth: 7-10
    rarity: 20
    rules: { when: hurt, if: { from: [shot, heavy] }, damage: 50 }
    text: A wall that you can take with you.

  # Everything here throws stone or lead, so any shot fits any of them.
  sling:
    type: ranged
    colour: brown
    damage: 1d5
    value: 20
    depth: 1-4
    rarity: 15
    text: A strap and a pouch.
  staff-sling:
    type: ranged
    colour: orange
    damage: 2d6
    stealth: -3
    value: 60
    depth: 3-8
    rarity: 20
    on_hit: { condition: stunned, turns: 1, chance: 20 }
    text: It cracks like a whip.
  stonebow:
    type: ranged
    colour: cyan
    damage: 4+2d6
    value: 110
    depth: 6-10
    rarity: 10
    on_hit: { push: 1 }
    text: "Meant for rooks, but it is not particular."
  hand-gonne:
    type: ranged
    colour: red
    damage: 5d8
    on_hit: { noise: 12 }
    value: 140
    depth: 7-10
    rarity: 5
    text: Everything on the level will know that you have one.

  river-stones:
    name: bag of stones
    type: ammunition
    colour: grey
    stacks: true
    damage: 1d2
    power: 10+1d6
    value: 10
    depth: 1-6
    rarity: 25
    text: Smooth and free.
  lead-shot:
    name: bag of lead shot
    type: ammunition
    colour: blue
    stacks: true
    damage: 1+1d5
    hit: 5
    power: 8+1d6
    value: 30
    depth: 4-10
    rarity: 30
    text: Cast from the abbey roof.
  fire-pellets:
    name: bag of fire pellets
    type: ammunition
    colour: red
    stacks: true
    damage: 1d3
    power: 3+1d4
    on_hit: { condition: burning, turns: 4 }
    value: 45
    depth: 3-10
    rarity: 15
    text: Do not sit on them.
