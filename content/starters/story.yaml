# A small story to build on. "undercroft check" proves whether it can be won, and finds its dead ends.
format: story/1
title: Locked In
intro: You only shut your eyes for a moment, and now the library is closed.
start: reading-room

# Meters are printed in every room. This one falls with each move, and ends the story when it runs out.
meters:
  candle: { label: Candle Left, start: 12, min: 0, max: 12, per_move: -1, at_min: dark }

# Things can be taken and dropped. One with no "in" is nowhere until some effect gives it.
things:
  ruler:
    name: long ruler
    words: [yardstick] # other names that the player may use
    text: A yard of boxwood, much chewed at one end.
    in: office
  key:
    name: brass key
    text: Its label says FRONT.
    keep: true # it cannot be dropped, so it cannot be lost
  drawer: # it opens and holds things; "key: some-thing" would lock it
    { in: office, scenery: true, container: true, open: false, text: It is labelled CONFISCATED. }
  hat: { name: paper hat, in: drawer, worn: false } # it can be worn; "lit: false" would make a lamp
  cat: { name: library cat, person: true, in: office, follows: true, talk: It has nothing to add. }

# A rule can "stop" a command, run "instead" of it, or come "before" or "after" it, however it is worded.
rules:
  - { after: wear hat, once: true, say: The cat looks away. }

rooms:
  reading-room:
    name: Reading Room
    text:
      - Shelves climb into the dark. The office is east, and the front door is south.
      - if: { not: { has: key } } # text can depend on how things stand
        text: Something glints on the top shelf.
    scenery: # what can be examined but not taken
      shelves, shelf, something, glint: The top one is an arm's length too high.
      front door: Oak, with a brass lock.
    exits:
      east: office
      south: { to: street, words: [door], if: { flag: unlocked }, else: The front door is locked. }
    actions: # each is listed once it could work
      - do: [sweep shelf with ruler, reach shelf] # the first phrase is the one listed
        if: { has: ruler }
        else: You would need a longer arm.
        once: true
        hint: That ruler would make your arm a yard longer.
        then: { say: "Down come dust, a moth and a key.", give: key, points: 5 }
      - do: unlock door
        if: { has: key, not: { flag: unlocked } }
        then: { say: The lock turns., set: unlocked }
      - { do: say shh, secret: true, say: The silence deepens. } # it works when typed, and is never listed

  office:
    name: Office
    text: A desk fills most of it. It has one drawer.
    first: { say: You find a longer candle and light it from the old one., add: { candle: 6 } }
    again: { say: There are no more candles. }
    scenery:
      desk: Tidy enough to be a reproach.
    exits: { west: reading-room } # exits go one way, so each room names its own

  street:
    name: Street
    text: Rain, and the last tram.
    first: { end: free }

endings:
  free: { win: true, text: You post the key back through the door and run. }
  dark: { win: false, text: The candle goes out. You are found at nine and fined. }

# Optional: "check" plays these commands, and reports an error unless they win.
walkthrough: [east, take ruler, west, reach shelf, unlock door, south]
