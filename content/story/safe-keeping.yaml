format: story/1
title: Safe Keeping
intro: >
  In June 1940 the Borough of Ellerby sent its twelve treasures into Hob Hole for the duration, in the care of a Miss
  Verrall, with orders to spread them about. Then the Town Hall was hit, and the file with it. It is now June 1953. The
  Queen is to be crowned tomorrow, the Mayor has asked where his chain is, and somebody has remembered. You are the
  junior assistant at the museum, and were chosen for your size.


  The obvious things to do are listed. The clever ones you must think of, and type.
start: yard
carry: 6

meters:
  carbide: { hidden: true, start: 120, max: 120 }
  packed: { hidden: true, max: 12 }

verbs:
  play: [sound]
  knock: [tap, rap]
  put: [stuff, bung, dip, soak]
  fill: [refill, recharge, refuel]
  push: [roll, slide]
  turn: [flip, flick]
  clean: [descale, dissolve]
  release: [disengage, free, loosen]
  swap: [trade, exchange, replace]
  go: [row, sail, squeeze]

messages:
  dark: >
    It is as black as a hat. You can feel your way about, and if the lamp is spent you can "go to the Weigh House".
  hands_full: Six things is all that you can manage on these floors. You would have to put something down.
  no_longer_have: ""

things:
  # The twelve treasures

  chain:
    name: Mayor's chain
    the: the
    a: the
    words: [gold chain, chain of office, links, mayors chain]
    in: goat
    text: Forty gold links, one for each mayor who could afford it. It will need airing.
  mace:
    name: silver mace
    words: [eighth pipe, whitewash]
    text: >
      Four feet of silver, under a coat of whitewash. It is for carrying in front of people, to show that they are
      coming.
  cup:
    name: loving cup
    words: [silver cup, handles]
    text: >
      Silver gilt, with three handles, so that no alderman need let go before the next has hold. It smells of chips.
  coins:
    name: jar of Roman coins
    words: [hoard, denarii, money, coin, emperors]
    in: pit
    text: Nine hundred denarii. Somebody buried them until the emergency should be over, and this is their second go.
  watch:
    name: gold watch
    words: [repeater, pocket watch]
    text: The Founder's repeater, of 1702. It is right to the minute, so somebody has been winding it.
  charter:
    name: royal charter
    words: [parchment, seal]
    in: strongroom
    text: King John grants Ellerby a market, a fair and a gallows. The seal is the size of a crumpet.
  painting:
    name: painting of an ox
    words: [picture, portrait, Ellerby Ox, canvas]
    text: The Ellerby Ox, 1811, a brown oblong with a leg at each corner. His owner is included for scale.
  egg:
    name: great auk's egg
    words: [auk, auks egg]
    text: Scribbled all over in black, as if the bird had been trying to leave word. There will not be any more.
  meteorite:
    words: [thunderstone, iron, lump, boulder]
    in: stope
    fixed: true
    here: The Ellerby meteorite squats on the staging, a few inches from the edge.
    text: Three hundredweight of iron, dimpled like dough. It came ninety million miles to hit the gasworks.
    replies:
      take meteorite, lift meteorite, push meteorite, pull meteorite: It does not notice. You would need a lever.
  vase:
    name: spar vase
    words: [fluorspar, urn]
    in: vestry
    text: Turned from one piece of purple spar. With the lamp behind it, it is like looking into a thunderstorm.
  bell:
    name: saint's bell
    words: [handbell, saints bell]
    in: cell
    text: Bronze, and shaped like a cow's. St Orrin rang it to warn people that he was about to be alone.
    replies: { ring bell: "Clonk. You feel a strong wish to go away and leave yourself in peace." }
  torc:
    name: gold torc
    words: [torque, collar, necklace, neck ring]
    in: tomb
    here: { if: { not: { flag: crowned } }, text: Round her neck is a gold torc. }
    text: Eight gold wires, twisted into a rope. It is worn thin at the back, by one neck.

  # What they are got with

  schedule:
    words: [list, checklist]
    text:
      - Mr Ibbs has typed it himself. Number required, 12. Number packed, {packed}.
      - { if: { flag: all-home }, text: "Every line is ticked.", else: "Outstanding:" }
      - { if: { not: { flag: chain-home } }, text: "The Mayor's chain." }
      - { if: { not: { flag: mace-home } }, text: The mace. }
      - { if: { not: { flag: cup-home } }, text: The loving cup. }
      - { if: { not: { flag: coins-home } }, text: The Roman coins. }
      - { if: { not: { flag: watch-home } }, text: "The Founder's watch." }
      - { if: { not: { flag: charter-home } }, text: The charter. }
      - { if: { not: { flag: painting-home } }, text: The painting of the Ox. }
      - { if: { not: { flag: egg-home } }, text: "The auk's egg." }
      - { if: { not: { flag: meteorite-home } }, text: The meteorite. }
      - { if: { not: { flag: vase-home } }, text: The spar vase. }
      - { if: { not: { flag: bell-home } }, text: "The saint's bell." }
      - { if: { not: { flag: torc-home } }, text: The gold torc. }
    in: weigh
    here: { if: { lies: { schedule: weigh } }, text: "The schedule of treasures lies on the desk." }
  lamp:
    name: brass lamp
    words: [carbide lamp, lantern, light, flame, torch]
    in: weigh
    keep: true
    lit: false
    fuel: carbide
    text: >
      Water drips on carbide, and the gas burns in front of a little dish. It has its own flint. By the weight there are
      {carbide} minutes left in it, and the drum in the Weigh House will fill it again.
  handle:
    name: starting handle
    words: [crank, starter]
    in: yard
    here: { if: { lies: { handle: yard } }, text: "The starting handle sticks out of the front of the van." }
    text: A steel crank with a square end. It has broken two of the Borough's thumbs.
  banana:
    words: [fruit, lunch]
    in: garden
    here: { if: { lies: { banana: garden } }, text: "Your lunch, a banana, is on the table where you left it." }
    text: Yellow, curved and off the ration. You were fourteen before you saw one, and ate the skin.
    replies:
      "eat banana, peel banana, open banana": >
        You are too anxious to eat. Besides, there are people who have not seen one since 1940.
  rope:
    name: coil of rope
    in: cubby
    text: Twelve feet of it, labelled FOR PIT. That seems short, for a bottomless one.
  crown:
    name: tin crown
    words: [tiara, glass rubies, fairy crown]
    in: grotto
    here: { if: { lies: { crown: grotto } }, text: "The Fairy Queen has on a real tin crown." }
    text: Gilt tin, with wine gums of red glass. By lamplight it is far more splendid than anything on the schedule.
    replies: { wear crown: "One coronation this week is enough." }
  crust:
    name: petrified trophy
    words: [something, three handles, cup, loving cup, crust]
    text: >
      Something with three handles, under a crust of limestone. Chipping would ruin it. The crust needs dissolving.
    replies:
      "hit trophy, pry trophy, cut trophy": "You would dent what is inside. The notice at the well had a gentler idea."
  vinegar:
    name: bottle of vinegar
    words: [acid, malt]
    in: canteen
    text: A quart of government malt, strong enough to take the fur off a kettle. It has a big, sound cork.
    replies:
      examine cork: Two fingers wide. It will be spare when the bottle is empty.
      drink vinegar: One sniff, and your ears move.
      take cork, open vinegar, remove cork, pull cork: >
        Not until you have something to pour it on. It would go everywhere.
  cork: { words: [bung, stopper], text: "Two fingers wide, and it has kept worse than water in its place." }
  milk:
    name: tin of condensed milk
    words: [can, cream]
    in: canteen
    text: Full cream, sweetened, with two holes already punched in the lid.
    replies:
      "drink milk, eat milk": "You have a fingerful, and your teeth ring. The rest would be a feast for somebody small."
      open milk: "It has two holes in it, and will pour."
  latchkey: { name: steel key, words: [door key], text: "Its label says NOT TO BE LEFT UNDER MAT." }
  strongkey: { name: strongroom key, words: [long key], text: It is still warm from her cardigan. }
  wire:
    name: cheese wire
    words: [cutter, toggles]
    in: dairy
    text: Two feet of wire between two toggles. It goes exactly as deep as you tell it to.
  salt:
    name: block of salt
    words: [salt lick, lick]
    in: stable
    text: Pink rock salt, hollowed by the tongues of ponies. Anything with hooves would cross a county for it.
    replies: { eat salt: "It tastes of salt, and faintly of pony." }
  crowbar:
    words: [bar, pinch bar, iron bar]
    in: smithy
    text: Five feet long, with a heel on it. Given somewhere to stand, it would move most things.

  # Doors

  steel-door:
    name: steel door
    words: [lock, keyhole]
    key: latchkey
    text: Proof against gas, blast and the public. It has one ordinary keyhole.
    rules:
      - stop: [close steel door, lock steel door]
        say:
          { if: { open: steel-door }, text: You like to have a way out behind you., else: It could not be more shut. }
      - after: unlock steel door
        say: You leave the key in the lock.
        then: { remove: latchkey }
  strong-door:
    name: strongroom door
    words: [lock, keyhole, green door]
    key: strongkey
    text: Green, and a foot thick. KEY WITH CUSTODIAN, says a card. There is no mat.
    rules:
      - stop: [close strongroom door, lock strongroom door]
        say: It has been shut long enough.
      - after: unlock strongroom door
        say: You leave the key in the lock.
        then: { remove: strongkey }

  # People

  ibbs:
    name: Mr Ibbs
    words: [curator, man]
    in: weigh
    here: Mr Ibbs, the curator, stands by with a packing case and a great deal of straw.
    text: He would come down with you like a shot, but for his chest.
    talk:
      - if: { flag: all-home }
        say: '"All twelve! We could drive off now. Only I keep thinking of that siren, and of her, listening for it."'
        else: '"Number packed, {packed}," he says. "Just bring them in at the door, and I will do the rest."'
    topics:
      - about: [the treasures, schedule, twelve]
        say: >
          "They are on the schedule. Where she put them I cannot say, but she was trained by me. There will be a
          register."
      - about: [Miss Verrall, custodian]
        say:
          - if: { visited: whitehall }
            text: >
              "Still there?" He sits down on the packing case. "I sent her a card, the first Christmas. I thought that
              she was offended." After a time he asks whether she has done her hair the same way, and you say that it is
              under a helmet.
            else: >
              "My best cataloguer. She was to stay until the All Clear. I assumed that somebody had..." He looks at the
              straw.
      - about: [the lamp, carbide, drum]
        say: >
          "Two hours to a filling, and fill it here as often as you like. If it fails, feel your way back."
      - about: [the cave, hill, mine]
        say: >
          "Go north through the show cave to the end of the tour. The Ministry is straight on, the lead mine to the
          right and the river to the left. It is all one hill. There are more ways out than in, they say."
      - about: [Hob, magic word, word]
        say: >-
          "A sort of goblin, beyond the old workings. The miners left him milk, and he gave them a word that saved the
          walk home. It is nonsense, and I have written a pamphlet, but in your place I should call on him early."
    replies:
      thank Mr Ibbs: '"Not at all," says Mr Ibbs. "I like to do my share."'
      ask Mr Ibbs about bell, ask Mr Ibbs about torc: >
        "She never thought that we should have had that. I should not wonder if she has given it back."
      ask Mr Ibbs about meteorite: >
        "Three hundredweight. It went in through those doors on a tub, and I have never seen why it should not come out
        the same way."
      ask Mr Ibbs about mace, ask Mr Ibbs about loving cup, ask Mr Ibbs about coins, ask Mr Ibbs about vase: >
        He gives you its date, its donor and its weight in ounces. "As to where it is, she will have kept a register."
      ask Mr Ibbs about watch, ask Mr Ibbs about charter, ask Mr Ibbs about painting, ask Mr Ibbs about egg: >
        He tells you what it is insured for, and you wish that he had not. "As to where it is, she will have kept a
        register."
      ask Mr Ibbs about goat, ask Mr Ibbs about chain: >
        "I did see something glitter on the hill. I took it for strain."
      ask Mr Ibbs about siren, ask Mr Ibbs about all clear: >
        "On top of the hill. It ran off the mine dynamo, I believe."
      ask Mr Ibbs about anything: '"Not my period," says Mr Ibbs.'
    given:
      banana: '"Not with my chest."'
      crown: '"Birmingham, about 1905. It might take in somebody who had not been about much."'
      crust: '"It may well be in there, but I cannot sign for a rock. Can you get the crust off?"'
  goat:
    words: [billy, Alderman, beard, animal]
    person: true
    in: pasture
    wanders: [pasture, kiln, top, garden]
    while: { not: { flag: salted } }
    here:
      - if: { flag: salted }
        text: "The goat has his head in the trough, and has retired from public life."
        else: "A goat is here, wearing the Mayor's chain."
    arrives: There is a clinking, at a processional pace.
    text:
      - if: { flag: salted }
        text: Without the chain he is just a goat, as so many of them are.
        else: >
          He keeps his chin up and a yard out of reach. The chain would slide off if he ever lowered his head. He has
          been licking the walls.
    talk: He hears you out, and will bear it in mind.
    given:
      banana: He looks at it as he would at a petition. It is something savoury that he is after.
      milk: He has relations in the trade.
      salt: >
        He stretches his neck, but takes nothing from the hand. It would have to be served properly, in his trough.
    replies:
      chase goat, follow goat, lasso goat, ride goat: >
        He has been avoiding his public for years, and is better at it than you.
      milk goat: Look again.
      examine chain:
        if: { not: { flag: salted } }
        text: Forty gold links and the Borough arms. It has never been worn with more conviction.
      take chain, pull chain, take chain from goat:
        if: { not: { flag: salted } }
        text: He steps back exactly as far as you step forward. You will have to make it worth his while to bow.
    rules:
      - stop: [take goat, hit goat, touch goat, tie goat, tie rope to goat]
        if: { not: { flag: salted } }
        say: He steps back exactly as far as you step forward. You will have to make it worth his while to bow.
  verrall:
    name: Miss Verrall
    words: [custodian, woman, lady, helmet, cardigan]
    in: whitehall
    route: [whitehall, whitehall, whitehall, whitehall, registry, registry, whitehall, whitehall, farend, farend]
    while: { visited: whitehall }
    here: Miss Verrall is here in a steel helmet and a cardigan, reading a thermometer.
    arrives: Sensible footsteps approach.
    text: Fifty or so, and as pale as celery. The cardigan has been darned until it is a different cardigan.
    talk:
      - if: { flag: convinced }
        say: '"Take them up, by all means. I shall stay until the All Clear. One does not leave because of fruit."'
        else: >
          "Over? They warned us that somebody would come and say that. Take what you can find; you will not get my key
          without proof."
    topics:
      - about: [the war, peace, proof]
        say:
          - if: { flag: convinced }
            text: '"Did we win? One would not think so, from your coat."'
            else: '"Papers can be forged. Show me something that could not possibly have got here past the U-boats."'
      - about: [the treasures, register, schedule, twelve]
        say: '"Each in the last place that a German would look. It is all in the register, in the Registry."'
      - about: [the key, strongroom, charter]
        say:
          if: { flag: convinced }
          text: '"North from the Far End. Wipe your feet."'
          else: '"On proof of peace, and not before."'
      - about: [the lights, power, electricity, dynamo, sluice, hoist]
        say:
          - if: { flag: power }
            text: '"I had no idea that the place was so dusty."'
            else: >
              "The dynamo is at the bottom of the mine. I dropped the sluice handle in 1944. Any crank with a square end
              would do."
      - about: [the All Clear, siren, leaving]
        say: '"One steady note, from the top of the hill, when all twelve are packed. Then I shall get my coat."'
      - about: [Hob, magic word, word, milk]
        say: '"There is no such person. He lives beyond the Boulder Choke, and likes condensed milk."'
    replies:
      thank Miss Verrall: '"There is a war on," she says, but she goes a little less white.'
      ask Miss Verrall about chain, ask Miss Verrall about goat: >
        "On the goat. It was his father's. They will do anything for salt."
      ask Miss Verrall about mace, ask Miss Verrall about organ: '"Are you musical? Count the pipes."'
      ask Miss Verrall about loving cup, ask Miss Verrall about vinegar: '"In the well. It will need descaling by now."'
      ask Miss Verrall about coins, ask Miss Verrall about pit: >
        "At the bottom of the Bottomless Pit. I thought that rather good."
      ask Miss Verrall about watch: '"In the Dome. It is not where it sounds as if it is."'
      ask Miss Verrall about painting: >
        "Up on the hoist, out of the damp. And there it has stayed, since the power went."
      ask Miss Verrall about egg, ask Miss Verrall about cheese: >
        "A cheese keeps a very even temperature. Knock first."
      ask Miss Verrall about meteorite, ask Miss Verrall about tub: >
        "It went in by rail, and it will have to come out by rail. Mind the points."
      ask Miss Verrall about vase, ask Miss Verrall about waterfall: >
        "Behind the waterfall. It was dry, when the wheel had the water."
      ask Miss Verrall about bell, ask Miss Verrall about boat: >
        "On the island. I immobilised the boat, naturally. I burnt the bung."
      ask Miss Verrall about torc: '"I put it back on its owner. She may want something for it."'
      ask Miss Verrall about paint, ask Miss Verrall about choke: >
        "I marked the way. You will never see it with that light on."
      ask Miss Verrall about Mr Ibbs: '"Is it still his chest?"'
      ask Miss Verrall about herself, ask Miss Verrall about Miss Verrall: >
        "Temporary Assistant, Grade Three. I understood that it might lead to something."
      ask Miss Verrall about Coronation, ask Miss Verrall about Queen: >
        "Princess Elizabeth? Nonsense. She is fourteen."
      say war is over, say it is over: '"So you say," says Miss Verrall. "Have you any proof?"'
      follow Miss Verrall: >
        Her round is Whitehall, the Registry and the Far End. Stand in Whitehall and she will come by.
      show anything to Miss Verrall, give anything to Miss Verrall: '"We had those before the war," she says.'
      ask Miss Verrall about banana: '"We do not discuss them," she says, and swallows.'
      ask Miss Verrall about anything: '"Careless talk," says Miss Verrall.'
    shown: { schedule: '"Anybody can type," she says. "Though that is certainly his spelling."' }
    actions:
      - do: [show banana to Miss Verrall, give banana to Miss Verrall, show banana, give banana]
        secret: true
        if: { has: banana }
        hint: Miss Verrall wants proof of peace. Her diary says what she would believe.
        say: >
          She looks at it for a long time. "That has come on a ship," she says. "A whole ship, with nothing better to
          do." She eats it with her back to you, blows her nose, and draws a long key out of her cardigan.
        then: { remove: banana, give: strongkey, set: convinced, points: 4 }

