format: story/1
title: Deep Shift
intro: >
  You are the night cook at Turbot Station, ninety metres under the North Sea, and you have slept through the
  evacuation.
start: bunks

meters:
  oxygen: { label: Oxygen Remaining, start: 120, min: 0, max: 120, per_move: -5, at_min: asleep }

things:
  torch:
    name: rubber torch
    words: [flashlight, light]
    text: Yellow, dented, and already switched on. It has been waiting for this.
    in: bunks
    glows: true
    keep: true
  jar:
    name: jar of prawns
    words: [food]
    text: Tomorrow's lunch. The lid is on so tight that only a genius could enjoy it.
  crank:
    name: winch handle
    words: [crank]
    text: A steel crank with a square socket, still printed with sucker marks.
  bucket:
    name: mop bucket
    words: [pail]
    container: true
    text:
      - if: { flag: rescued }
        text: Two eyes watch you over the rim.
        else: Half full of seawater. It would hold something about the size of a friend.
    in: pumps
  gerald:
    name: Gerald
    words: [octopus, arms]
    person: true
    scenery: true
    in: lab
    text:
      if: { flag: rescued }
      text: He fits the bucket exactly, as he fits everything.
      else: He steals because he is bored. What he likes best is food that is difficult.
    replies:
      talk to Gerald:
        cycle:
          [He goes a thoughtful shade of beige., "He goes spotty, which is agreement.", He does an impression of you.]

rules:
  - { stop: put anything in bucket, except: put Gerald in bucket, say: It would only get wet. }

scenery:
  speaker, voice, Doreen, tannoy: >
    Doreen is the safety system. She was recorded on dry land by somebody having a lovely day.
  water, sea, seawater: Black, cold, and keen to come in.
  floor, ceiling, walls, station, hull: Painted steel, ticking as it cools.

replies:
  talk to Doreen: '"If you are stuck," says Doreen, "type HINT. I will nudge you. Ask twice and I will simply tell you."'
  open jar, eat prawns:
    if: { has: jar }
    text: The lid will not shift. You know somebody in the lab who loves this sort of thing.
  turn on torch, light torch, use torch:
    if: { has: torch }
    text: It is on. Just carry it somewhere dark.
  rescue Gerald:
    - { if: { flag: rescued }, text: He is as saved as you are. }
    - {
        if: { not: [{ flag: rescued }, { in: lab }] },
        text: "He lives in the lab, and would need something wet to travel in.",
      }
  breathe: You do. Only walking uses enough air to show on the gauge.

