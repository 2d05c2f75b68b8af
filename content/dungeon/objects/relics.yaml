# Each changes a rule, and most feed another. Those of rarity 0 are carried by uniques, who use them first.
objects:
  # Footwork
  dancers-spur:
    name: the Dancer's Spur
    type: relic
    colour: yellow
    dodge: 5
    rules: { when: sidestep, strikes: true }
    text: She danced in Lent, and has not been able to stop.
  crusaders-stirrup:
    name: the Crusader's Stirrup
    type: relic
    colour: yellow
    rules: { when: approach, strikes: true }
    text: He arrived everywhere point first.
  fencers-button:
    name: the Fencer's Button
    type: relic
    colour: yellow
    rules: { when: dodge, if: { from: blow }, strikes: true }
    text: It came off the foil at a bad moment for somebody else.
  stylites-cushion:
    name: the Stylite's Cushion
    type: relic
    colour: yellow
    rules: { when: wait, effects: { condition: poised, turns: 2 } }
    text: Thirty years on a pillar, waiting for the right moment.
  masons-mark:
    name: the Mason's Mark
    type: relic
    colour: yellow
    rules: { when: hit, if: { walls: 5 }, damage: 150 }
    text: It likes to have good stone on either hand.
  reapers-knot:
    name: the Reaper's Knot
    type: relic
    colour: yellow
    rules: { when: hit, if: { foes: 2 }, effects: { harm: 3d5, radius: 1, self: true } }
    text: The last sheaf, plaited. It remembers the swing.
  last-rites:
    name: the Last Rites
    type: relic
    colour: yellow
    rules:
      - { when: hit, if: { below: 40 }, damage: 200 }
    text: Somebody got half way through them, and the patient sat up.

  # Shoves and slams
  keystone:
    name: the Keystone
    type: relic
    colour: yellow
    rules:
      - { when: slam, effects: { terrain: cave-in } }
      - { when: hit, if: { from: blow }, effects: { push: 2, chance: 15 } }
    text: It has been taken out of something.
  anvil-chip:
    name: the Anvil's Chip
    type: relic
    colour: yellow
    rules:
      - { when: slam, damage: 300 }
      - { when: dodge, if: { from: blow }, effects: { push: 2, chance: 50 } }
    text: Every wall is a little bit anvil.
  beadles-elbow:
    name: the Beadle's Elbow
    type: relic
    colour: yellow
    rules: { when: kill, effects: { push: 3, radius: 2, self: true } }
    text: Preserved in the position in which it was most used.
  press-screw:
    name: the Press Screw
    type: relic
    colour: yellow
    rules: { when: hit, if: { target: { walls: 3 } }, damage: 140 }
    text: It gets the last drop out of anything with its back to a wall.

  # Silence and darkness
  felt-clapper:
    name: the Felt Clapper
    type: relic
    colour: yellow
    rules: { when: kill, if: { from: ambush }, effects: { quiet: 25, heal: 2 } }
    text: For ringing in the hours that nobody is to know about.
  misericord:
    name: the Misericord
    type: relic
    colour: yellow
    stealth: 5
    rules: { when: hit, if: { from: ambush }, damage: 200 }
    text: A small mercy.
  snuffer:
    name: the Snuffer
    type: relic
    colour: yellow
    rules:
      - { when: hit, if: { dark: true }, damage: 130 }
      - { when: hurt, if: { dark: true }, damage: 80 }
    text: You were never as good as this with the light on.
  night-office:
    name: the Night Office
    type: relic
    colour: yellow
    rules: { when: kill, effects: { condition: hidden, turns: 3, self: true } }
    text: It is said once, very quietly, over each of them.
  long-sermon:
    name: the Long Sermon
    type: relic
    colour: yellow
    rules: { when: hit, effects: { sleep: true, chance: 20 } }
    text: Eleven heads, and a conclusion.
  passing-bell:
    name: the Passing Bell
    type: relic
    colour: yellow
    rules:
      - { when: hit, if: { hunted: true }, damage: 200 }
      - { when: hurt, if: { hunted: true }, damage: 50 }
    text: It is only really happy when the end is near.

  # Fire, water and falling rock
  unburnt-psalter:
    name: the Unburnt Psalter
    type: relic
    colour: yellow
    immune: [burning, fire]
    rules:
      - { when: turn, if: { near: fire }, effects: { heal: 1 } }
      - { when: hurt, if: { from: blow }, effects: { condition: burning, turns: 2, chance: 30 } }
    text: The library went up round it.
  pyre-ash:
    name: the Pyre Ash
    type: relic
    colour: yellow
    rules: { when: kill, effects: { condition: burning, turns: 3, radius: 2, touch: fire } }
    text: It wants company.
  gridiron:
    name: the Gridiron
    type: relic
    colour: yellow
    rules:
      - { when: hit, if: { target: { is: burning } }, damage: 150 }
      - { when: hit, effects: { condition: burning, turns: 2, chance: 20 } }
    text: This side is done.
  live-coal:
    name: the Live Coal
    type: relic
    colour: yellow
    rules: { when: throw, effects: { touch: fire, terrain: fire, quiet: -6 } }
    text: Whatever you pick up to throw comes out of your hand alight.
  ferrymans-penny:
    name: the Ferryman's Penny
    type: relic
    colour: yellow
    immune: water
    rules:
      - { when: hurt, if: { from: blow }, effects: { terrain: water, chance: 25 } }
      - { when: hit, if: { target: { in: water } }, damage: 175 }
    text: Always wet, and always the right fare.
  canary:
    name: the Stuffed Canary
    type: relic
    colour: yellow
    rules:
      - { when: hurt, if: { from: [terrain, slam] }, damage: 25 }
      - { when: hurt, if: { from: heavy }, damage: 50 }
    text: It has already taken the worst of it for you.
  tally-stick:
    name: the Sexton's Tally
    type: relic
    colour: yellow
    rules: { when: kill, if: { from: terrain }, effects: { heal: 5 } }
    text: He is paid the same whether he digs the hole or it happens by itself.
  surveyors-plumb:
    name: the Surveyor's Plumb
    type: relic
    colour: yellow
    rules: { when: kill, if: { from: terrain }, effects: { recharge: 20, quiet: 15 } }
    text: One thing falling leads to another.
  moles-hand:
    name: the Mole's Hand
    type: relic
    colour: yellow
    dig: 170
    defence: 15
    rules: { when: dig, effects: { condition: stone-skinned, turns: 10, self: true, quiet: 6 } }
    text: Pink, and surprisingly large.

  # Abilities
  cracked-hourglass:
    name: the Cracked Hourglass
    type: relic
    colour: yellow
    rules: { when: kill, effects: { recharge: 12 } }
    text: It runs faster when somebody's time is up.
  winged-sandal:
    name: the Winged Sandal
    type: relic
    colour: yellow
    rules: { when: ability, effects: { condition: hasted, turns: 4, self: true } }
    text: Only the one, so it comes in bursts.
  guild-medal:
    name: the Guild Medal
    type: relic
    colour: yellow
    rules: { when: ability, effects: { condition: poised, turns: 4, self: true } }
    text: For doing what you were trained to do, under fire.

  # Being hit
  reprieve:
    name: the Reprieve
    type: relic
    colour: yellow
    rules:
      when: hurt
      if: { below: 35, not: { is: reprieved } }
      effects:
        - { say: The Reprieve arrives., heal: 20, condition: hidden, turns: 6, self: true }
        - { condition: reprieved, turns: 400, self: true }
    text: Signed, sealed and very nearly late.
  sebastians-pin:
    name: the Martyr's Pincushion
    type: relic
    colour: yellow
    defence: 10
    rules: { when: hurt, if: { from: shot }, damage: 25, effects: { pull: 6, condition: stunned, turns: 2 } }
    text: It takes a professional interest in archers.
  grace-cup:
    name: the Grace Cup
    type: relic
    colour: yellow
    rules: { when: use, effects: { condition: stunned, turns: 1, radius: 2, heal: 4 } }
    text: Nobody may raise a hand while it is being passed.

  # Company
  dogs-collar:
    name: the Empty Collar
    type: relic
    colour: yellow
    rules: { when: arrive, effects: { summon: pit-dog, tame: true } }
    text: It is never empty for long.
  roll-of-the-dead:
    name: the Bede Roll
    type: relic
    colour: yellow
    rules: { when: kill, effects: { summon: bedesman, tame: true, chance: 15 } }
    text: Those who are added to it feel obliged.
  thirtieth-piece:
    name: the Thirtieth Piece
    type: relic
    colour: yellow
    rules: { when: hit, if: { foes: 2 }, effects: { side: hero, chance: 25 } }
    text: Whoever is paid with it changes sides.
  plague-beak:
    name: the Plague Beak
    type: relic
    colour: yellow
    immune: poisoned
    rules:
      - { when: hit, effects: { condition: poisoned, turns: 6 } }
      - { when: kill, if: { target: { is: poisoned } }, effects: { harm: 2d6, radius: 2 } }
    text: It keeps the bad air in.

  # Carried by uniques
  coopers-driver:
    name: the Cooper's Driver
    type: relic
    colour: yellow
    rarity: 0
    rules: { when: hit, if: { from: blow }, effects: { push: 2, chance: 35 } }
    text: For persuading hoops.
  distaff:
    name: the Dowager's Distaff
    type: relic
    colour: yellow
    rarity: 0
    immune: [cobweb, snared]
    rules: { when: sidestep, effects: { condition: snared, turns: 2 } }
    text: It pays out behind whoever is being followed.
  thorn-girdle:
    name: the Thorn Girdle
    type: relic
    colour: yellow
    rarity: 0
    rules: { when: hurt, if: { from: blow }, effects: { harm: 1d5 } }
    text: She wore it with the points outward.