scenery:
  rock, wall, walls, roof, ceiling, stone, limestone: >
    Limestone. It was all alive once, and has been settling down ever since.
  floor, ground, mud, clay: A good deal of it is on your trousers.
  passage, way, path, tunnel, level, opening, steps, stair: It looks as if it goes where it says.
  hill, cave: Nine hundred feet high, and by all accounts mostly gaps.
  sky, sun, weather:
    if:
      in: [yard, garden, rising, pasture, kiln, top, barrow]
    text: It is working up to rain for the Coronation.
  Hob Hole: Eleven miles of it are known, and Mr Bloor charged for the first two hundred yards.
  air, dark, darkness, shadows: >
    Underground it is forty-eight degrees all the year round, and smells of wet slate pencils.

replies:
  examine me, examine myself: Twenty-two, eight stone ten, and in your second-best trousers.
  xyzzy, plugh, say xyzzy, say plugh, abracadabra: That is some other cave's word. Hob has his own.
  swim, dive, bathe, paddle: The water is one degree off being a mineral.
  dig: Better diggers than you have been over this hill.
  kiss anything: The Borough does not encourage it.
  examine Miss Verrall, talk to Miss Verrall:
    if: { visited: whitehall, not: { near: verrall } }
    text: She is elsewhere on her round. It brings her through Whitehall every few minutes.
  pray: You are in the right posture for it, much of the time.
  shout, yell, scream: The hill keeps it, with the others.

actions:
  - do: [yamagen, say yamagen]
    secret: true
    in_dark: true
    if: { flag: paid }
    else: Somewhere in the rock, somebody waits to be paid first.
    hint: Hob's word will save you the walk.
    then:
      if: { in: [yard, garden, rising, pasture, kiln, top, barrow] }
      say: Nothing happens. Hob does not work out of doors.
      else:
        if: { in: weigh }
        say: A small hard hand takes you by the belt, and the hill goes by like a train.
        go: tourend
        else: { say: "A small hard hand takes you by the belt. There is a smell of milk, and a bump.", go: weigh }
  - do:
      [
        pour vinegar on trophy,
        clean trophy with vinegar,
        put vinegar on trophy,
        put trophy in vinegar,
        pour vinegar,
        clean trophy,
      ]
    secret: true
    if: { has: vinegar, near: crust }
    else:
      if: { near: crust }
      text: Rubbing will not shift it. It wants something that dissolves stone.
      else: There is nothing here that needs descaling.
    hint: The notice at the Petrifying Well says what takes stone off.
    say: >
      It seethes like a wasps' nest, and thirteen years slide off in a grey froth. Underneath is the loving cup. The
      bottle is done for, but you keep the cork.
    then: { remove: [vinegar, crust], give: [cup, cork], points: 3 }

each_turn:
  - if: { lit: lamp, at_least: { carbide: 40 }, at_most: { carbide: 40 } }
    say: The flame is turning yellow. There is more carbide in the Weigh House.
  - if: { lit: lamp, at_least: { carbide: 12 }, at_most: { carbide: 12 } }
    say: The flame is down to a blue bead, and has begun to stutter.

