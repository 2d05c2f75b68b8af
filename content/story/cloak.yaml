format: story/1
title: Cloak of Darkness
author: the Undercroft project, after a design by Roger Firth
intro: >
  The note said "The opera house, tonight, in the bar." It has rained the whole way here, and the doors are open,
  and there is no opera.
start: foyer
meters: { scuffs: { hidden: true, max: 2, dead_end: meant } }

things:
  cloak:
    name: velvet cloak
    words: [cape, coat]
    worn: true
    text: Black velvet, beaded with rain. It is so very black that the light near it seems to be going in and staying.
  hook: { name: brass hook, words: peg, in: cloakroom, scenery: true, surface: true, text: The last of two hundred. }
  message: { name: message in the sawdust, words: [floor, writing], in: bar, fixed: true, text: You could read it. }

rules:
  - { stop: drop cloak, if: { not: { in: cloakroom } }, say: "Good velvet, on this floor? There must be a cloakroom." }

rooms:
  foyer:
    name: Foyer
    text: >
      Red plush and gilt, with a chandelier burning for nobody. The bar is south and the cloakroom west. North are the
      doors to the street.
    scenery:
      plush, gilt, chandelier: It dims a little as you pass under it.
      doors, street, rain: The rain is coming down as if it had paid for a seat.
      bar, cloakroom: Neither is far.
    exits: { south: bar, west: cloakroom }
    rules: { stop: [north, out], say: You did not come through all that rain to go home without the message. }
  cloakroom:
    name: Cloakroom
    text: Rows of screw holes run along the walls, and at the end of them is one brass hook. The foyer is east.
    scenery: { "rows, screw holes, walls, end": Somebody has sold the hooks., foyer: It is just east. }
    exits: { east: foyer }
  bar:
    name: Bar
    dark: { has: cloak }
    dark_text: The lamps sink to nothing as you come in. Something soft lies underfoot. The foyer is north.
    text: The lamps are up, the stools are stacked, and the floor has been spread with fresh sawdust. The foyer is north.
    scenery: { "lamps, stools, bar": Ready for a night that has been called off., foyer: It is just north. }
    exits: { north: foyer }
    rules:
      - instead: anything
        except: north
        dead_end: meant
        if: { dark: true }
        say: { sequence: [You grope about and your feet scuff something. Better not do that again., Scuff.] }
        then: { add: { scuffs: 1 } }
    actions:
      - do: [read message, examine message]
        hint: There is something to read in the bar, if you come without the cloak.
        then: { if: { at_most: { scuffs: 1 } }, end: read, else: { end: trampled } }

endings:
  read:
    win: true
    text: 'Written with a fingertip, in a hand that you know: "YOU CAME. LOOK BEHIND YOU." You do, gladly.'
  trampled: { win: false, text: Somebody has danced all over it in the dark. You can make out "YOU" and a heel. }

walkthrough: [west, hang cloak on hook, east, south, read message]