rooms:
  bunks:
    name: Bunk Room
    text: Six bunks, five of them empty and still warm. A speaker hangs over the doorway, which leads east.
    first:
      say: >
        "Good morning!" says the speaker. "I am Doreen, and this is an emergency! Choose what to do by its number, or
        say it your own way. Why not TAKE THE TORCH, and then go EAST?"
    again:
      say: '"Going back to bed is not a recognised procedure," says Doreen.'
    scenery:
      bunks, bunk, bed: Yours is the one with the earplugs, which have a lot to answer for.
      earplugs: Excellent ones.
      doorway, door: It leads east.
    replies:
      sleep, sleep in bunk: That is how this started.
    exits:
      east: { to: spine, words: [doorway, door] }

  spine:
    name: Main Corridor
    text: >
      A steel tube with a notice on the wall. The galley is north, the lab south and the dive room east. A ladder goes
      down to the pumps.
    first:
      say: >
        "Every move uses oxygen," says Doreen, "but looking is free! You can EXAMINE anything I have paid to have
        described. Try X NOTICE."
    again:
      say: The station groans, and thinks better of it.
    scenery:
      notice, sign: >
        TO LEAVE: 1. Restore power (pump room). 2. Wind open the diving bell (dive room). Under that, in biro: "3. Get
        the handle back off Gerald."
      tube, corridor: It was straighter yesterday.
      ladder, pumps: The rungs go down into the dark.
      galley, lab, dive room: Each is one move away. MAP shows the rooms that you have seen.
    exits:
      north: galley
      south: lab
      east: dive
      west: bunks
      down:
        to: pumps
        words: [ladder]
        if: { has: torch }
        else: It is pitch dark down there. You saw a torch by your bunk.

  galley:
    name: Galley
    text: Your kingdom, tilted. The pans all hang to the left and the fridge has swung open. The stores are east.
    first:
      say: >
        A jar rolls off the top of the fridge and you catch it, out of habit. "Well held!" says Doreen. "Type I for
        your INVENTORY."
      give: jar
    again:
      say: Nothing else falls on you.
    scenery:
      pans, kingdom: You had only just got them clean.
      fridge, top: Dark, and empty but for somebody's labelled milk.
      milk: It says DENNIS. Even now, you could not.
      stores: A cupboard with ambitions, to the east.
    exits: { south: spine, east: stores }

  stores:
    name: Stores
    text: Tins to the ceiling, and a rack of air bottles.
    first:
      say: One bottle is full. You plug it into your mask and feel ten years younger.
      add: { oxygen: 40 }
    again:
      say: You tap the bottles again. They all ring empty.
    scenery:
      tins, tin: Four hundred of peaches. There was a mistake on a form.
      rack, air bottles: All empty now.
      mask: It smells of rubber and other people.
    exits: { west: galley }

  lab:
    name: Wet Lab
    text:
      - A bench, a microscope and a long glass tank.
      - if: { not: { flag: traded } }
        text: In the tank sits Gerald, the octopus, with all eight arms round the winch handle.
      - if: { flag: traded, not: { flag: rescued } }
        text: Gerald, the octopus, is wearing the jar and watching you pack.
    first:
      say: '"Staff are reminded," says Doreen, "that an action is listed only once you have what it needs."'
    again:
      say: Water drips on the bench, a little faster than before.
    scenery:
      winch handle, crank:
        if: { not: { flag: traded } }
        text: Gerald tightens his grip.
      jar, prawns: { if: { flag: traded }, text: "The lid took him four seconds." }
      glass tank: It has a lid, a latch and a weight on top. He regards these as suggestions.
      bench, microscope: Three years of research into worms, abandoned in four minutes.
    replies:
      take handle, pull handle:
        if: { not: { flag: traded } }
        text: It is eight arms against two. He might swap.
      open tank: He has already seen to that.
    actions:
      - do: [give jar to Gerald, put jar in tank, swap jar for handle, trade jar for handle]
        if: { has: jar }
        hint: Gerald would let go of the handle for something more interesting, such as lunch in a puzzle.
        then:
          say: Gerald considers the jar. One arm at a time, he loses interest in the handle, and you fish it out.
          remove: jar
          give: crank
          set: traded
          points: 3
      - do: [offer bucket to Gerald, put Gerald in bucket, take Gerald, rescue Gerald]
        if: { has: bucket, flag: traded, not: { flag: rescued } }
        else:
          if: { not: { flag: rescued } }
          text: He would need something wet to travel in, and his arms free.
        then:
          say: He pours himself in and pulls the jar in after him.
          place: { gerald: bucket }
          set: rescued
          points: 3
    exits: { north: spine }

  pumps:
    name: Pump Room
    dark: true
    text:
      - Your torch finds two pumps, knee deep in water, and the foot of the ladder.
      - if: { flag: power }
        text: The breaker is up and humming.
        else: On the wall is a big red breaker, in the down position.
    first:
      say: '"Nervous?" says Doreen. "You can UNDO any move, even a fatal one. I wish I could."'
    again:
      say: The water is an inch higher.
    scenery:
      pumps: Their names are painted on them, Port and Lemon.
      red breaker, lever, switch, position, power: Up is on.
      ladder, foot: It goes back up to the corridor.
    actions:
      - do: [push breaker up, reset breaker, pull breaker, turn on power, restore power, flip breaker, lift breaker]
        once: true
        hint: Nothing will lift the diving bell until the power is back. The breaker is down with the pumps.
        then: { say: "Clunk. Far above you, something large clears its throat.", set: power, points: 2 }
    exits:
      up: { to: spine, words: [ladder] }

  dive:
    name: Dive Room
    text:
      - The spare diving bell hangs over a pool of black water, to the east. Beside it is a winch.
      - if: { flag: open }
        text: Its hatch stands open.
        else: Its hatch is wound shut.
    first:
      say: '"You can string commands together," says Doreen, "like WEST, SOUTH, X GERALD. Or just GO TO GALLEY."'
    again:
      say: The bell turns a little on its cable.
    scenery:
      spare diving bell, hatch, cable:
        - An orange ball with room for one and a bit.
        - if: { flag: power }
          text: Its lamp is green.
          else: Its lamp is dead.
      pool: The way out, for those with gills or a bell.
      winch: It opens the hatch, by way of a handle with a square socket.
    actions:
      - do: [wind winch, open hatch, open bell, put handle in winch, turn handle]
        if: { has: crank, not: { flag: open } }
        else:
          if: { flag: open }
          text: The hatch is open already.
          else: The winch has no handle.
        hint: The handle fits the winch in the dive room.
        then: { say: "Forty turns, and the hatch yawns open.", remove: crank, set: open, points: 2 }
    exits:
      west: spine
      east:
        to: bell
        words: [bell, hatch, in]
        if: { flag: [open, power] }
        else:
          if: { flag: open }
          text: The bell is going nowhere without power.
          else: The hatch is wound shut.

  bell:
    name: Diving Bell
    text: One seat and one button. You use both.
    first: { end: surfaced }
    scenery:
      seat, button: They have done their part.

endings:
  surfaced:
    win: true
    text:
      - The black outside turns green, then grey, and then it is raining on the window. "Thank you for evacuating," says Doreen.
      - if: { has: bucket, flag: rescued }
        text: By the time the boat reaches you, Gerald has the hatch half undone.
        else: You think of Gerald all the way home. He will be running the place by Friday.
  asleep:
    win: false
    text: >
      You sit down for a moment, and it turns out to be the comfortable kind of floor. "That went badly," says Doreen.
      "Shall we UNDO?"

walkthrough:
  [
    take torch,
    east,
    north,
    east,
    west,
    south,
    down,
    push breaker up,
    take bucket,
    up,
    south,
    give jar to Gerald,
    offer bucket to Gerald,
    north,
    east,
    wind winch,
    east,
  ]