rooms:
  # The outside of the hill

  yard:
    name: Cavern Yard
    text: >
      The museum van stands among the nettles, under a hoarding for BLOOR'S CELEBRATED CAVERN. The cavern itself yawns
      to the north. East is the old Weigh House, where Mr Ibbs has set up shop, and west is a tea garden.
    scenery:
      van, museum van: Borough green. You could drive away in it at any time, but that would be the end of the matter.
      hoarding, sign: SEE THE ORGAN. SEE THE PIT. A strip pasted across it says CLOSED FOR THE DURATION.
      nettles: Thirteen years' growth, and in excellent heart.
      cavern: It breathes on you.
      Weigh House, tea garden: A few steps would settle it.
    rules: { stop: south, say: That is the road home. You would have to drive away in the van. }
    replies:
      put handle in van: You may as well hang on to it. It is the only tool that the museum has.
      "enter van, start van, drive, drive van, turn handle, open van": >
        That would be the end of the job, finished or not. If you mean it, "drive away".
    actions:
      - do: drive away
        if: { visited: weigh }
        else: Not without a word to Mr Ibbs.
        secret: true
        then: { if: { flag: all-home }, end: forgotten, else: { end: short } }
    exits:
      north: { to: mouth, words: [in, cavern, cave], hint: The treasures are in the cavern. }
      east: { to: weigh, words: [Weigh House], hint: Mr Ibbs is waiting in the Weigh House. }
      west: { to: garden, words: [tea garden], hint: You left your lunch in the Tea Garden. }

  weigh:
    name: Weigh House
    text:
      - The lead was weighed here, and later the trippers paid. A drum of carbide stands by the desk, and the yard is
        west.
      - if: { flag: rolled }
        text: The rails run north into the hill, through what is left of the doors.
        else: Rails come in under a pair of doors in the north wall, and end at the weighbridge.
    first:
      say: >
        "Take the lamp," says Mr Ibbs. "Bring them back here as you find them, and I will pack. I shall be with you in
        spirit. And do ask me things. I am particularly good on Hob."
    scenery:
      drum, carbide: >
        A hundredweight of grey lumps that smell of garlic. You can fill the lamp here as often as you like.
      desk: Adults sixpence, clergy and children half.
      pair of doors, door:
        if: { flag: rolled }
        text: Kindling.
        else: "Barred on the far side, and rotten. A good knock from in there would do it."
      rails, weighbridge, scales: >
        The rails run downhill all the way from the mine. The weighbridge makes you eight stone ten.
      lead, trippers: Both were got out of the hill at a profit, and both gave out.
      tub: { if: { flag: rolled }, text: It is still ticking as it cools. }
      packing case, crate, treasures: >
        Mr Ibbs keeps the score on the lid, in chalk. It stands at {packed}, and nothing is coming out again.
      yard: It is just west.
      meteorite:
        if: { flag: meteorite-home }
        text: It is too big for the case, so Mr Ibbs has put some straw on it.
      straw: Enough for a Nativity.
    replies:
      open doors, unlock doors, hit doors, pry doors:
        if: { flag: rolled }
        text: They will never be shut again.
        else: They are barred on the far side.
      take carbide, take drum: It spoils in a pocket, and so does the pocket. Fill the lamp instead.
      put anything in packing case: Mr Ibbs takes what is on the schedule as it comes in, and wants nothing else.
      stand on weighbridge, weigh me, weigh myself: Eight stone ten, and some of that is mud.
    actions:
      - do: [fill lamp, fill lamp with carbide, put carbide in lamp]
        if: { has: lamp }
        hint: The lamp could do with filling.
        say: You knock out the spent sludge and pack the lamp to the brim.
        then: { set_meter: { carbide: 120 } }
    each_turn:
      - if: { has: chain }
        once: true
        say: 'Mr Ibbs takes the chain, and sniffs it. "The Mayor will not notice," he says.'
        then: { remove: chain, set: chain-home, add: { packed: 1 }, points: 5 }
      - if: { has: mace }
        once: true
        say: "Mr Ibbs carries the mace to the packing case, and cannot help doing it slowly."
        then: { remove: mace, set: mace-home, add: { packed: 1 }, points: 5 }
      - if: { has: cup }
        once: true
        say: 'Mr Ibbs packs the loving cup. "I have never seen it so clean. I shall not ask."'
        then: { remove: cup, set: cup-home, add: { packed: 1 }, points: 5 }
      - if: { has: coins }
        once: true
        say: "Mr Ibbs counts the coins into the case, greeting several emperors by name."
        then: { remove: coins, set: coins-home, add: { packed: 1 }, points: 5 }
      - if: { has: watch }
        once: true
        say: "Mr Ibbs sets his own watch by the Founder's, and packs it."
        then: { remove: watch, set: watch-home, add: { packed: 1 }, points: 5 }
      - if: { has: charter }
        once: true
        say: 'Mr Ibbs lays the charter in the straw. "Thirteen years of markets, all illegal," he says.'
        then: { remove: charter, set: charter-home, add: { packed: 1 }, points: 5 }
      - if: { has: painting }
        once: true
        say: 'Mr Ibbs packs the Ox. "All that beef," he says softly, "on one animal."'
        then: { remove: painting, set: painting-home, add: { packed: 1 }, points: 5 }
      - if: { has: egg }
        once: true
        say: Mr Ibbs makes the egg a nest. For a moment you think that he will sit on it.
        then: { remove: egg, set: egg-home, add: { packed: 1 }, points: 5 }
      - if: { has: vase }
        once: true
        say: "Mr Ibbs holds the vase up to the daylight, and goes purple all over. He packs it."
        then: { remove: vase, set: vase-home, add: { packed: 1 }, points: 5 }
      - if: { has: bell }
        once: true
        say: "Mr Ibbs stuffs the bell with straw, and packs it by itself, as the saint would have wished."
        then: { remove: bell, set: bell-home, add: { packed: 1 }, points: 5 }
      - if: { has: torc }
        once: true
        say: 'Mr Ibbs packs the torc. On the label he crosses out "Property of", and writes "Lent to".'
        then: { remove: torc, set: torc-home, add: { packed: 1 }, points: 5 }
      - if: { flag: rolled }
        once: true
        say: >
          The tub stands on the weighbridge, and Mr Ibbs on the desk. "The meteorite has come," he says, and climbs down
          to tick it off.
        set: meteorite-home
        add: { packed: 1 }
        points: 5
      - if:
          flag:
            - chain-home
            - mace-home
            - cup-home
            - coins-home
            - watch-home
            - charter-home
            - painting-home
            - egg-home
            - vase-home
            - bell-home
            - torc-home
            - meteorite-home
        once: true
        say: >
          "Twelve," says Mr Ibbs, and rules a line. "We could drive away now." He does not move. "Only she was told to
          stay until the All Clear, you know. The siren is on top of the hill."
        set: all-home
    exits:
      west: { to: yard, words: [out] }
      north: { to: adit, if: { flag: rolled }, else: The doors are barred on the far side., words: [doors, rails] }

  garden:
    name: Tea Garden
    text: >
      One iron table is still on its feet, under a board of prices. A path climbs north to a pasture, you can hear water
      to the west, and the yard is east.
    scenery:
      table, feet: You had your elevenses here, while Mr Ibbs explained why he could not go in.
      board, prices: Ham and two eggs, with cream cakes, one and three. It reads like the Arabian Nights.
      pasture, water, yard: A few steps would settle it.
    exits:
      east: yard
      north: { to: pasture, words: [up], hint: Something is clinking on the hill. }
      west: rising

  rising:
    name: The Rising
    text:
      - The river comes out of the hill here, blinking, through a bed of watercress. The tea garden is east.
      - if: { flag: unbolted }
        text: "North, the grating in the arch stands open."
        else: "North, an iron grating closes the arch."
    scenery:
      river, water: It has been indoors for eleven miles, and is very cold and clean.
      watercress, cress, bed: It has been picked lately, in straight rows, by somebody who came at night.
      grating, arch, bolt, gate:
        if: { flag: unbolted }
        text: It leads to the water gate.
        else: "The bolt is on the inside, well out of reach."
    replies:
      open grating, unlock grating, pull bolt, pry grating:
        if: { flag: unbolted }
        text: It is open.
        else: "The bolt is on the inside, well out of reach."
      eat watercress, take watercress: You would spoil the row.
    exits:
      east: garden
      north:
        to: watergate
        if: { flag: unbolted }
        else: The grating is bolted on the inside.
        words: [in, grating, arch]

  pasture:
    name: Steep Pasture
    text:
      - >
        Thin grass, on a slope like a roof, with a stone trough set into it. A lime kiln stands to the west. The path
        goes down south to the tea garden, and north to the top of the hill.
      - { if: { not: [{ near: goat }, { flag: salted }] }, text: "Not far off, something bleats, and clinks." }
    scenery:
      trough:
        - if: { flag: salted }
          text: It is full of goat.
          else: Low, dry and empty. One corner, where the salt used to go, has been licked to a polish.
      grass, slope: Cropped as close as a billiard table.
      bleating, clinking, something: It is somewhere on this side of the hill, and goes where it likes.
      lime kiln: A stone stump with a tree in it, to the west.
      top, tea garden: One is up and the other is down.
    replies: { put anything in trough: "It is salt that the trough is used to." }
    actions:
      - do: [put salt in trough, fill trough, drop salt, give salt to goat, feed goat]
        secret: true
        if: { has: salt }
        hint: The goat would lower his head for something in the trough.
        say: >
          The salt has hardly touched the trough before the goat is in it to the ears. The chain slides down his neck,
          over his horns, and on to the grass. It is the most graceful resignation that the office has seen.
        then: { remove: salt, place: { goat: pasture, chain: pasture }, set: salted, points: 2 }
    exits:
      south: { to: garden, words: [down] }
      west: { to: kiln, words: [kiln] }
      north: { to: top, words: [up], hint: The siren is on top of the hill. }

  kiln:
    name: Lime Kiln
    text:
      - A stone pot as big as a cottage, with an ash tree growing out of it. The pasture is east.
      - if: { flag: unbarred }
        text: "A low door stands open to the north."
        else: "To the north is a low door, with no handle on this side."
    scenery:
      kiln, pot: They burnt the hill in it, a cartload at a time, and then gave up.
      low door: It smells, quite distinctly, of cheese.
      ash tree: Sixty years old, and the best-housed tree in the county.
    replies:
      knock on door: Nothing answers, though you feel that something is nearly ripe enough to.
      climb tree: It is the inside of the hill that you were engaged for.
      open door, unlock door, pry door, hit door:
        if: { flag: unbarred }
        text: It is open.
        else: It is barred on the inside.
    exits:
      east: pasture
      north: { to: cheesestair, if: { flag: unbarred }, else: The door is barred on the inside., words: [in, door] }

  top:
    name: Top of the Hill
    text: >
      An air-raid siren stands on a post, with a switch under it and a cable going down into the turf. You can see all
      Ellerby from here, putting up flags. A green mound lies east, and the path goes down south.
    scenery:
      siren, post: One of its two horns points at the town. The other points down a pipe, into the hill.
      switch:
        if: { flag: power }
        text: "It is set to ALL CLEAR, and hums."
        else: "It is set to ALL CLEAR, and is quite dead."
      cable, turf, pipe, horns: It goes down towards the mine.
      Ellerby, town, flags, view: Red, white and blue, with a gap where the Town Hall was.
      mound: It is too neat to be natural.
    replies:
      climb post: You are already as high as the Borough goes.
    actions:
      - do:
          - sound siren
          - sound all clear
          - press switch
          - pull switch
          - turn on siren
          - throw switch
          - turn switch
          - start siren
          - ring siren
        if: { flag: [all-home, power] }
        else:
          - if: { flag: power }
            text: A plate says NOT TO BE SOUNDED UNTIL THE COLLECTION IS SECURE. Mr Ibbs must have all twelve first.
            else: Click. There is no current.
        hint: Somebody is still waiting for the All Clear.
        say: You pull the switch over, and the siren clears its throat.
        then: { points: 4, end: allclear }
    exits: { south: { to: pasture, words: [down] }, east: { to: barrow, words: [mound] } }

  barrow:
    name: Queen's Low
    text:
      - A burial mound, with harebells on it. The top of the hill is west.
      - if: { flag: unsealed }
        text: "A slab lies tipped back from a hole, which leads down."
        else: "A slab is set in its side."
    scenery:
      mound, barrow, low: A vicar dug the gold torc out of it in 1848, and never slept well again.
      harebells, flowers: They are shaking, though there is not much wind.
      slab, side, hole:
        if: { flag: unsealed }
        text: The turf has torn like cloth.
        else: "It fits like a lid. It could only be pushed from below."
    replies:
      "lift slab, push slab, pry slab, open slab, pull slab":
        if: { flag: unsealed }
        text: It is open.
        else: There is no edge to get hold of. It could only be pushed from below.
    exits:
      west: top
      down: { to: tomb, if: { flag: unsealed }, else: The slab is in the way., words: [in, hole] }

  # The show cave

  mouth:
    name: Cavern Mouth
    text: >
      An arch that would take a tram, hung with ferns, and in the middle of it one small turnstile. Steps go down to the
      north, out of the daylight. The yard is south.
    scenery:
      turnstile: It has rusted open. The counter stands at 411,206, and nobody ever counted them out.
      arch, ferns, daylight: The ferns get smaller as they go in, and stop where the light does.
      steps: Slippery, and dished in the middle. They go down a good deal further than the daylight.
    replies: { "push turnstile, turn turnstile, enter turnstile": "It has rusted open. Just go north." }
    exits:
      south: { to: yard, words: [out] }
      north:
        to: stairs
        if: { has: lamp }
        else: Not without a lamp. Mr Ibbs has one in the Weigh House.
        words: [down, in, steps]

  stairs:
    name: The Hundred Steps
    dark: true
    dark_text: The daylight gives out on the tenth step. This is what the lamp is for. The mouth is back to the south.
    text: There are sixty-four. A handrail runs down north, past a bust of Mr Bloor, and up south to the daylight.
    scenery:
      bust, Mr Bloor, drip, nose, horn: >
        JOSIAH BLOOR, WHO IMPROVED ON NATURE. A drip has been at work, and he is growing a horn.
      handrail, rail, daylight: Polished by four hundred thousand nervous people.
    replies:
      touch bust: His nose is already bright from it. It never brought him any luck.
    exits: { south: { to: mouth, words: [up, out] }, north: { to: saloon, words: [down] } }

  saloon:
    name: Grand Saloon
    dark: true
    text: >
      Your light goes up and does not come back. A chandelier hangs out of the dark on a very long wire. Painted hands
      point west TO THE ORGAN, east TO THE WELL and north TO FURTHER MARVELS. The steps are south.
    scenery:
      chandelier: >
        Hung for a ball in 1887. The band played in overcoats, and the echo was a bar behind all night.
      painted hands, signs: They have cuffs, and cuff links.
      long wire: It is fastened to something. Nobody now living knows what.
    replies: { dance: "You take a turn or two. The echo would like the next one." }
    exits:
      south: { to: stairs, words: [up] }
      west: { to: organ, hint: No visit is complete without the Organ. }
      east: { to: well, hint: No visit is complete without the Well. }
      north: { to: promenade, hint: There are further marvels beyond the Saloon. }

  organ:
    name: The Organ
    dark: true
    text:
      - { if: { flag: played }, text: Seven, else: Eight }
      - white columns stand in a row, in order of height, behind a placard. The Saloon is east, and something twinkles
        to the north.
    scenery:
      placard, sign, notice: THE SEVEN PIPES OF NATURE'S ORGAN. PATRONS MAY PLAY THEM WITH THE KNUCKLE.
      organ, columns, pipes, pipe, row, stalagmites, eighth pipe:
        - if: { flag: played }
          text: "Seven, as advertised."
          else: "You count again, and it is still eight. They all look alike, but they might not sound it."
    replies:
      count pipes:
        if: { flag: played }
        text: Seven.
        else: Eight. The placard says seven.
      play organ, knock on pipes:
        if: { flag: played }
        text: You get most of the way through the National Anthem.
    actions:
      - do:
          [
            play organ,
            knock on pipes,
            knock on pipes with knuckle,
            hit pipes,
            take eighth pipe,
            pull eighth pipe,
            play tune,
          ]
        secret: true
        if: { not: { flag: played } }
        hint: The Organ has more pipes than its placard says.
        say: >
          Doh, ray, me, fah, soh, lah, te, clang. The eighth pipe topples over and sheds some whitewash. It is the
          Borough mace.
        then: { place: { mace: organ }, set: played, points: 2 }
    exits:
      east: saloon
      north: { to: grotto, hint: Something twinkles beyond the Organ. }

  grotto:
    name: Fairy Grotto
    dark: true
    text: >
      Mr Bloor found nothing here, so he stuck broken mirror on it and put in a plaster Fairy Queen and her court. The
      Organ is south, and a promenade east.
    scenery:
      Fairy Queen, fairy: >
        Four feet high, with the face of Mrs Bloor. She would not miss a crown; she looks as if she has others.
      court, fairies, plaster: Damp has got into them, and they have the look of a bus queue.
      mirror, mirrors: Several hundred of you, all with a smut on the nose.
    exits: { south: organ, east: promenade }

  well:
    name: Petrifying Well
    dark: true
    text: >
      Water patters on a shelf of objects, left here by the public to be turned to stone. There is a notice. The Saloon
      is west, and a plank door to the east is marked GUIDES.
    scenery:
      objects, shelf, well, something, handles:
        - A stone bowler hat, a stone teddy bear and a stone set of teeth.
        - { if: { not: { flag: noticed } }, text: "Behind them is something with three handles." }
      bowler hat, teddy bear, teeth: It has become part of the shelf, and looks like the tomb of itself.
      notice, sign: NO CHIPS. VINEGAR DISSOLVES THE EXHIBITS.
      water: It puts on about an inch in thirty years. You keep moving.
      plank door: It is not even shut.
    rules:
      - after: examine objects
        once: true
        hint: Look over the objects in the Petrifying Well.
        say: It is the only one that has not grown on to the shelf, and it topples out at your feet.
        then: { place: { crust: well }, set: noticed }
    replies:
      drink water: You have no wish to be an exhibit.
      take bowler hat, take teddy bear: It is part of the hill now.
    exits:
      west: saloon
      east: { to: cubby, words: [door], hint: The guides kept their tackle by the Well. }

  cubby:
    name: Guides' Cubby
    dark: true
    text: A hole with a bench in it, and a row of peaked caps. The patter is pinned up for learners. The well is west.
    scenery:
      patter, script: >
        "At the PIT, drop a stone and say, Hark, it is falling yet. (Mattress to be turned Fridays.) At the DOME, put
        the gentleman west and the lady east, and each will hear what is at the other's elbow. (Cough before fetching
        them.)"
      caps, cap, row: Each cap has been stretched by being held out.
      hole: Mr Bloor did not believe in spoiling the staff.
      bench: Carved with the nine questions that everybody asks.
    replies:
      wear cap, take cap: It comes down to your chin. You hang it up again.
    exits: { west: { to: well, words: [out] } }

  promenade:
    name: The Promenade
    dark: true
    text: >
      A level walk between formations, every one with a label. The Saloon is south and the Grotto west. The way goes on
      north, and a railed path leads east TO THE PIT.
    scenery:
      formations, labels, label, stalactites:
        cycle:
          - THE SIDE OF BACON. It is, rather.
          - MR GLADSTONE. Under the paint you can make out MR DISRAELI.
          - LOT'S WIFE. Next to it, smaller, LOT'S WIFE'S SISTER.
    exits:
      south: saloon
      west: grotto
      east: { to: brink, hint: No visit is complete without the Pit. }
      north: dome

  brink:
    name: Bottomless Pit
    dark: true
    text:
      - A stout rail guards a hole of perfect blackness. Pebbles are provided, in a bowl. The Promenade is west.
      - { if: { flag: roped }, text: Your rope hangs down from the rail. }
    scenery:
      hole, pit, blackness: It is very black indeed. At the edge, some of the blackness has run.
      rail, railing: It would hold a rope, and you on the end of it.
      pebbles, pebble, bowl, stone: ONE EACH.
      rope: { if: { flag: roped }, text: It hangs slack. The end is lying on something. }
    replies:
      drop pebble, throw pebble, take pebble, throw pebble in pit, drop pebble in pit, put pebble in pit: >
        You let one fall, and listen for ages. But right at the start there was a small flump.
      jump, jump in pit: It may not be bottomless, but it could well be topless, from below. Fix a rope first.
      throw anything: Pebbles are provided.
      take rope, untie rope: { if: { flag: roped }, text: It is doing more good where it is. }
    actions:
      - do: [tie rope to rail, put rope in pit, drop rope in pit, throw rope in pit, lower rope, tie rope, throw rope]
        secret: true
        if: { has: rope }
        hint: The guides kept a rope for the Pit, and not a long one.
        say: You tie it on and pay it out into the abyss. There is a yard to spare.
        then: { remove: rope, set: roped, points: 2 }
    exits:
      west: promenade
      down:
        to: pit
        if: { flag: roped }
        else: The sides are sheer. You would need a rope on that rail.
        words: [rope, pit, hole]
        hint: The Pit is not all that it claims.

  pit:
    name: Bottom of the Bottomless Pit
    dark: true
    text: It is nine feet down, and painted black. You are standing on a mattress. The rope leads up.
    scenery:
      mattress, pebbles: Flock, single. It has not been turned for a great many Fridays.
      paint, rope: Both have lasted well.
    replies: { "turn mattress, lift mattress, look under mattress": "Under it is an older mattress." }
    exits: { up: { to: brink, words: [rope, out] } }

  dome:
    name: Whispering Dome
    dark: true
    text: >
      A chamber as smooth as the inside of an egg, where your own breathing comes up behind you. Alcoves face each other
      from east and west. The tour goes on north, and back south.
    scenery:
      dome, chamber, breathing: A whirlpool made it, with one stone and a great deal of time.
      alcoves, alcove: The west is marked GENTLEMEN and the east LADIES, which has led to misunderstandings.
    replies: { "listen, whisper": "Here in the middle it is all a mush. The alcoves are the place." }
    exits:
      south: promenade
      north: { to: tourend, hint: The tour goes on beyond the Dome. }
      west: { to: his, hint: Try the Gentleman's side of the Dome. }
      east: { to: hers, hint: Try the Lady's side of the Dome. }

  his:
    name: Gentleman's Alcove
    dark: true
    text: >
      A stone seat, with a hollow behind it for the head. There is a very small noise in the hollow. The Dome is east.
    scenery:
      seat, hollow, head, noise: >
        The hollow is stained with hair oil, and has nothing in it but sound. You could listen.
    replies:
      "listen, sit": "Only the drip of the other alcove."
      "whisper, whisper anything": "It arrives across the Dome, where there is nobody to blush."
    actions:
      - do: [listen, listen to noise, sit, sit on seat, put head in hollow]
        if: { not: { flag: watch-found } }
        hint: Listen in the Gentleman's Alcove.
        say: >
          Tick, tick, tick, right in your ear, and muffled as if by a stone. There is nothing here to tick. But then
          nothing that is heard in this seat is on this side of the Dome.
        then: { set: heard }
    exits: { east: { to: dome, words: [out] } }

  hers:
    name: Lady's Alcove
    dark: true
    text: A stone seat, in a wall built up of small stones, each with a heart scratched on it. The Dome is west.
    scenery:
      stones, hearts, heart, wall, loose stone:
        - Hundreds of them. E.B. appears eleven times, with different people.
        - if: { flag: heard, not: { flag: watch-found } }
          text: The ticking must come from behind one. You could search them.
      seat: Worn at the very front edge.
    replies:
      "listen, sit": >
        From here you hear the other alcove, where nothing is going on. It might be different the other way about.
    actions:
      - do: [search stones, take stone, move stone, pull stone, look behind stones, search seat, search alcove]
        if: { flag: heard, not: { flag: watch-found } }
        else:
          if: { flag: watch-found }
          text: The rest hide only earwigs.
          else: "There are hundreds, and you have heard nothing to make you start on them."
        hint: What you heard in one alcove is in the other.
        say: One stone has no heart on it, but a catalogue number. Behind it, in a sock, is a gold watch.
        then: { place: { watch: hers }, set: watch-found, points: 2 }
    exits: { west: { to: dome, words: [out] } }

  tourend:
    name: End of the Tour
    dark: true
    text: >
      The gravel stops at a box for gratuities, beside a chalk ring on the floor. A concrete passage runs north, a rough
      one east to the mine, and a ramp west TO THE BOAT. The Dome is south.
    scenery:
      box, gratuities: THE GUIDE HAS NO OTHER MEANS. It holds a button.
      chalk ring, circle: Just big enough to stand in. There are bare footprints round it, three inches long.
      footprints: They come out of the solid wall, and go back into it.
      gravel, ramp, concrete passage: Mr Bloor's improvements end here, and other people's begin.
    replies:
      open box, take button, take box: The guide has no other means.
      stand in ring, enter ring, stand on ring:
        if: { flag: paid }
        text: It is where Hob sets down. He picks up anywhere.
        else: You stand in it. You have the feeling of a bus stop.
    exits:
      south: dome
      north: { to: porch, hint: The concrete passage is the Ministry's. }
      east: { to: ladderhead, hint: The mine lies east of the End of the Tour. }
      west: { to: landing, words: [ramp, down], hint: There is a boat below the End of the Tour. }

  # The Ministry's repository, which is lit once the dynamo runs

  porch:
    name: Ministry Porch
    dark: &unpowered { not: { flag: power } }
    text: Sandbags, a doormat, and to the north a steel door with a notice on it. The show cave is south.
    scenery:
      notice, sign: MINISTRY OF WORKS, REPOSITORY 9. THE PRACTICE OF LEAVING THE KEY UNDER THE MAT IS TO CEASE.
      doormat, mat: It does not say WELCOME. It has been shaken this week.
      sandbags, bags: They have set, like loaves.
    replies: { "knock, knock on door": 'A long way off, a woman''s voice says, "We are closed."' }
    actions:
      - do: [look under mat, look beneath mat, lift mat, take mat, move mat, search mat, pull mat]
        secret: true
        once: true
        hint: Read the notice in the Ministry Porch, and consider human nature.
        say: The practice has not ceased.
        then: { place: { latchkey: porch } }
    exits: { south: tourend, north: { to: guardroom, door: steel-door, words: [in] } }

  guardroom:
    name: Guardroom
    dark: *unpowered
    text: >
      Forty pegs, and one coat. A duty roster hangs beside a poster. A corridor runs north, and the porch is south.
    scenery:
      coat: A good tweed, of the length that was worn in 1939.
      duty roster, rota: >
        VERRALL, it says, 4,740 times. At the foot, "Whoever signs below relieves the Custodian, and remains until
        relieved in turn." You could sign the roster, if you had no other plans for your life.
      poster: PUT THAT LIGHT OUT! Underneath, in pencil, "and see where you are going."
      corridor: A card on the corner says WHITEHALL. She has her little jokes.
      pegs: The other thirty-nine staff were to follow.
    replies:
      search coat, look in pockets: In the pocket is the return half of a bus ticket.
      take coat, wear coat: She will be wanting it.
    actions: { do: sign roster, secret: true, then: { end: relieved } }
    exits: { south: { to: porch, door: steel-door, words: [out] }, north: whitehall }

  whitehall:
    name: Whitehall
    dark: *unpowered
    text:
      - A brick corridor, cream above and green below, with a window painted on it. The canteen is west and the Registry
        east. It runs on north, and back south.
      - { if: { flag: power }, text: The bulbs are burning., else: The bulbs are dead. }
    first:
      say: >
        "Halt," says somebody, in a voice that has not been used for a while. "Are you the other thirty-nine?" You had
        been expecting, at best, a skeleton. You say that you are from the museum. "You have been a long time," she
        says.
    scenery:
      window: It has a view of Ellerby. She repaints the trees four times a year.
      bulbs, lights, thermometer:
        if: { flag: power }
        text: "Forty watts each, and they save your carbide."
        else: Their cable goes off towards the mine.
      corridor, brick: It takes a government to come this far down and build an office.
    exits:
      south: guardroom
      north: { to: farend, hint: Whitehall goes on to the picture bay and the strongroom. }
      west: { to: canteen, hint: The canteen has its uses. }
      east: registry

  canteen:
    name: Canteen
    dark: *unpowered
    text: >
      Stores for forty people for four months have done one person very nicely. The empty tins are built into a model of
      a cathedral. Whitehall is east, and an earthy smell comes from the west.
    scenery:
      cathedral, model, empty tins, stores: Lincoln, in pilchard. She needs about two more years for the west front.
      earthy smell: Somebody is digging for victory.
    exits:
      east: whitehall
      west: { to: allotment, hint: There is more beyond the canteen. }

  allotment:
    name: Allotment
    dark: true
    text: >
      Beds of mushrooms and white rhubarb, with a scarecrow. The canteen is east. To the west, the Ministry's brick has
      been knocked through into somewhere older.
    scenery:
      rhubarb: The rhubarb is six feet tall and still looking for the sun. You can hear it creak.
      scarecrow, gas mask: A gas mask on a stick. It has been a complete success.
      brick: Each one has been numbered, for putting back.
      mushrooms, beds: Dressed by the right, tallest at the back.
    replies: { "eat mushrooms, take mushrooms, eat rhubarb, take rhubarb": They have been counted. }
    exits: { east: canteen, west: dairy }

  registry:
    name: Registry
    dark: *unpowered
    text: The register lies open on a desk, beside a telephone. Whitehall is west, and a curtain hangs to the east.
    scenery:
      register, book, ledger: |
        Chain: on the goat.   Mace: with the Organ.   Cup: in the Well.
        Coins: bottom of the Pit.   Watch: in the Dome (listen).
        Charter: strongroom.   Ox: on the hoist.   Egg: in a cheese.
        Meteorite: top of the tramway.   Vase: behind the waterfall.
        Bell: returned to saint.   Torc: returned to owner, past the Choke.
      telephone, phone: It goes straight through to the Town Hall, which is a car park.
      desk: The pencils are in order of length, and the longest is an inch.
      curtain: Blackout cloth. One cannot be too careful.
    replies:
      "use telephone, take telephone, dial telephone, answer telephone": "Nothing. The earpiece is worn quite bright."
      take register: It is not to be taken from the Registry. It says so.
    exits: { west: whitehall, east: { to: quarters, words: [curtain] } }

  quarters:
    name: Custodian's Quarters
    dark: *unpowered
    text: A camp bed, made so tight that it hums, and a diary on a crate. The Registry is west.
    scenery:
      diary, journal: >
        It falls open at May 1945. "Bells, faintly, all day. Obviously a ruse. I shall believe that it is over when I
        see a banana."
      camp bed: Under the bed is a half bottle of champagne, labelled "Not yet".
      champagne, bottle, label: The label has been renewed several times.
      crate: PILCHARDS, with a doily on it.
    replies:
      take champagne, drink champagne, open champagne: Not yet.
      take diary: "Reading it was bad enough."
      "sleep, lie on bed": You would never get it back the way it was.
    exits: { west: { to: registry, words: [out] } }

  farend:
    name: Far End
    dark: *unpowered
    text: >
      The corridor ends at the strongroom door, to the north, and a row of fire buckets. The picture bay is west, the
      stores east, and Whitehall south.
    scenery:
      fire buckets, row, corridor, sand, thermometer: The sand in each has been raked into a different pattern.
    exits: { south: whitehall, west: pictures, east: stores, north: { to: strongroom, door: strong-door, words: [in] } }

  pictures:
    name: Picture Bay
    dark: *unpowered
    text:
      - A shaft like the inside of a steeple, fitted with racks for a National Gallery that went elsewhere. There is an
        electric hoist, with a button. The way out is east.
      - { if: { not: { flag: lowered } }, text: "Forty feet up, in the cradle, hangs one painting." }
    scenery:
      hoist, cradle, button, cable:
        if: { flag: power }
        text: It hums.
        else: "The button says DOWN. Its cable goes off towards the mine."
      racks, shaft, National Gallery, labels: TITIAN, say the labels. REMBRANDT. She dusts the spaces.
      painting, picture, ox: { if: { not: { flag: lowered } }, text: From here it is mostly hooves. }
    replies: { "climb racks, climb hoist, up": "The racks were made for Titians, and would not bear you." }
    actions:
      - do: [press button, use hoist, lower hoist, lower painting, turn on hoist]
        if: { flag: power }
        else: Click. There is no current.
        once: true
        hint: The hoist in the Picture Bay has current now.
        say: With a long moo of cable, the Ellerby Ox descends from on high.
        then: { place: { painting: pictures }, set: lowered, points: 1 }
    exits: { east: { to: farend, words: [out] } }

  stores:
    name: Stores
    dark: *unpowered
    text: Shelves of forms, and one empty paint pot with a docket tied to it. The way out is west.
    scenery:
      docket, label: >
        PAINT, LUMINOUS, 1 PINT. Used for one arrow, Boulder Choke. Shows only with the lamp out.
      forms, shelves: They are for ordering more forms.
      paint pot, paint: >
        Scraped clean. What is left in the seam is a sickly green. The docket accounts for it: LUMINOUS, one arrow,
        Boulder Choke.
    replies: { "take pot, take forms": You would have to fill in a form. }
    exits: { west: { to: farend, words: [out] } }

  strongroom:
    name: Strongroom
    dark: *unpowered
    text: A steel room, as dry as a biscuit, with one shelf and one chair. The door is south.
    scenery:
      chair, shelf, steel room: The chair faces the shelf. She comes in on Sundays, and is the public.
    exits: { south: { to: farend, door: strong-door, words: [out] } }

  # The cheese caves

  dairy:
    name: Old Dairy
    dark: true
    text: >
      The farm kept its cheeses in here before the Ministry came. A press stands against the wall, with a motto cut in
      it. The allotment is east, and a smell like a blow comes from the south.
    scenery:
      motto: KNOCK BEFORE YOU CUT. A SOUND CHEESE SAYS NOWT.
      smell: It has had thirteen years to think what to say.
      cheeses, farm: The cheeses are to the south. There can be no doubt of it.
      press: A ton of stone on a screw. The motto says KNOCK BEFORE YOU CUT.
    exits:
      east: allotment
      south: { to: cheeses, hint: Follow your nose from the dairy. }

  cheeses:
    name: Ripening Vault
    dark: true
    text:
      - Two hundred cheeses sit along the ledges in grey fur, like the House of Lords. The dairy is north, and a stair
        goes south.
      - { if: { flag: tapped, not: { flag: cut } }, text: You have pulled out the hollow one. }
    scenery:
      cheeses, cheese, ledges, fur, hollow cheese, rind:
        - if: { flag: tapped }
          text: The hollow one has a rind like a boot. It is a job for a cheese wire.
          else: They all look alike, and you cannot cut two hundred. A dairyman would have a way to tell them apart.
    replies:
      eat cheese, smell cheese: It gets you by the back of the nose and explains a few things.
      take cheese: They weigh half a hundredweight each, and some would resist.
      hit cheese, pry cheese, hit cheese with crowbar: >
        If there is anything delicate in one, that is not the way. A gentle knock, perhaps.
    actions:
      - do: [knock on cheeses, knock, listen to cheeses, search cheeses]
        secret: true
        once: true
        hint: Do as the motto in the dairy says.
        say: Nowt. Nowt. Nowt. Nowt. The hundred and twelfth says "tock".
        then: { set: tapped }
      - do: [cut cheese, cut cheese with wire, open cheese, cut open cheese]
        if: { has: wire, flag: tapped, not: { flag: cut } }
        else:
          - { if: { flag: cut }, text: One is enough. }
          - { if: { not: { flag: tapped } }, text: Which? There are two hundred. }
          - { if: { flag: tapped, not: { flag: cut } }, text: Not with your nails. There was a wire in the dairy. }
        hint: The hollow cheese needs a wire.
        say: >
          You take off the top, an inch at a time. Inside, in a nest of lint, is a very large egg. The wire will never
          be fit for company again, and you leave it.
        then: { remove: wire, place: { egg: cheeses }, set: cut, points: 2 }
    exits: { north: dairy, south: { to: cheesestair, words: [stair, up] } }

  cheesestair:
    name: Cheese Stair
    dark: { not: { flag: unbarred } }
    text:
      - A stair with a groove down the middle, for rolling. The vault is north.
      - if: { flag: unbarred }
        text: "South, the low door is open on the daylight."
        else: "South is a low door, with a wooden bar across it and daylight round the edge."
    scenery:
      groove, stair, dent: >
        There is a dent in the wall at the bottom, the shape of a cheese, and one the shape of a man.
      low door, wooden bar, daylight, edge:
        if: { flag: unbarred }
        text: It gives on to a lime kiln.
        else: The bar only wants lifting.
    actions:
      - do: [lift bar, open door, push door, unbar door, remove wooden bar, take wooden bar]
        once: true
        say: "The door swings out on grass and larks. The larks move off a bit."
        then: { set: unbarred }
    exits:
      north: { to: cheeses, words: [down] }
      south: { to: kiln, if: { flag: unbarred }, else: You would have to lift the bar., words: [out, door, up] }

  # The lead mine

  ladderhead:
    name: Ladder Head
    dark: true
    text: >
      Here the miners broke into the cave, and were disgusted to find it already empty. A ladder goes down, beside a
      board of tallies. The End of the Tour is west.
    scenery:
      board, tallies, miners: >
        A brass disc for each man, to be taken down and brought back. All are back, and there is one over, very small.
      ladder: Iron, and sound. An electric cable is clipped to it.
      cable: It comes from the Ministry, and goes down.
    exits: { west: tourend, down: { to: crosscut, words: [ladder] } }

  crosscut:
    name: Crosscut
    dark: true
    text: >
      A level the shape of a coffin, cut to fit a man exactly. Hoofprints lead north, and rails glint to the east. The
      ladder goes up, and on down, and the cable goes down with it.
    scenery:
      level, pick marks, coffin, shape: >
        You can see every stroke of the pick. They made two inches a day, and left room for the hat.
      hoofprints, prints: Small and patient.
      ladder, cable, rails: Rusty, but all there.
    exits:
      up: ladderhead
      down: { to: wheel, hint: Follow the cable down from the Crosscut. }
      north: { to: stable, hint: Follow the hoofprints from the Crosscut. }
      east: { to: junction, hint: Follow the rails from the Crosscut. }

  stable:
    name: Pony Stable
    dark: true
    text: >
      Three stalls, with the names still over them. The Crosscut is south and a smithy north, and a gap leads east to an
      incline.
    scenery:
      stalls, names: CAPTAIN, VIOLET and THAT ARTICLE. The third stall has much the best manger.
      manger: Somebody has carved it with oak leaves.
      gap, incline: There are rails on it.
    exits:
      south: crosscut
      north: { to: smithy, hint: A smithy should have tools in it. }
      east: incline

  smithy:
    name: Smithy
    dark: true
    text: A cold forge, with a rule painted over it. The stable is south.
    scenery:
      rule, sign: LOAD YOUR TUB. SET YOUR POINTS. THEN, AND NOT TILL THEN, YOU FOOL, LET GO.
      forge: Its smoke went up a crack and came out in a field, which was thought to be haunted.
    exits: { south: stable }

  junction:
    name: The Points
    dark: true
    text:
      - Rails come down an incline from the north, and divide at a lever. One line runs east and the other south. The
        Crosscut is west.
      - { if: { flag: switched }, text: The points are set for the south., else: The points are set for the east. }
    scenery:
      lever, points: The lever has two positions, marked FOLLY and WEIGH HOUSE. Somebody has kept it oiled.
      rails, line, incline: Two feet apart, and downhill all the way to the south.
    actions:
      - do:
          - pull lever
          - push lever
          - set points
          - change points
          - turn points
          - throw lever
          - turn lever
          - set lever to Weigh House
          - set points south
        if: { not: { flag: switched } }
        else: They are set for the Weigh House, which is where you want things.
        hint: The points should be set for the Weigh House.
        say: The blades slide over with a clack. The road is set for the south.
        then: { set: switched }
    exits: { west: crosscut, north: { to: incline, words: [up] }, east: folly, south: adit }

  folly:
    name: Agent's Folly
    dark: true
    text: >
      The rails climb steeply and stop at a blank face, where the company spent its last nine thousand pounds. There is
      an inscription. The Points are west.
    scenery:
      inscription, face, company: >
        THE VEIN IS CERTAINLY WITHIN A YARD OF THIS SPOT. J. CROPPER, AGENT, 1879. Lower down is a reply.
      reply: It is one word, and spelt correctly.
      rails: Anything that ran up here would stop, think, and run back.
    exits: { west: junction }

  adit:
    name: Horse Level
    dark: true
    text:
      - A long straight tunnel, with a groove in the roof. The Points are north.
      - if: { flag: rolled }
        text: "South, through a hole the shape of a tub, is the Weigh House."
        else: "South, the rails pass under a pair of doors. You can hear Mr Ibbs coughing."
    scenery:
      groove, roof: Worn by the ears of ponies.
      pair of doors, door, bar, hole:
        if: { flag: rolled }
        text: Kindling.
        else: "The bar has rusted into its sockets, but the wood is like cake. It wants something heavy, going fast."
      rails: They run dead straight at the doors.
    replies:
      open doors, pry doors, hit doors, push doors, lift bar, unlock doors:
        if: { flag: rolled }
        text: They will never be shut again.
        else: It would take something much heavier than you.
      knock on doors, shout, talk to Mr Ibbs: '"Is that you?" says Mr Ibbs. "Splendid. Do go round."'
    exits:
      north: junction
      south: { to: weigh, if: { flag: rolled }, else: The doors are rusted shut., words: [out, doors] }

  incline:
    name: The Incline
    dark: true
    text: >
      The rails climb north at one in six, and fall south to the Points. A niche is cut in the wall, and the stable is
      through a gap to the west.
    scenery:
      niche: For getting into when a tub comes. It was clearly enlarged by somebody in a hurry.
      rails, gap: The rails are bright enough on top.
    exits:
      south: { to: junction, words: [down] }
      north: { to: stope, words: [up], hint: Something heavy went up the Incline. }
      west: stable

  stope:
    name: Great Stope
    dark: true
    text:
      - The vein was here, and this is the shape of it, a slot as high as a church and still glinting. The incline falls
        south, and a creep leads east.
      - if: { not: { flag: rolled } }
        text: "At the head of the rails, under a timber staging, stands a tub with its brake on."
      - { if: { flag: loaded, not: { flag: rolled } }, text: The meteorite is in it. }
    scenery:
      tub, brake, truck, wagon, cart, wheels:
        if: { flag: rolled }
        text: Gone to the Weigh House, by the short way.
        else: An iron tub on four good wheels. Only the brake is keeping it here.
      meteorite: { if: { flag: loaded, not: { flag: rolled } }, text: It looks ready for another journey. }
      staging, timber, edge, rails: The staging is built out over the rails, so that ore could be tipped straight in.
      vein, slot, shape, lead, ore, creep: Crumbs of lead ore, as bright as the day they were not worth picking up.
    replies: { "enter tub, ride tub": "You have seen the size of the niche. No." }
    actions:
      - do:
          - lever meteorite into tub
          - lever meteorite with crowbar
          - put meteorite in tub
          - push meteorite into tub
          - push meteorite with crowbar
          - tip meteorite into tub
          - load tub
          - lift meteorite with crowbar
          - lever meteorite
          - use crowbar
        secret: true
        if: { has: crowbar, not: { flag: loaded } }
        else: { if: { flag: loaded }, text: It is loaded., else: It does not notice. You would need a lever. }
        hint: The meteorite needs a crowbar, and has only to fall into the tub.
        say: >
          You get the heel under it and hang on the end. For the second time in its life, the meteorite falls. It takes
          the crowbar with it.
        then: { remove: [meteorite, crowbar], set: loaded }
      - do:
          - release brake
          - push tub
          - pull brake
          - take off brake
          - let go
          - let off brake
          - turn off brake
          - remove brake
          - lift brake
          - unlock brake
          - undo brake
          - hit brake
        if: { flag: loaded, not: { flag: rolled } }
        else:
          if: { flag: rolled }
          text: The tub has gone.
          else: "It would go without its load, and you would never push it back."
        hint: With the tub loaded and the points set, let go.
        then:
          if: { flag: switched }
          say: >
            The tub moves off like a dowager, and then like a bull. You hear it take the points. There is a long
            dwindling thunder, a crash of doors, and, tiny and clear, a cry from Mr Ibbs.
          set: rolled
          points: 3
          else: >
            The tub thunders away, swings east at the points, and goes quiet. Then it thunders again, and comes
            trundling back up to your feet, where you clap on the brake. The points must be wrong.
    exits:
      south: { to: incline, words: [down] }
      east: { to: oldman, words: [creep], hint: The old workings go on beyond the Great Stope. }

  oldman:
    name: The Old Man's Work
    dark: true
    text: >
      These burrows were ancient when the company came. Somebody has carved a little figure on the wall, with a verse
      under it. The stope is west, and a draught comes from the north.
    scenery:
      figure, carving, saucer: A person about as high as a boot, all elbows, holding out a saucer.
      verse, poem, rhyme: FILL HOB'S DISH AND LOOK AWAY, HE'LL SEE THEE HOME AT END O' DAY.
      burrows, draught: The draught smells of somewhere large.
    exits:
      west: stope
      north: { to: choke, hint: Follow the draught from the Old Man's Work. }

  wheel:
    name: Wheel Chamber
    dark: true
    text:
      - if: { flag: power }
        text: A waterwheel as tall as a house goes round in its own rain, and the Ministry's dynamo sings beside it.
        else: A waterwheel as tall as a house stands dry and still, belted to the Ministry's dynamo.
      - A wooden channel comes in from the west. The ladder goes up.
    scenery:
      waterwheel, wheel: It was carried down in pieces and built here, like a ship in a bottle.
      dynamo, belt, cable, plate, generator: >
        The plate says LIGHTS, HOIST AND SIREN. It has no switch, and wants only water on the wheel.
      channel, rain, ladder:
        if: { flag: power }
        text: Everything is very wet.
        else: The channel is dry. The trouble is further west.
    replies: { "turn wheel, push wheel, start dynamo, turn on dynamo": That is a job for a river. }
    exits:
      up: { to: crosscut, words: [ladder] }
      west: { to: sluice, words: [channel], hint: Find out why the wheel has no water. }

  sluice:
    name: The Sluice
    dark: true
    text:
      - if: { flag: power }
        text: >
          The river swings through the open sluice and away east to the wheel. Its old bed goes down over a dry lip, in
          steps.
        else: >
          The river slides past a shut sluice and drops over a lip, roaring. The gear has a square socket, and nothing
          in it. The wheel is east.
    scenery:
      sluice, gate, gear, socket: >
        It is worked by a crank with a square end. A motor mechanic would have one.
      river, water, lip, bed:
        if: { flag: power }
        text: It has gone back to work without a word.
        else: "It can go over the fall or to the wheel, but not both."
    replies:
      "pry sluice, put crowbar in socket, hit sluice": >
        The socket is square, and the gear needs winding. Only a crank will do.
    actions:
      - do:
          [
            open sluice with handle,
            put handle in socket,
            turn handle,
            turn gear,
            turn sluice,
            lift sluice,
            open sluice,
            put handle,
          ]
        secret: true
        if: { has: handle, not: { flag: power } }
        else:
          if: { flag: power }
          text: "It is open, and better left so."
          else: You need a crank with a square end.
        hint: The sluice takes a crank, and so does the van.
        say: >
          It fits. Forty turns, and the river leans over and goes east. The roar of the fall thins to a dribble. Behind
          you something huge groans, turns over, and begins to hum. The handle is in there for good, but the van is
          parked on a hill.
        then: { remove: handle, set: power, points: 3 }
    exits:
      east: wheel
      down: { to: force, if: { flag: power }, else: Not while the river is using it., words: [lip, bed] }

  # The river

  landing:
    name: Landing Stage
    dark: true
    text:
      - Black water stretches west. A bank of shingle runs north, and the ramp goes up east.
      - if: { flag: bunged }
        text: The boat rides at the stage, on its endless line.
        else: A boat is drawn up on the stage, hitched to an endless line. There is a hole in the bottom of it.
    scenery:
      boat, hole, bottom, punt:
        - THE LADY OF THE LAKE, licensed for twelve.
        - if: { flag: bunged }
          text: The cork is holding.
          else: "The hole is round, and two fingers wide. It is meant to have a bung in it, or a big cork."
      line, stage: >
        The line runs round the lake on pulleys, so that the boat can be hauled to any shore, from any other.
      water, lake, bank, shingle, ramp: So still that you only know it by the second lamp.
    replies:
      put anything in hole, fix boat with anything: It would not keep water out. The hole wants a cork.
      launch boat, push boat, pull line:
        if: { flag: bunged }
        text: She is ready. The lake is west.
        else: She would go down like a stone. Stop the hole first.
    actions:
      - do:
          - put cork in hole
          - fix boat
          - fix boat with cork
          - plug hole with cork
          - stop hole with cork
          - put cork
          - plug hole
        secret: true
        if: { has: cork }
        else:
          if: { flag: bunged }
          text: The cork is holding.
          else: "You need a cork for that, and one that has finished with its bottle."
        hint: The boat lacks a bung, and the vinegar had a cork.
        say: You stamp the cork home, and run the boat down. She floats, with a faint smell of pickles.
        then: { remove: cork, set: bunged, points: 2 }
    exits:
      east: { to: tourend, words: [up, ramp] }
      north: shingle
      west:
        {
          to: lake,
          if: { flag: bunged },
          else: "Not in a boat with a hole in it.",
          words: [boat, in, lake],
          hint: The boat will float now.,
        }

  shingle:
    name: Shingle Bank
    dark: true
    text:
      - White fish hang in the shallows, all pointing the same way. The landing is south.
      - { if: { flag: power }, text: Something drips to the north., else: Something roars to the north. }
    scenery:
      fish, trout: Trout that were washed in and have let themselves go. They do not look up.
      shallows, shingle, water: Among the pebbles is a piece of willow pattern, from a farm eleven miles off.
    replies: { "take fish, catch fish": They cannot see you coming and still they are not there. }
    exits:
      south: landing
      north: { to: force, hint: There is a waterfall beyond the Shingle Bank. }

  force:
    name: Hob's Force
    dark: true
    text:
      - if: { flag: power }
        text: >
          Wet ledges go up where a waterfall ought to be, and an opening behind them leads north.
        else: >
          The whole river comes down from the roof in one piece. There seems to be a darkness behind it, to the north.
      - The shingle is south.
    scenery:
      waterfall, fall, force, river, water, ledges, darkness:
        - if: { flag: power }
          text: It is like seeing somebody without their teeth.
          else: "Tons a second. High up, at the lip, you can make out the corner of a sluice. That must be in the mine."
    exits:
      south: shingle
      north:
        to: vestry
        if: { flag: power }
        else: It would flatten you. The water would have to be sent somewhere else.
        words: [in, waterfall, opening]
        hint: Look behind the waterfall.
      up: { to: sluice, if: { flag: power }, else: Not while the river is coming down., words: [ledges] }

  vestry:
    name: The Vestry
    dark: true
    text: A little room behind the fall, hung all round with folds of white stone. The way out is south.
    scenery:
      folds, white stone, curtains, little room: >
        Like surplices, and so thin that the lamp shines through. Mr Bloor never found them, so they are not like
        anything else.
      fall, waterfall: Only a drip, for now.
    exits: { south: { to: force, words: [out] } }

  lake:
    name: On the Lake
    dark: true
    text: >
      You haul the boat along its line, between two roofs, one of them a reflection. The landing is east and an island
      west. A slow current sets south.
    scenery:
      water, lake, reflection, roofs, current: >
        A drip falls, and the whole lower cavern shakes like a jelly and puts itself together.
      boat, line, cork: The cork is holding. You keep a foot on it.
      island, landing: Not far, by the line.
    exits:
      east: landing
      west: { to: island, words: [island], hint: There is an island in the lake. }
      south: narrows

  island:
    name: St Orrin's Island
    dark: true
    text: >
      The saint came here in 680 to get away from people who admired his solitude. A stone hut stands to the north, with
      a slab by the door. The boat is east.
    scenery:
      slab, door: It is the oldest writing in the county. Mr Ibbs translates it as "Out".
      hut: It has a good thick roof, in case of rain.
      boat: It waits on its line.
      saint, St Orrin: He has achieved his object.
    exits:
      east: { to: lake, words: [boat] }
      north: { to: cell, words: [in, hut], hint: The saint is not at home. }

  cell:
    name: Hermit's Cell
    dark: true
    text: There is a stone bed with a stone pillow. A second, smaller pillow lies at the foot. The door is south.
    scenery:
      stone bed, stone pillow, second pillow, smaller pillow, foot, dent: >
        The small one has a dent in it. He was not as alone as he made out.
      door: There is no actual door. He relied on his manner.
    exits: { south: { to: island, words: [out] } }

  narrows:
    name: The Narrows
    dark: true
    text: >
      The roof comes down until you lie on your back and walk the boat along it with your feet. The lake is north, and
      there is a greenish light to the south.
    scenery:
      roof, bootprints, prints: There are other bootprints up there, and one set of sensible heels.
      boat, greenish light: The light wobbles, like daylight that has been through watercress.
    exits: { north: lake, south: watergate }

  watergate:
    name: Water Gate
    text:
      - A ledge, in green daylight, where a dipper has built. The boat can be hauled in from the north.
      - if: { flag: unbolted }
        text: "South, the grating is open."
        else: "South, the river leaves by a grating, with a bolt on this side."
    scenery:
      dipper, nest, bird, ledge: It curtsies to you several times, and walks into the river.
      grating, bolt, gate: The bolt has been greased with pilchard oil.
      boat, river, daylight: The river goes out, and the boat stays in.
    actions:
      - do: [draw bolt, open grating, unbolt grating, pull bolt, push bolt, undo bolt]
        once: true
        say: The grating swings out over the cress.
        then: { set: unbolted }
    exits:
      north: { to: narrows, words: [boat] }
      south: { to: rising, if: { flag: unbolted }, else: You would have to draw the bolt., words: [out, grating] }

  # Hob's end of the hill

  choke:
    name: Boulder Choke
    dark: true
    dark_text:
      - if: { flag: arrowed }
        text: "A green arrow hangs in the dark, pointing north."
        else: "It is black, and full of corners. If there is any paint here, it has had no light to soak up."
    text:
      - The roof has come down in pieces the size of vans, with fifty black gaps between them. A paintbrush lies on a
        boulder. The old workings are south.
      - { if: { flag: arrowed }, text: You know now which gap leads north. }
    scenery:
      gaps, gap, boulders, boulder, pieces: >
        All alike, and forty-nine of them get narrower. Whoever came this way must have marked it, but nothing shows by
        lamplight.
      paintbrush, brush, paint, bristles: >
        Stiff with something pale. In the shadow of your hand, the bristles are faintly green.
      arrow: { if: { flag: arrowed }, text: By lamplight there is nothing there. }
    replies:
      take paintbrush: It is stuck to the boulder.
      close eyes, cover lamp, shade lamp: The light gets in round the edges. You would have to put it out altogether.
      climb boulders, search gaps: They lead to more of the same. There must be a mark somewhere.
    rules:
      - after: extinguish lamp
        once: true
        hint: Some paint shows only in the dark. Put out the lamp in the Boulder Choke.
        say: >
          The dark shuts like a lid. Then, low down, a green arrow swims up out of it, pointing north into a gap that
          you would never have tried.
        then: { set: arrowed, points: 3 }
    exits:
      south: oldman
      north:
        to: crawl
        if: { flag: arrowed }
        else: "You try three gaps, and back out of each. You need to know which."
        words: [gap, in]
        hint: Follow the arrow in the Boulder Choke.

  crawl:
    name: The Letterbox
    dark: true
    text: Ten inches high, north to south. So this is why they chose you. A button lies just in front of your eye.
    scenery:
      button: Off a cardigan. It is a comfort to know that it can be done.
    replies: { "take button, stand, jump": Your arms and legs are spoken for. }
    exits: { south: choke, north: straws }

  straws:
    name: Hall of Straws
    dark: true
    text: >
      Ten thousand stalactites hang here, as thin as macaroni and taller than you, and nobody has ever named one. A tiny
      path is worn to the east. There are ways west and north, and the Letterbox is south.
    scenery:
      stalactites, straws, drop: >
        Each has a drop on the end, and each drop has your lamp in it. You find that you have taken off your hat.
      tiny path: Four inches wide, and swept.
    replies: { "touch straws, take straws, hit straws": "Four thousand years each. You keep your elbows in." }
    exits:
      south: crawl
      east: { to: kitchen, hint: Follow the tiny path from the Hall of Straws. }
      west: { to: bears, hint: The cave rises west of the Hall of Straws. }
      north: pearls

  pearls:
    name: Pearl Pool
    dark: true
    text: >
      A drip falls from a great height into a basin of stone pearls, and turns them over. Words are chalked on the rim.
      The Hall of Straws is south.
    scenery:
      pearls, basin, pool, drip: >
        Each is a grain of grit that has been fussed over since the Flood. They are not on the schedule.
      words, chalk, rim, writing: HOB'S. NO SWAPS. And underneath, with an arrow to the west, HER UP YONDER MIGHT.
    replies: { take pearls: They are Hob's. It says so. }
    exits: { south: straws }

  kitchen:
    name: Hob's Kitchen
    dark: true
    text:
      - Everything here is knee high and very clean. A saucer stands on the hearth. The Hall is west, and a low arch
        leads east.
      - { if: { flag: paid }, text: "Over the hearth is freshly chalked: TA. SAY YAMAGEN." }
    scenery:
      saucer, dish, bowl:
        - if: { flag: poured, not: { flag: paid } }
          text: "Full. Nobody will come while you are looking."
          else: "Licked clean, and pushed forward a little, as a hint."
      hearth, arch, stool: The hearth is warm, and a stool beside it is still rocking.
      chalk, note, word, writing, yamagen:
        - if: { flag: paid }
          text: >
            TA. SAY YAMAGEN. It is how they say "home again" round here. Smaller, underneath, ANYWHERE UNDER T'HILL TO
            T'WEIGH HOUSE. AND BACK TO MY RING.
      Hob: He is always just behind whichever way you are facing.
    replies:
      put anything in saucer, pour anything: There is a small, disgusted silence. It is a milk saucer.
      take saucer, take stool: Something takes hold of the other side, and is stronger.
      talk to Hob: Nobody answers, in a marked manner.
      sit on stool: It would not survive it.
    actions:
      - do:
          [
            pour milk into saucer,
            fill saucer,
            fill saucer with milk,
            put milk in saucer,
            give milk to Hob,
            pour milk,
            give milk,
            feed Hob,
            put milk on hearth,
          ]
        secret: true
        if: { has: milk }
        else: { if: { flag: poured }, text: He has had the whole tin., else: You have no milk. }
        hint: Hob's saucer wants milk, and then he wants you to look away.
        say: >
          It comes out in a slow rope, and fills the saucer to the brim. Nothing will come for it while you can see.
        then: { remove: milk, set: poured }
      - do: [look away, close eyes, turn away, turn round, turn around, turn back, face wall, hide]
        secret: true
        if: { flag: poured }
        once: true
        else: Nothing takes advantage of it.
        say: You study the wall. It is a thing that you are getting good at.
        then: { set: averted }
    again: { if: { flag: poured }, set: averted }
    rules: { after: extinguish lamp, if: { flag: poured }, then: { set: averted } }
    each_turn:
      if: { flag: averted }
      once: true
      say: From the hearth comes the last of a lapping, a sigh, and the squeak of chalk. Hob has left you a note.
      set: paid
      points: 3
    exits: { west: straws, east: { to: lumber, words: [arch] } }

  lumber:
    name: Hob's Lumber Room
    dark: true
    text: Everything that was ever dropped in the hill is here, sorted by size. The kitchen is west.
    scenery:
      everything, things, lumber, heap, room:
        cycle:
          - Flint scrapers, clay pipes, and six hundred left gloves.
          - A Roman's bootlace, a sluice handle bent like a hairpin, and Mr Bloor's other teeth.
          - Near the small end is your own collar stud. You had not missed it yet.
    replies: { "take everything, take gloves, take stud, take sluice handle": "Finders keepers, and he found it." }
    exits: { west: { to: kitchen, words: [out] } }

  bears:
    name: Bear Beds
    dark: true
    text: >
      The clay floor is dented with round hollows, each the size of a tin bath, and one corner of the wall shines. The
      Hall of Straws is east, and the cave rises to the west.
    scenery:
      hollows, beds, dents: Bears slept out the ice in these. One has a smaller hollow inside it.
      corner, wall: >
        Polished by forty thousand years of bears going round it in the dark. It is at about the height of your hat.
    replies: { "sleep, lie in hollow": It is dreadfully comfortable. You get up while you still can. }
    exits: { east: straws, west: hands }

  hands:
    name: Gallery of Hands
    dark: true
    text: Red hands cover the wall, all reaching towards some rough steps that go up. The Bear Beds are east.
    scenery:
      hands, hand, wall: Each going up holds something, a bead or a fish. So does each coming down. None is empty.
    replies: { "touch hands, put hand on wall": It fits. You had thought that they would be bigger. }
    exits: { east: bears, up: { to: tomb, words: [steps] } }

  tomb:
    name: The Queen's Chamber
    dark: { not: { flag: unsealed } }
    text:
      - Roots hang through a roof of slabs. A small woman has been lying here, with her knees drawn up, for three
        thousand years. Steps go down.
      - { if: { flag: crowned }, text: She is wearing a tin crown. }
      - { if: { flag: unsealed }, text: The way up is open to the sky., else: One slab overhead has daylight round it. }
    scenery:
      woman, queen, skeleton, bones, skull, head, knees, owner:
        - if: { flag: crowned }
          text: It suits her. She has the bones for it.
          else: >
            She was robbed once, by a vicar, and has the air of not intending it again. Her head is bare, for a queen.
      slab, slabs, daylight, sky:
        if: { flag: unsealed }
        text: There are harebells round the edge.
        else: A good push would lift it.
      roots: Harebells, from the wrong side.
      tin crown: { if: { flag: crowned }, text: It is hers now. }
    rules:
      - stop: take torc
        if: { not: { flag: crowned } }
        say: >
          Your hand gets within an inch, and will not go on. She is a queen, and it is all she has. You would have to
          give her something as grand.
    replies:
      give anything to queen, put anything on queen: It is not what a queen would wear.
      talk to queen: You say who you are, and that it is for the Coronation. It sounds thin.
    actions:
      - do:
          - give crown to queen
          - put crown on queen
          - crown queen
          - swap crown for torc
          - drop crown
          - give crown
          - swap crown
        secret: true
        if: { has: crown }
        hint: The Queen would part with her torc for something grander. The Fairy Grotto has just the thing.
        say: >
          You set it on her brow, a day ahead of the other one. The red glass blazes. Something in the room unclenches,
          and the torc slips loose.
        then: { remove: crown, set: crowned, points: 3 }
      - do: [push slab, lift slab, open slab, pry slab]
        once: true
        hint: One slab of the tomb will lift.
        say: "You put your back under it, and it goes over into the sunshine."
        then: { set: unsealed, points: 1 }
    exits:
      down: { to: hands, words: [steps] }
      up: { to: barrow, if: { flag: unsealed }, else: You would have to push the slab., words: [out] }

endings:
  allclear:
    win: true
    text: >
      The note climbs, levels and holds. Down in Ellerby people stop on their ladders, and some of the older ones sit
      down. You are back in the yard before she comes out, in a tweed coat, with a half bottle of champagne, turning off
      the lights behind her. She goes through the packing case twice. "Twelve," she says. "Good afternoon, Mr Ibbs. You
      have spelt meteorite wrong." Then she stands with her face up and her eyes shut, for it has come on to rain, and
      nobody likes to hurry her. In the cave mouth somebody has left a small clean saucer, for next time.
  forgotten:
    win: true
    text: >
      The Mayor wears his chain, and it is remarked that dogs follow him. You are thanked in the minutes. But sometimes
      at the museum, towards four, Mr Ibbs looks out at the hill and starts to say something; and under it, punctually,
      somebody reads a thermometer and writes it down.
  short:
    win: false
    text: >
      You drive back with a good deal of straw. The Council sets up a committee to finish the job, and in due course the
      file is mislaid.
  relieved:
    win: false
    text: >
      The ink is not dry before she has her coat on. "Thermometers at ten and four," she says, and the helmet comes down
      over your ears. It is quiet work, and you finish the cathedral in 1955.

walkthrough: [
    # The show cave and the Ministry
    take handle,
    west,
    take banana,
    east,
    east,
    take lamp,
    west,
    north,
    light lamp,
    north,
    north,
    west,
    play organ,
    take mace,
    north,
    take crown,
    east,
    north,
    north,
    north,
    look under mat,
    take key,
    north,
    north,
    show banana to Miss Verrall,
    west,
    take milk,
    east,
    north,
    north,
    take charter,
    go to End of the Tour,
    # The sluice, Hob and the Queen
    east,
    down,
    down,
    west,
    open sluice,
    down,
    north,
    take vase,
    south,
    up,
    east,
    up,
    east,
    north,
    north,
    east,
    north,
    put out lamp,
    light lamp,
    north,
    north,
    east,
    pour milk into saucer,
    look away,
    west,
    west,
    west,
    up,
    give crown to queen,
    take torc,
    push slab,
    yamagen,
    # The meteorite
    fill lamp,
    yamagen,
    east,
    down,
    north,
    take salt,
    north,
    take crowbar,
    south,
    east,
    south,
    pull lever,
    north,
    north,
    lever meteorite into tub,
    release brake,
    south,
    south,
    south,
    south,
    # The rest of the show cave
    yamagen,
    south,
    west,
    listen,
    east,
    east,
    search stones,
    take watch,
    west,
    south,
    south,
    east,
    examine objects,
    take trophy,
    east,
    take rope,
    west,
    west,
    north,
    east,
    tie rope to rail,
    down,
    take coins,
    yamagen,
    # The hoist, the cheeses and the goat
    fill lamp,
    yamagen,
    go to Far End,
    west,
    press button,
    take painting,
    east,
    south,
    west,
    take vinegar,
    pour vinegar on trophy,
    west,
    west,
    take wire,
    south,
    knock on cheeses,
    cut cheese,
    take egg,
    south,
    lift bar,
    south,
    east,
    put salt in trough,
    take chain,
    south,
    east,
    east,
    # The lake, and the All Clear
    yamagen,
    west,
    put cork in hole,
    west,
    west,
    north,
    take bell,
    south,
    east,
    south,
    south,
    draw bolt,
    south,
    east,
    east,
    east,
    west,
    west,
    north,
    north,
    sound siren,
  ]
