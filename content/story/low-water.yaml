format: story/1
title: Low Water
intro: >
  When they moved the old sorting frame at Kirkby office, there was a letter behind it. It had been there sixty-one
  years. It is addressed to Nether Askel, which has spent those years at the bottom of a reservoir, and anyone else
  would have marked it GONE AWAY. But it has not rained since April, the church tower was on the news, and you are
  the Returned Letters Officer. Regulation 1 says that an attempt shall be made.
start: layby

things:
  letter:
    name: letter
    words: [envelope, address, post, mail]
    in: player
    keep: true
    text:
      - >
        Blue envelope, young man's writing, every line ruled first in pencil. "Miss H., where the swallows are, Nether
        Askel. URGENT." He was in such a state that he forgot the stamp.
      - { if: { flag: paid }, text: "The threepence has now been paid." }
      - { if: { flag: redirected }, text: "Across the corner, in violet: REDIRECTED." }
  tea:
    name: cup of tea
    words: [saucer]
    text: Strong, two sugars, the spoon laid on the left. It has been made by somebody who knows how he holds a cup.
  spoon:
    name: teaspoon
    words: [spoon]
    text: Polished by Mrs Oddy until it could signal to shipping.
  matches:
    name: box of matches
    words: [match, matchbox]
    text: One left. Mr Pell gave up his pipe years ago, but not the rattle.
  waders:
    name: pair of waders
    words: [boots]
    keep: true
    worn: false
    text: Green, chest high, and cut for a bigger and more hopeful person.
  magnet:
    name: magnet on a line
    words: [string]
    in: hut
    text: For getting spanners back out of deep water. The club has caught more with it than with flies.
  lantern:
    name: storm lantern
    words: [lamp, wick]
    in: hut
    keep: true
    text:
      - if: { flag: lit }
        text: It burns with a small, steady, official flame.
      - if: { flag: filled, not: { flag: lit } }
        text: Full of paraffin, and wanting only a match.
      - if: { not: { flag: filled } }
        text: The wick is good, but the tank is dry.
  crowbar:
    name: crowbar
    words: [bar, iron bar]
    text: A yard of wrought iron. The smith made it for himself, so it has no ornament and no faults.
  paraffin:
    name: bottle of paraffin
    words: [oil, fuel]
    in: cellar
    text: Corked and waxed. The label says PARAFFIN and, in a later hand, REALLY.
  tankard:
    name: pewter tankard
    words: [mug]
    text: Engraved J. BRAITHWAITE, LANDLORD, FROM HIS CREDITORS. He would want this back.
  tower-key:
    name: steel key
    words: [tower key, Board key]
    text: Good steel, stamped W.B. It has had no trouble at all with the years.
  dripping:
    name: tub of dripping
    words: [grease, fat, lard]
    text: Beef. It would ease the passage of almost anything.
  ladder:
    name: loft ladder
    in: mill
    text: Fourteen rungs of elm, which likes being drowned.
  mallet:
    name: mason's mallet
    words: [hammer]
    in: crypt
    text: Round-headed and hard as a verdict. It would get a note out of a bell, or sense out of a machine.
  spectacles:
    name: pair of spectacles
    words: [glasses]
    text: Steel-rimmed, on a cord of Post Office red. They were made for looking at people over.
  safe-key:
    name: little brass key
    words: [safe key]
    text: A crown, and the letters G.P.O. You feel yourself stand straighter.
  armband:
    name: postman's armband
    words: [badge, band]
    keep: true
    worn: false
    text: A brass plate on a strap, NETHER ASKEL No. 1. There was never a No. 2.
  stamp:
    name: date stamp
    words: [datestamp]
    keep: true
    text: Still set to 30 SP 61, the last day. Nothing is official without it.
  penny:
    name: old penny
    words: [coin, fare, money]
    text: Brown, and broad as a biscuit. Somebody's call never went through.
  horse:
    name: tin horse
    words: [toy]
    text: Three legs and a brave expression. WILF is scratched on the belly.
  parcel:
    name: small parcel
    words: [packet, package]
    in: sorting
    text: >
      Flat, light, and addressed in the local manner: "To him that saws all night and never cuts wood."
  form:
    name: redirection form
    words: [paper, P58]
    text:
      - Form P58, in the old buff. It needs the present address, the addressee's signature, and the office date stamp.
      - { if: { flag: addressed }, text: "The address is filled in." }
      - { if: { flag: signed }, text: "She has signed it." }
  threepence:
    name: threepenny bit
    words: [coin, threepence, money]
    text: Twelve sides, and warm from the till.
  ribbon:
    name: black ribbon
    words: [crape]
    text: Off the fiddler's hat. He keeps it for funerals.
  house-key:
    name: house key
    words: [door key, iron key]
    text: It has never been used. Nobody at Garth's ever locked a door.
  honeycomb:
    name: piece of honeycomb
    words: [honey, comb]
    text: The last of the heather, on a dock leaf.
  hook:
    name: hay hook
    words: [pole, lance]
    text: Eight feet of ash with a crook on the end. Lately it has been a lance.

scenery:
  sky, sun, weather, light, air:
    if: { visited: landing }
    text: The colour of weak tea, and it ripples. A long way up, a trout goes over.
    else: White, hot and innocent.
  mud, silt, ground, floor:
    if: { visited: landing }
    text: Dry, swept and ordinary. You had forgotten that it could be.
    else: Grey, and cracked into plates like a dropped dinner service.
  water, reservoir, lake, valley:
    if: { visited: landing }
    text: It is all overhead, and nobody mentions it.
    else: Nine thousand million gallons, when it is at home. What is left lies low and looks ashamed.
  village, Nether Askel, houses, walls, wall, stone, stones, roof: Grey stone, laid by people who expected to need it.
  road, lane, path, way: It goes where it always went.
  regulations: You have them by heart. They are a great comfort, like a hard bed.

replies:
  open letter, steam letter, tear letter: Regulation 9. You are surprised at yourself.
  deliver letter, post letter: To the addressee, and to nobody else. That is rather the point of you.
  swim, dive: Not in uniform.
  examine me, examine myself: Thirty-one years in the service, and never a letter given up on without a note of the reason.
  pray: You put in a request through the usual channels.
  xyzzy: No such addressee.
  open parcel: { if: { has: parcel }, text: "Regulation 9 covers parcels too." }
  wear spectacles: { if: { has: spectacles }, text: "The world goes small and full of errors. You take them off." }
  drink tea: { if: { has: tea }, text: "It is in transit, and not yours." }
  eat honeycomb: { if: { has: honeycomb }, text: "You know somebody smaller who would do more for it." }
  light match: { if: { has: matches }, text: "There is only the one. Save it for something with a wick." }
  turn off lantern, extinguish lantern, put out lantern, blow out lantern:
    { if: { has: lantern, flag: lit }, text: "That was the last match." }

rules:
  - { stop: take off waders, say: "There is nowhere to sit, and you have been told about your socks." }
  - { stop: take off armband, say: Not while you are on the round. }

actions:
  - do: [fill lantern, pour paraffin into lantern, put paraffin in lantern]
    if: { has: [lantern, paraffin] }
    else: { if: { flag: filled }, text: "It is full.", else: "You need a lantern and something to burn in it." }
    hint: The lantern is dry, and you have found something that burns.
    then: { say: "It takes the whole bottle, and you spill none.", remove: paraffin, set: filled, points: 2 }
  - do: [light lantern, turn on lantern, strike match]
    if: { has: [lantern, matches], flag: filled }
    else: { if: { flag: lit }, text: "It is lit.", else: "For that you need a lantern, paraffin in it, and a match." }
    hint: A full lantern and one match. Be brave.
    then: { say: "The last match thinks it over, and agrees.", remove: matches, set: lit, points: 3 }
  - do: [stamp form, stamp letter, redirect letter]
    if: { has: [form, stamp], flag: signed, not: { flag: delivered } }
    else: Not without a redirection form, filled in and signed.
    hint: Nothing is official without the date stamp.
    then:
      say: >
        You breathe on the stamp and bring it down, once on the form and once on the letter. All over the village the
        lamps dip and steady. Down at the Green's west end, a bus starts its engine.
      remove: form
      set: [redirected, settled]
      points: 10

rooms:
  # The top of the valley

  layby:
    name: Lay-by
    text: >
      Your van is parked beside a tea van, where Mrs Oddy is wiping a clean counter. A path leads east to a bench with
      somebody on it. South, the old road goes down through a gate to where the water ought to be.
    first:
      say: '"If you''re from the television," says Mrs Oddy, "I''ve nothing to say, and I said it yesterday."'
    scenery:
      Mrs Oddy, woman, lady, oddy: >
        Eighty, and upright as a spoon in her own tea. There is a white scar through her left eyebrow. She has parked so
        that the hatch faces away from the valley and towards the bench.
      tea van, counter, hatch, urn: ODDY'S, says the side. BREAD AND DRIPPING A SPECIALITY.
      your van, van: Red. It has never been off tarmac and does not mean to start.
      bench, somebody, man: An old man in a tie, to the east, looking at the view as if checking it.
      gate: The Water Board's sign says NO THROUGH ROAD, which is one way of putting it.
    replies:
      talk to Mrs Oddy, ask Mrs Oddy about Mr Pell:
        - if: { flag: tea-given }
          text: '"Did he drink it? Did he say anything? No. Well. That''s as may be."'
          else: '"It''s going cold," says Mrs Oddy.'
      show letter to Mrs Oddy, ask Mrs Oddy about letter, ask Mrs Oddy about swallows: >
        "I haven't my glasses," she says, before you have got it out of your bag. "And I don't hold with old post."
      ask Mrs Oddy about scar, ask Mrs Oddy about eyebrow: '"A loft hatch," she says. "I was always up there."'
      ask Mrs Oddy about Wilf, show horse to Mrs Oddy: She looks for rather a long time. "Our Wilf cried for a week over his horse."
      give teaspoon to Mrs Oddy: '"Hang on to it. It gives him something to bring back."'
      ask Mrs Oddy about village: '"I was born there. It was damp then."'
      drive van, enter van, get in van: Not until an attempt has been made.
    actions:
      - do: [talk to Mrs Oddy, buy tea, order tea, ask for tea, ask Mrs Oddy for tea]
        once: true
        hint: Begin as on any round, by talking to whoever is in.
        then:
          say: >
            "Nether Askel? That's as may be." She has poured a cup without being asked. "You deliver things. Deliver that
            to him on the bench. Every day for nine years he's sat there, and I'm not going over."
          give: tea
      - do: [ask Mrs Oddy for dripping, buy dripping, ask for grease, take dripping]
        if: { visited: gallery }
        else: You have no call for dripping at present.
        once: true
        hint: The valve wants grease. Read the side of the tea van.
        then:
          say: '"For a valve," says Mrs Oddy. "It''s what they all say." But she picks you out a good one.'
          give: dripping
          points: 3
    exits:
      east: { to: viewpoint, words: [path, bench] }
      south: { to: tideline, words: [gate, road, down] }

  viewpoint:
    name: Viewpoint
    text: >
      Mr Pell sits at one end of a bench, leaving room. A bronze plaque explains the view: a mile of grey mud, with a
      church tower standing in it like a finger raised to object. The dam is east.
    scenery:
      Mr Pell, man, pell, tie: >
        Eighty-odd, in a Water Board tie. He is doing a crossword in pencil, and has ruled a line under each clue.
      crossword, pencil, clue: Nine across, "Too late (7)", has been rubbed out so often that there is a hole.
      bronze plaque, sign: ASKEL RESERVOIR. BEGUN 1954. DAM COMPLETED 1959. VALLEY FLOODED 1961. "WATER IS PROGRESS."
      bench, end: It seats two. The varnish is worn in one place.
      view, mile, church tower, finger: You can make out a bridge, a green, and streets knee high.
      dam: A great many tons of being in the right.
    replies:
      talk to Mr Pell:
        - if: { not: { flag: tea-given } }
          text: He nods, and looks past you at the tea van, and then quickly at the sky.
        - if: { flag: [tea-given, fished], not: { flag: drained } }
          text: '"You found it, then. The valve is under the tower. Take a light, and something for the rust."'
        - if: { flag: tea-given, not: [{ flag: drained }, { flag: fished }] }
          text: '"The scour valve would take off the last six feet. Key''s under the bridge. It''s steel, if that helps."'
        - if: { flag: drained }
          text: '"They say that if the bells were rung right, Isaac would still bring the boat. I never held with it."'
      ask Mr Pell about swallows: '"They''ve not nested in the valley since," he says, too quickly.'
      show letter to Mr Pell, ask Mr Pell about letter: >
        He looks at the ruled lines for a long time. "Never went, then," he says. "I always took it for an answer." He
        will not say another word, and you cannot give it back; it is the property of the addressee.
      ask Mr Pell about Mrs Oddy: '"A widow, I believe," he says, as if he had not the date by heart.'
      ask Mr Pell about key, ask Mr Pell about valve, ask Mr Pell about dam: '"Key under the bridge. Valve under the tower. Take a light."'
      sit, sit on bench: You sit. He moves up, though there is no need. It is not you that the room is for.
    actions:
      - do: [give tea to Mr Pell, deliver tea, give tea]
        if: { has: tea }
        hint: You have an item for the man on the bench.
        then:
          say: >
            "From her?" He drinks it like medicine that is working. "I was junior surveyor here. I measured their
            kitchens, so we'd know how deep they'd be. If you're going down, the low end's still flooded; you'd have to
            open the scour valve, in the tower. I threw the key off the bridge the day we finished." He finds you
            his matches, for the dark, and you are somehow left holding the spoon.
          remove: tea
          give: [matches, spoon]
          set: tea-given
          points: 3
    exits:
      west: layby
      east: { to: dam, words: [dam] }

  dam:
    name: Top of the Dam
    text:
      - A parapet on each hand, and a long drop behind both. At the east end stands the valve tower, got up as a castle.
      - if: { flag: tower-open }
        text: Its door is open.
        else: Its steel door is locked.
      - { if: { flag: drained }, text: "Far below, the outfall is roaring." }
    scenery:
      dam, top: A great many tons of being in the right, and you are standing on them.
      parapet, drop, hand: On one side, fields. On the other, the reason that there are no fields.
      valve tower, castle, end: It has battlements, in case the water should attack.
      steel door, lock: The keyhole is stamped W.B.
      outfall: { if: { flag: drained }, text: "Brown water, going to Manchester whether it is wanted or not." }
    replies:
      pry door, break door: The Water Board built it to withstand public opinion.
    actions:
      - do: [unlock door, open tower]
        if: { has: tower-key }
        else: { if: { flag: tower-open }, text: "It is open.", else: "It needs the Water Board's own key." }
        hint: The Water Board key belongs to the tower on the dam.
        then:
          { say: "It turns like butter, and will not come out again.", remove: tower-key, set: tower-open, points: 2 }
    exits:
      west: viewpoint
      east: { to: tower, words: [door, tower, in], if: { flag: tower-open }, else: The steel door is locked. }

  tower:
    name: Valve Tower
    text: Green tiles, a high desk, and a logbook lying open. An iron stair winds down into the dark.
    scenery:
      green tiles, tile: Laid so well that nobody would ever ask what the place was for.
      high desk: Inside the lid, somebody has drawn a swallow, with a ruler.
      logbook, log, book: >
        30 September 1961, in pencil. "Valves closed 6 p.m. Waited at the bus stop till the last had gone. Level
        rising." After that it is only figures, for forty years.
      iron stair, stairs, dark: Ninety steps, by the sound of the drips.
    exits:
      west: { to: dam, words: [out, door] }
      down:
        to: gallery
        words: [stair]
        if: { flag: lit }
        else: Ninety wet steps in the dark would be a reportable accident. You need a lighted lamp.

  gallery:
    name: Valve Gallery
    text:
      - Your lantern shows a pipe as fat as a bus, and on it the scour valve, a spoked wheel on a threaded spindle.
      - if: { flag: drained }
        text: The whole place hums.
      - if: { not: { flag: greased } }
        text: The thread is red with rust.
    scenery:
      pipe, bus, place: There is a valley on the other end of it.
      scour valve, spoked wheel, spokes: The spokes are set wide, to take a bar.
      threaded spindle, thread, rust:
        if: { flag: greased }
        text: It smells like Sunday.
        else: Dry as a rusk. Any sort of fat would do.
      stair, stairs: Ninety, and all of them up.
    actions:
      - do:
          [
            grease spindle,
            grease valve,
            put dripping on spindle,
            put dripping on valve,
            rub dripping on spindle,
            oil valve,
          ]
        if: { has: dripping }
        else: { if: { flag: greased }, text: "It has had plenty.", else: "You have nothing fat enough." }
        hint: Dripping is grease, by another name.
        then: { say: You butter the thread from end to end., remove: dripping, set: greased, points: 3 }
      - do: [turn wheel with crowbar, open valve, turn valve, pry wheel]
        if: { has: crowbar, flag: greased }
        else:
          if: { flag: greased }
          text: It is willing now, but you have not the leverage.
          else: The thread is rusted solid. It wants grease, and then a long bar.
        once: true
        hint: A greased wheel, and a bar to put through its spokes.
        then:
          say: >
            You hang on the bar with both feet off the floor. The wheel shrieks, gives, and runs away with you, and six
            feet of reservoir go past inside the pipe. The low end of the village will be clear now, and the cellars of
            the church. The crowbar is wedged for good.
          remove: crowbar
          set: drained
          points: 8
    exits:
      up: { to: tower, words: [stair] }

  tideline:
    name: Tideline
    text: >
      The grass stops at a ruled line, and the road carries on south under a foot of mud. To the west is the anglers'
      hut, a long way from any fish, with a notice and a padlock on its door.
    scenery:
      grass, ruled line, foot: Above it, sheep. Below it, history.
      anglers' hut, door, shed: Tarred boards. Through a crack you can see something green and rubbery.
      notice, sign: MEMBERS ARE AGAIN REMINDED THAT THE NUMBER IS THE YEAR THE WATER CAME.
      padlock, lock, dials, number: Four dials, worn by members' thumbs. You could DIAL a number, if you knew it.
      fish: Elsewhere.
    replies:
      open padlock, open door, open hut, pry padlock:
        if: { not: { flag: hut-open } }
        text: It wants a number. DIAL one; the notice may help.
      dial 1954, 1954, set padlock to 1954, open padlock with 1954:
        { if: { not: { flag: hut-open } }, text: The padlock is unmoved. That year there was only talk. }
      dial 1959, 1959, set padlock to 1959, open padlock with 1959:
        { if: { not: { flag: hut-open } }, text: "No. A dam is one thing, and water is another." }
      dial anything, set padlock to anything: { if: { not: { flag: hut-open } }, text: The padlock has heard that one. }
    actions:
      - do: [dial 1961, "1961", set padlock to 1961, open padlock with 1961]
        secret: true
        if: { not: { flag: hut-open } }
        hint: The notice on the hut asks for a year, and the plaque at the viewpoint has several.
        then: { say: The padlock drops open., set: hut-open, points: 2 }
    exits:
      north: { to: layby, words: [up] }
      west:
        {
          to: hut,
          words: [hut, door, in],
          if: { flag: hut-open },
          else: "The hut is padlocked. You would have to DIAL its number.",
        }
      south:
        to: bridge
        words: [mud, down]
        if: { has: waders }
        else: The mud would have your shoes, and they are Post Office property. You need waders.

  hut:
    name: Anglers' Hut
    text:
      - It smells of tar and exaggeration. A stuffed pike glares from a case.
      - { if: { not: { has: waders } }, text: A pair of waders hangs from a nail like the lower half of a confession. }
    scenery:
      stuffed pike, case, fish: Thirty-one pounds. The card says that it was taken in the vestry.
      pair of waders, boots, half, confession:
        { if: { not: { has: waders } }, text: "They would come up to your armpits." }
      nail, tar: Doing its job.
    actions:
      - do: [put on waders, take waders]
        once: true
        hint: There is something in the hut that would keep the mud out.
        then: { say: "You climb in, and leave a receipt on the nail.", wear: waders, points: 2 }
    exits:
      east: { to: tideline, words: [door] }

  # The village as it is

  bridge:
    name: Packhorse Bridge
    text: >
      One arch, perfectly sound. The beck has found its old bed and runs under it into a deep pool, as though nothing had
      been said. The smithy is east, and the green is south.
    first:
      say: It is very quiet. You had expected it to feel like trespass, and it feels like being late.
    scenery:
      arch, bridge: Three hundred years in the air and sixty in the water, and no opinion on either.
      beck, stream, river, bed: Clear, quick and tactless.
      deep pool, glint, water:
        if: { flag: fished }
        text: Nothing in it now but the sky.
        else: Ten feet down, something steel is shining.
      smithy, green: What is left of it is a few steps away.
    replies:
      look under bridge:
        {
          if: { flag: fished },
          text: Only water.,
          else: "The beck runs into the pool, and ten feet down something steel is shining.",
        }
      go under bridge, enter pool: It is ten feet deep, and the waders stop at four.
      take key, take glint:
        { if: { not: { flag: fished } }, text: "It is ten feet down. You would have to fish for it." }
    actions:
      - do:
          [
            fish with magnet,
            lower magnet into pool,
            put magnet in pool,
            throw magnet in pool,
            drop magnet in pool,
            fish for key,
            fish in pool,
          ]
        if: { has: magnet }
        else: You have nothing that steel would bite on.
        once: true
        hint: There is steel in the pool under the bridge, and the anglers keep something that catches it.
        then:
          say: A horseshoe. A sardine tin. Then a click that you feel in your wrist, and up comes a key.
          give: tower-key
          set: fished
          points: 4
    exits: { north: tideline, east: smithy, south: { to: green, words: [bridge] } }

  smithy:
    name: Smithy
    text: Three walls and a chimney. The anvil was too heavy to move, and so was the stone trough, which is brimful of silt.
    scenery:
      chimney: A family of mussels has taken it.
      anvil: It has rusted to the colour of a fox.
      stone trough, silt:
        if: { flag: dredged }
        text: You have had the best of it.
        else: The silt has a long straight ridge in it, as a bed has when somebody is pretending to be out.
    replies:
      hit anvil: It says the one word that it knows.
    actions:
      - do: [search trough, dig in trough, reach into trough, search silt, dig silt, feel in trough]
        once: true
        hint: Smiths leave things in the trough to cool.
        then:
          {
            say: You go in to the shoulder and meet something that has had time to cool.,
            give: crowbar,
            set: dredged,
            points: 2,
          }
    exits: { west: bridge }

  green:
    name: The Green
    text: >
      Grey, now. The stump of a great sycamore marks the middle, and a telephone box leans over it. The post office is
      west. Church Lane runs east, and Mill Lane south.
    scenery:
      stump, great sycamore, tree, middle: The Board felled every tree, so that the drowning would be tidy.
      telephone box, phone, kiosk, button, machine, receiver, Button A, Button B:
        - Button A to be heard, Button B to have your money back.
        - if: { not: { flag: refunded } }
          text: A penny is stuck in the works. Button B has seized, and needs more than a thumb.
      post office: You would know one anywhere.
      green: It is keeping the name on, in hope.
    replies:
      press button A, use telephone, answer telephone, make a call, dial, listen to telephone: A long way off, somebody is tuning a fiddle. You hang up.
      enter telephone box: You lean in as far as the waders allow.
    actions:
      - do: [hit Button B with mallet, press Button B, push button, hit telephone, take penny]
        if: { has: mallet }
        else: Button B has seized, with a penny behind it. It wants a good clout from something wooden.
        once: true
        hint: The telephone box owes somebody a penny, and would answer to a mallet.
        then:
          {
            say: "You give it one with the mallet, which is also how the engineers did it. Something rattles down into the cup.",
            give: penny,
            set: refunded,
            points: 4,
          }
    exits: { north: bridge, west: post, east: lane, south: millway }

  post:
    name: Post Office
    text:
      - You wipe your feet. The slate counter is still here, and behind it, bolted to the rock, the office safe.
      - { if: { flag: safe-open }, text: Its door hangs open. }
    scenery:
      slate counter, rock, feet: Worn into two hollows by the elbows of people with news.
      office safe, door, keyhole:
        if: { flag: safe-open }
        text: Dry inside, and empty. You will mention the maker in your report.
        else: Standard issue, watertight, with a keyhole for a little brass key. A black feather is caught in the hinge.
      black feather, hinge: A jackdaw's.
    replies:
      pry safe, break safe: It is a Post Office safe. You would be ashamed if that worked.
    actions:
      - do: [unlock safe]
        if: { has: safe-key }
        else:
          {
            if: { flag: safe-open },
            text: "It is open.",
            else: "It takes a little brass key, and somebody has had it.",
          }
        hint: A G.P.O. key opens a G.P.O. safe.
        then:
          say: >
            It sighs out a breath of 1961. Inside are the postman's armband and the date stamp, which should have been
            handed in when the office closed. So it was never closed. You buckle the armband on; somebody has to.
          remove: safe-key
          give: [armband, stamp]
          wear: armband
          set: safe-open
          points: 6
    exits:
      east: green

  lane:
    name: Church Lane
    text: >
      A row of doorsteps with no houses behind them. One has a milk bottle on it. The churchyard is east, and the school
      is south.
    scenery:
      row, doorsteps, steps, doorstep: Each one scrubbed, on the last morning, by somebody who knew.
      milk bottle, note: The note inside says NONE TOMORROW THANK YOU.
      churchyard, school: A few yards on, and in no hurry.
    exits: { west: green, east: churchyard, south: school }

  school:
    name: School
    text: >
      Iron desks in rows, facing a wall. On it hangs a slate, where somebody kept in after hours has scratched a rhyme
      with a nail. The stove has its door shut.
    scenery:
      iron desks, desk, rows: Eleven. The school had nine pupils and was planning for growth.
      slate, rhyme, nail, somebody: |
        "Never Old Tom till his wife's had her say;
        never Dame Alice the first of the day;
        Little Jack's up before either, they tell.
        Ring them, and Isaac will come to the bell."
      stove, door:
        if: { flag: stove-open }
        text: Empty, and colder than ever.
        else: It is where the teacher put things until the end of term.
    actions:
      - do: [open stove, search stove]
        once: true
        then:
          {
            say: "Term is over. You release a catapult, which falls to pieces, and a tin horse, which does not.",
            give: horse,
            set: stove-open,
            points: 1,
          }
    exits: { north: lane }

  churchyard:
    name: Churchyard
    text:
      - The dead were moved uphill, and have left their places open like books. One headstone remains. The church is north.
      - if: { not: { flag: swapped } }
        text: On the headstone stands a jackdaw with a little brass key in its beak.
    scenery:
      dead, places, graves, books: They were the only ones consulted about the new estate.
      headstone, grave, gravestone: ISAAC FELL, FERRYMAN, 1790-1858. HE NEVER CARRIED ANY MAN FOR NOTHING. They could not find him, to move him.
      jackdaw, bird, beak, little brass key:
        if: { not: { flag: swapped } }
        text: The key has gone dull, and you can see that the bird is no longer in love with it. It would trade up.
      church, tower: Roofless, with the tower entire.
    replies:
      talk to jackdaw: { if: { not: { flag: swapped } }, text: "It knows that story, and keeps its beak shut." }
      take key, catch jackdaw:
        {
          if: { not: { flag: swapped } },
          text: "It hops one inch further than you can reach. It might prefer something shinier.",
        }
    actions:
      - do: [offer teaspoon to jackdaw, swap teaspoon for key, trade teaspoon for key, throw teaspoon to jackdaw]
        if: { has: spoon }
        hint: The jackdaw would give up its key for something shinier. Mrs Oddy keeps her cutlery very bright.
        then:
          say: The jackdaw looks at the spoon with one eye, and then with the better one. The key drops into your hand.
          remove: spoon
          give: safe-key
          set: swapped
          points: 5
    exits:
      west: lane
      north: { to: nave, words: [church, in] }

  nave:
    name: Church
    text:
      - Two lines of pillars hold up the sky. Steps go down to the crypt, beside the font.
      - if: { flag: laddered }
        text: Your ladder reaches up to the belfry.
        else: The tower stair has fallen, and the belfry is a square hole twelve feet up.
    scenery:
      pillars, lines: Each has a tidemark for every dry summer, like a child's height on a door.
      font: Full. It is the only thing here that has been kept up.
      steps, crypt:
        if: { flag: drained }
        text: Wet, but clear to the bottom.
        else: The third step is under water. The reservoir would have to drop six feet more.
      tower stair, belfry, square hole, bells: You can see the lips of three bells.
      ladder: { if: { flag: laddered }, text: "It is as steady as it is going to be." }
    replies:
      look up: Sky, mostly, and the lips of three bells.
      ring bells: The ropes went long ago. You would have to go up.
    actions:
      - do:
          [
            raise ladder,
            put ladder under hole,
            lean ladder against tower,
            put ladder against wall,
            put up ladder,
            set up ladder,
          ]
        if: { has: ladder }
        hint: The ladder from the mill would reach the belfry.
        then: { say: "It reaches, with one rung to spare for the nerves.", remove: ladder, set: laddered, points: 3 }
    exits:
      south: { to: churchyard, words: [out] }
      up:
        {
          to: belfry,
          words: [ladder, tower],
          if: { flag: laddered },
          else: The belfry is twelve feet up and you have no ladder in place.,
        }
      down:
        to: crypt
        words: [steps]
        if: { flag: drained }
        else: The crypt is flooded to the third step. The reservoir would have to drop further.

  crypt:
    name: Crypt
    text: >
      A low vault, dripping. The mason who came to move the monuments got no further than the knight, and left his dinner tin on a ledge.
    scenery:
      low vault: Norman, and taking it well.
      monuments, monument, mason, knight: A knight, with his feet in a crate and his head still at prayer.
      dinner tin, ledge:
        if: { flag: tin-open }
        text: You leave him the sandwich.
        else: Chalked on the lid, "Miss Tyson's, found in pew, RETURN TO P.O."
    actions:
      - do: [open dinner tin, search dinner tin]
        once: true
        then:
          {
            say: "A sandwich, past comment, and a pair of spectacles that he meant to drop in on his way home.",
            give: spectacles,
            set: tin-open,
            points: 1,
          }
    exits:
      up: { to: nave, words: [steps] }

  belfry:
    name: Belfry
    text: >
      Three bells that nobody would pay to lower, each with its name round the lip: Old Tom, Dame Alice and Little Jack.
      They have no clappers. Through the louvres you can see the mill pool.
    scenery:
      three bells, bell, names, lip, clappers: They would sound if struck with something kinder than iron. The order would matter. It always does.
      Old Tom: The tenor. I CALL THEM HOME.
      Dame Alice: The second. I TELL THEM TWICE.
      Little Jack: The treble. I WAKE THEM UP.
      louvres, mill pool, window:
        if: { flag: rung }
        text: There is a boat on the pool. It has no wake.
        else: It lies beyond the mill, flat as a lid.
    replies:
      ring bells, hit bells:
        { if: { not: { flag: rung } }, text: "One at a time, by name, and you will need a mallet." }
    actions:
      - do: [strike Dame Alice, ring Dame Alice]
        if: { has: mallet, flag: jack, not: { flag: [alice] } }
        hint: The rhyme in the school gives the order of the bells.
        then: { say: "Dame Alice takes up Jack's note and corrects it. The two hang in the air, waiting.", set: alice }
      - do: [strike Dame Alice, ring Dame Alice]
        if: { has: mallet, not: [{ flag: rung }, { flag: jack, not: { flag: alice } }] }
        else: &no-mallet
          if: { flag: rung }
          text: They have said all that they had to.
          else: Your knuckles make no impression. You need a mallet.
        then:
          {
            say: "Dame Alice speaks out of turn, sourly, and the tower goes quiet. You must begin again.",
            clear: [jack, alice],
          }
      - do: [strike Little Jack, ring Little Jack]
        if: { has: mallet, not: { flag: rung } }
        else: *no-mallet
        hint: The rhyme in the school gives the order of the bells.
        then: { say: "Little Jack yelps, and the note stays up in the rafters, waiting.", set: jack, clear: alice }
      - do: [strike Old Tom, ring Old Tom]
        if: { has: mallet, flag: alice, not: { flag: rung } }
        hint: The rhyme in the school gives the order of the bells.
        then:
          say: >
            Old Tom has the last word. The three notes go out over the mud together and, from under the mill pool, three
            bells answer. Something wooden bumps against the landing.
          set: rung
          points: 8
      - do: [strike Old Tom, ring Old Tom]
        if: { has: mallet, not: [{ flag: rung }, { flag: alice }] }
        else: *no-mallet
        then: { say: "Old Tom booms out too soon and flattens everything. You must begin again.", clear: jack }
    exits:
      down: { to: nave, words: [ladder] }

  millway:
    name: Mill Lane
    text:
      - The lane runs downhill between gateposts. The inn is west.
      - if: { flag: drained }
        text: To the south the mill has just come up, streaming.
        else: To the south it slides under the last of the reservoir, where the mill stands up to its eaves.
    scenery:
      gateposts, gatepost, posts: One says GARTH. A swallow has been cut under the name.
      swallow: Done with a penknife, by somebody with more feeling than penknife.
      inn: The Drovers. It is not serving.
      mill, eaves, last:
        if: { flag: drained }
        text: Hung with weed, and steaming in the sun.
        else: Six feet of water, at a guess. The dam must have some way of letting it off.
    exits:
      north: green
      west: { to: inn, words: [inn, pub] }
      south: { to: mill, if: { flag: drained }, else: It is over your waders. The water would have to drop six feet. }

  inn:
    name: The Drovers
    text:
      - >
        Of the bar, the settles and the famous fireplace there is no trace. All that is left standing is the boot scraper.
      - if: { flag: trap-open }
        text: The cellar trap is open.
        else: There is a cellar trap in the floor, swollen shut.
    scenery:
      bar, settles, famous fireplace, trace: Gone, like the slate that everybody was on.
      boot scraper: Cast iron, with two dolphins. It has outlasted everything that it was meant to keep clean.
      cellar trap, trapdoor, hatch, door: Oak, with a gap at one edge that would take a bar.
    replies:
      use boot scraper, scrape boots: It is a gesture, but you feel better.
    actions:
      - do: [pry trap with crowbar, open trap, lift trap]
        if: { has: crowbar }
        else: It has swollen tight. You need something to lever it with.
        once: true
        hint: The trap at the inn needs levering, and a smith would have had the tool.
        then: { say: It comes up with a noise like a cork., set: trap-open, points: 3 }
    exits:
      east: { to: millway, words: [out] }
      down: { to: cellar, words: [trap, trapdoor], if: { flag: trap-open }, else: The trap is swollen shut. }

  cellar:
    name: Inn Cellar
    text: Daylight falls on a heap of hoops that used to be barrels. One shelf has stayed up, with a dark gap behind it.
    scenery:
      heap, hoops, barrels, daylight: The beer was watered in the end, as had always been alleged.
      shelf, dark gap:
        if: { flag: groped }
        text: Nothing else is behind it.
        else: Just the place for something to fall down and be blamed on the potboy.
    actions:
      - do: [reach behind shelf, search gap, search shelf, look behind shelf, reach into gap]
        once: true
        then: { say: Your fingers close on a handle., give: tankard, set: groped, points: 1 }
    exits:
      up: { to: inn, words: [trap] }

  mill:
    name: Mill
    text: Weed hangs from the beams like washing. The millstones lie where they stopped. A doorway opens east on the pool.
    scenery:
      weed, beams, washing: It ticks as it dries.
      millstones, millstone: Between them is the last of the last oats, ground exceedingly small.
      doorway, pool: The pool is the deepest place in the valley. No valve will ever empty it.
    exits:
      north: millway
      east: { to: pool, words: [doorway] }

  pool:
    name: Mill Pool
    text:
      - A stone landing, and round black water. In its reflection the village has roofs, and the lamps are lit.
      - if: { flag: rung }
        text: A flat boat is waiting, and Isaac the ferryman stands in it, leaning on his pole.
        else: A board on a post says RING FOR FERRY.
    scenery:
      stone landing, post: Worn by a great many people going one way.
      reflection, black water, pool, village, roofs, lamps: Somebody down there is taking in the washing.
      board, sign: RING FOR FERRY. ONE PENNY. NO HAWKERS. There is no bell nearer than the church.
      Isaac, ferryman, man, pole:
        if: { flag: rung }
        text: A long, wet, patient man. You can see the far bank through his waistcoat.
      flat boat, ferry:
        { if: { flag: rung }, text: "It floats upside down as well, and that one looks the more solid." }
    replies:
      ring for ferry, ring bell, call ferry: The nearest bells are in the church tower.
    actions:
      - do: [talk to Isaac]
        if: { flag: rung }
        then:
          say:
            - '"Nobody drowned, if that''s what you''re thinking. They all got bungalows. But you can''t flit from a place like this and take all of you, and what they left is down there, having the last night. They can''t finish till the post''s been."'
            - { if: { not: { has: armband } }, text: '"Official business only. I''d need to see the armband."' }
            - { if: { not: { has: penny } }, text: '"And it''s a penny. A proper one."' }
            - if: { has: [horse, tankard, spectacles] }
              text: He looks you over. "I don't bring folk back. But you look to have everything."
              else: He looks you over. "I don't bring folk back, mind. There's three down there have lost something, and you've not got all three. No matter to me."
      - do:
          [
            pay Isaac and cross for good,
            pay Isaac,
            give penny to Isaac,
            board boat,
            enter boat,
            board ferry,
            pay fare,
            cross pool,
          ]
        if: { flag: rung, has: [penny, armband] }
        else:
          - { if: { not: { flag: rung } }, text: There is no ferry until it is rung for. }
          - { if: { flag: rung, not: { has: armband } }, text: '"Official business only. Where''s your armband?"' }
          - { if: { flag: rung, not: { has: penny } }, text: '"It''s a penny," says Isaac. "An old one."' }
        hint: Isaac is waiting at the mill pool, and you have his fare. He will not bring you back.
        then:
          say: >
            He bites the penny and pushes off. In the middle of the pool he says, "Mind your hat," and the boat turns
            over, quite gently, like a page.
          remove: penny
          points: 6
          go: landing
    exits:
      west: mill

  # The village as it was left

  landing:
    name: Ferry Landing
    text: >
      It is a September evening, and you are perfectly dry. The mill wheel is turning. Woodsmoke lies along the street,
      which goes north towards lamplight. The boat has gone.
    scenery:
      evening, September evening, woodsmoke, smoke, lamplight: It has been ten to six for sixty-one years, and has worn very well.
      mill wheel, mill: Going round for the pleasure of it.
      street: Cobbled, with everything still on both sides.
      boat, Isaac, landing: There is only a ring on the water, getting wider.
    exits: { north: street }

  street:
    name: Mill Street
    text: >
      Furniture stands outside every door, roped and labelled. The inn is roaring to the west. East is Garth's farm
      gate, and north are the lanterns on the green.
    scenery:
      furniture, door, labels, label, rope: Dressers, mangles, a harmonium. Every label says BECK VIEW ESTATE, from which there is no view of any beck.
      inn: They are drinking it dry, to save the Board the trouble.
      farm gate, Garth's farm gate, gatepost, swallow: The swallow on the gatepost is fresh cut. There are still crumbs of stone in it.
      lanterns, green: Jam jars, with candles in.
    exits:
      south: landing
      west: { to: taproom, words: [inn, pub] }
      east: { to: kitchen, words: [gate, farm] }
      north: dance

  taproom:
    name: Taproom
    text:
      - >
        The whole parish is in here, steaming. Mr Braithwaite, the landlord, stands between an oak bar and a tremendous
        fireplace.
      - { if: { not: { flag: bet-won } }, text: On the bar lies a threepenny bit. }
    first:
      say: >
        "Here's one from up top!" says the landlord. "Settle a bet. Threepence if you tell me true: what's still
        standing, of my house, in your day?"
    scenery:
      whole parish, people, crowd, drinkers: Faint at the edges, like people in a photograph who would not keep still.
      Mr Braithwaite, landlord, man: A big man, drinking out of a jam jar and feeling it.
      oak bar: Four inches thick. It looks as if it would last for ever.
      tremendous fireplace, fire: The fire has not been out since Waterloo.
      threepenny bit, coin: { if: { not: { flag: bet-won } }, text: "He has a finger on it." }
      boot scraper: By the door, being ignored.
    replies:
      talk to landlord:
        if: { flag: bet-won }
        text: '"The scraper," he says. "I nearly didn''t buy it."'
        else: '"Well? What''s left standing? You''ve been there."'
      ask landlord about letter, show letter to landlord, ask landlord about swallows: '"Swallows? Ask a child. Young Wilf knows every nest in the parish."'
      take threepenny bit: { if: { not: { flag: bet-won } }, text: '"When you''ve won it," says the landlord.' }
      buy drink, buy beer, drink: Not on duty.
    actions:
      - do: [say the oak bar, bet on bar, oak bar]
        if: { not: { flag: bet-won } }
        then: { say: '"That''s kind," he says, "but I asked for true."' }
      - do: [say the boot scraper, bet on boot scraper, boot scraper]
        if: { not: { flag: bet-won } }
        hint: The landlord has threepence for the truth. Think what you saw standing at the Drovers.
        then:
          say: There is a silence. Then he laughs until he has to be held up, and slides the coin across.
          give: threepence
          set: bet-won
          points: 4
      - do: [say the fireplace, bet on fireplace, fireplace]
        if: { not: { flag: bet-won } }
        then: { say: 'He searches your face. "No," he says. "You''ve not the knack of lying. Try again."' }
      - do: [give tankard to landlord, give tankard]
        if: { has: tankard }
        then:
          say: '"Behind the shelf? And I sacked the potboy." He fills it, and sends somebody to beg the potboy''s pardon.'
          remove: tankard
          set: tankard-home
          points: 3
    exits:
      east: { to: street, words: [out] }

  dance:
    name: Under the Sycamore
    text:
      - The tree is back, all of it, hung with lanterns.
      - if: { flag: dancing }
        text: The fiddler is playing, and the couples go round as if the ground were theirs.
        else: Couples stand ready to dance, but the fiddler sits with his fiddle on his knee. The joiner is asleep on a bench.
      - The post office is north, the bus stop west and the schoolyard east.
    scenery:
      tree, sycamore, lanterns: It has a white cross painted on it, for Monday.
      fiddler, musician, fiddle, knee, hat, black ribbon:
        - if: { flag: dancing }
          text: He saws away with his eyes shut.
          else: His top string has gone. There is a black ribbon round his hat.
      couples, dancers, ground: They have known each other all their lives, and have been allotted different streets.
      joiner, bench, saw: He cuts wood all day, and is making a noise like it now.
      post office, bus stop, schoolyard: A few steps off, with a lamp over it.
    replies:
      talk to fiddler:
        if: { flag: dancing }
        text: He nods in time.
        else: '"I sent to Kendal for a string. It''ll be in the post."'
      talk to joiner, wake joiner: He changes key.
      dance:
        {
          if: { flag: dancing },
          text: "One turn, in waders. It is spoken of for some time.",
          else: "There is no music.",
        }
      take ribbon, ask fiddler for ribbon:
        { if: { not: { flag: dancing } }, text: '"Get me a string and you can have the hat."' }
    actions:
      - do: [deliver parcel to joiner, give parcel to joiner]
        if: { has: parcel }
        then: { say: 'He opens one eye at the address. "I cut wood," he says, and shuts it.' }
      - do: [deliver parcel to fiddler, give parcel to fiddler]
        if: { has: parcel }
        hint: Who saws all night and never cuts wood?
        then:
          say: >
            It is an E string. He has it on in a moment, and pulls the black ribbon off his hat. "Take that to Garth's.
            Somebody's got to tell the bees, and he can't." Then he starts to play.
          remove: parcel
          give: ribbon
          set: dancing
          points: 5
    exits: { south: street, north: { to: counter, words: [post office] }, west: stop, east: yard }

  counter:
    name: Miss Tyson's Counter
    text: >
      Brass scales, a smell of gum, and Miss Tyson, the postmistress, behind a wire grille. The clock says ten to six.
      The sorting room is north.
    first:
      say: >
        "You are late," says Miss Tyson. "I cannot close until the last delivery is made, and nobody can go until I
        close. Show me." She holds the letter very near. "Unstamped. Threepence to pay before it goes anywhere."
    scenery:
      Miss Tyson, postmistress, woman:
        - The finest officer that you have ever seen.
        - { if: { not: { flag: specs-home } }, text: "She keeps feeling for something on a cord that is not there." }
      brass scales, smell, gum: True to the weight of a stamp.
      wire grille, counter: It is there for the protection of the public.
      clock: It is not stopped. It is waiting.
      sorting room: Staff only. You are staff.
    replies:
      ask Miss Tyson about letter, show letter to Miss Tyson, ask Miss Tyson about swallows: '"I know perfectly well who it is for. It would be a breach of confidence."'
    actions:
      - do: [talk to Miss Tyson]
        then:
          say:
            - { if: { not: { flag: paid } }, text: '"Threepence. They have money to throw away at the Drovers."' }
            - if: { flag: paid, not: { flag: settled } }
              text: '"Deliver it as addressed. Or, if the party has moved, there is a form."'
            - { if: { flag: settled }, text: '"That is the last delivery. Do not miss the bus."' }
            - 'She straightens the blotter. "We have been without a postman for some time. It is a pleasant round, and it is always a fine evening. Nobody who took the post would ever leave it."'
          set: offered
      - do: [pay postage, give threepence to Miss Tyson, pay Miss Tyson, pay threepence]
        if: { has: threepence }
        else: { if: { flag: paid }, text: "It is paid.", else: '"Threepence," says Miss Tyson. "In money."' }
        hint: Miss Tyson is owed threepence.
        then:
          { say: 'She writes you a receipt. "Now it is a letter," she says.', remove: threepence, set: paid, points: 3 }
      - do: [give spectacles to Miss Tyson, give spectacles]
        if: { has: spectacles }
        then:
          say: 'She puts them on and looks at you over them. "Ah," she says. "Yes. I thought you would be like that." You will treasure it.'
          remove: spectacles
          set: specs-home
          points: 3
      - do: [accept the post and stay for ever, accept post, accept job, take job, stay]
        if: { flag: offered, not: { flag: settled } }
        then: { end: stayed }
    exits:
      south: { to: dance, words: [out] }
      north: sorting

  sorting:
    name: Sorting Room
    text: A frame of thirty pigeonholes, one for each house, and a drawer marked FORMS. A register lies on the table.
    scenery:
      frame, pigeonholes, house: All empty. You look behind the frame. You will always look behind them, now.
      drawer, forms: One for every sorrow that the service recognises.
      register, book, table: >
        Forwarding addresses. Twenty-nine households go to Beck View. Against "Garth, Hester" there is only: "Married,
        '66. Widowed. Has a van."
    actions:
      - do: [open drawer, search drawer, take form]
        once: true
        then:
          {
            say: "Lost Parcel, Damp Parcel, Parcel Containing Bees. You take a redirection form, on principle.",
            give: form,
            points: 1,
          }
    exits: { south: counter }

  yard:
    name: Schoolyard
    text:
      - Hopscotch is chalked on the flags.
      - if: { flag: bribed }
        text: Wilf sits on the wall, stuck to it.
        else: A boy called Wilf is holding the wall against all comers, with a hay hook for a lance.
    scenery:
      hopscotch, flags, chalk: Square ten has been relabelled MANCHESTER.
      Wilf, boy, child, comers: Seven, with both knees in use. Up top he is a retired dentist.
      hay hook, lance: { if: { not: { flag: bribed } }, text: "Eight feet long, and plainly borrowed from a barn." }
    replies:
      play hopscotch, hop: You get as far as four.
      take hook, ask Wilf for hook: { if: { not: { flag: bribed } }, text: '"Honey first," says Wilf.' }
    actions:
      - do: [talk to Wilf, ask Wilf about swallows, ask Wilf about letter, show letter to Wilf]
        then:
          say:
            if: { flag: bribed }
            text: '"Garth''s barn, past the bees. Up the top."'
            else: '"I know where the swallows are. And you can''t get up without this. It''ll cost you honey."'
      - do: [give honeycomb to Wilf, trade honeycomb for hook, swap honeycomb for hook]
        if: { has: honeycomb }
        hint: Wilf can be bought, for honey.
        then:
          say: '"Garth''s hayloft," he says, indistinctly. "Our Hester''s up there. She''s pulled the steps up." He surrenders his lance.'
          remove: honeycomb
          give: hook
          set: bribed
          points: 4
      - do: [give tin horse to Wilf, give tin horse]
        if: { has: horse }
        then:
          say: '"Captain!" He counts the legs, and they are all three there.'
          remove: horse
          set: horse-home
          points: 3
    exits: { west: dance }

  kitchen:
    name: Garth's Kitchen
    text: >
      Bare, but for pale shapes on the wallpaper and old Mr Garth on a tea chest. A pencil mark runs round the room, just
      under the ceiling. The back door leads east to the orchard.
    scenery:
      pale shapes, wallpaper: A clock, a dresser, a wedding.
      old Mr Garth, man, farmer: He has his hat on and is looking at his hands.
      tea chest: Marked MISC.
      pencil mark, room, ceiling: Very neatly ruled. It must have taken the surveyor a great many visits.
      back door, orchard: It is humming out there.
    replies:
      talk to Mr Garth, ask Mr Garth about bees: '"Black ribbon on the hive, three knocks with the key, and say it plain."'
      ask Mr Garth for ribbon, ask Mr Garth for black cloth, ask Mr Garth about ribbon: '"Ours is packed. The fiddler always had some on him, for funerals."'
      ask Mr Garth about letter, show letter to Mr Garth, ask Mr Garth about Hester, ask Mr Garth about swallows: '"She''s not come in for her tea."'
    actions:
      - do: [talk to Mr Garth, ask Mr Garth about bees]
        once: true
        hint: Mr Garth has something on his mind. Let him say it.
        then:
          say: >
            "Bees have to be told," he says. "A death or a flitting. You put black on the hive, and knock with the house
            key, and tell them. I've been out four times." He holds out the key without looking up.
          give: house-key
          points: 1
    exits:
      west: { to: street, words: [out] }
      east: { to: orchard, words: [back door] }

  orchard:
    name: Orchard
    text:
      - Apples that nobody will pick, and a straw hive. The barn is south.
      - if: { flag: told }
        text: The air is empty and still.
        else: Between you and it hangs a curtain of bees, who know that something is being kept from them.
    scenery:
      apples, trees, apple: Keswick Codlins, a fortnight short of ready.
      straw hive, skep, beehive:
        - Plaited straw, on a slate.
        - { if: { flag: draped }, text: "It is in mourning." }
      curtain, bees, bee:
        if: { flag: told }
        text: Gone uphill, in good order.
        else: They are not angry yet. They are asking.
      barn: Swallows go in and out under the eaves.
      swallows: They are packing too.
    replies:
      put armband on hive, tie armband on hive: It is Post Office property, and the bees would know. They want ribbon.
      take apple, eat apple: Not for another fortnight.
      take honey: { if: { not: { flag: told } }, text: "Not while they are in this mood." }
    actions:
      - do: [tie ribbon on hive, put ribbon on hive]
        if: { has: ribbon }
        hint: The hive must be put in mourning first.
        then: { say: The hum drops by a tone., remove: ribbon, set: draped, points: 2 }
      - do: [knock on hive with house key, tell bees, knock on hive, tap hive]
        if: { has: house-key, flag: draped }
        else:
          if: { flag: told }
          text: They have been told.
          else: They will not hear it unless it is done properly, with black on the hive and a knock from the house key.
        hint: Now knock, and tell them.
        then:
          say: >
            You knock three times. "The water is coming," you say, "and everybody has to go, and it is nobody's fault who
            is here." It is the worst thing that you have ever delivered. The bees rise in one piece and go away uphill.
            You leave the key on the slate, where they have left you something.
          remove: house-key
          give: honeycomb
          set: told
          points: 6
    exits:
      west: kitchen
      south:
        { to: barn, words: [barn], if: { flag: told }, else: The bees will let nobody by until they have been told. }

  barn:
    name: Barn
    text:
      - Swallows stitch in and out of the door and up through a hatch to the loft.
      - if: { flag: lowered }
        text: The loft steps are down.
        else: The loft steps have been pulled up from above, and their iron ring is far out of reach.
    scenery:
      swallows, birds: They were due in Africa some time ago.
      door, hatch, loft: Somebody up there is keeping very quiet.
      loft steps, iron ring, reach, stairs: They swing on a pivot. A long hook would fetch them down.
    replies:
      call Hester, shout, talk to Hester: '"I''m not here," says somebody.'
    actions:
      - do: [pull steps down with hook, hook ring, pull ring, lower steps]
        if: { has: hook }
        else:
          if: { flag: lowered }
          text: The steps are down already.
          else: The ring is eight feet too high. There ought to be a hay hook, but somebody has borrowed it.
        hint: The hay hook belongs in the barn, and would reach that ring.
        then: { say: "The steps swing down. You hang the hook back on its peg.", remove: hook, set: lowered, points: 3 }
    exits:
      north: { to: orchard, words: [out] }
      up: { to: loft, words: [steps], if: { flag: lowered }, else: The steps have been pulled up. }

  loft:
    name: Where the Swallows Are
    text: >
      Nests line the rafters. Hester Garth, nineteen, sits in the hay in her going-away coat, at a window from which she
      can see the post office door.
    first:
      say: '"He said he''d write," she says, not turning round. "If he meant it, he said, he''d put it in writing."'
      points: 3
    scenery:
      Hester Garth, girl, woman, Miss H, eyebrow, scar: >
        Upright as a spoon. There is a cut through her left eyebrow, a week old, that is going to leave a scar. You have
        seen that scar today.
      nests, rafters, swallows: Mud and patience, like the rest of the parish.
      hay, going-away coat: She has been ready for a very long time.
      window, post office door: The bus stop is round the corner. From here you would never know that anybody was standing at it.
    actions:
      - do: [talk to Hester]
        then:
          say:
            - if: { flag: settled }
              text: '"Go on," she says. "You''ll miss the bus."'
              else: >
                You say that it is a long time to wait. "That's as may be," says Hester. "I'm only the part that stopped
                here. The rest of me went off in the lorry and got on with it. I daresay she's all right. I daresay she
                never thinks of it." You could give this Hester her letter. Or the Regulations provide for a party who
                has moved, given the form and the present address.
          set: met
      - do: [deliver letter to Hester, give letter to Hester, deliver letter, give letter]
        if: { flag: [paid, met], not: { flag: settled } }
        else:
          - { if: { not: { flag: paid } }, text: "There is threepence to pay on it first, at Miss Tyson's counter." }
          - { if: { not: { flag: met } }, text: "You had better talk to her first, and be sure of the addressee." }
        hint: You have found Miss H. Either give her the letter, or think where else today you have seen that eyebrow.
        then:
          say: >
            She reads it twice. "The bus stop," she says. "The great soft article. He was at the bus stop." She is
            smiling, and you can see the rafters through her. Somewhere an engine starts.
          remove: letter
          set: [delivered, settled]
      - do: [address form to Beck View, write Beck View]
        if: &blank { has: form, flag: met, not: [{ flag: addressed }, { flag: settled }] }
        then: { say: '"Catch me in a bungalow," says Hester. You rub it out.' }
      - do:
          [
            address form to the tea van,
            address form to Mrs Oddy,
            write tea van,
            write Mrs Oddy,
            write Lay-by on form,
            say tea van,
            say Mrs Oddy,
            tea van,
            Mrs Oddy,
          ]
        if: *blank
        hint: Who else has a scar through her eyebrow, and says "That's as may be"?
        then:
          say: You write "Mrs H. Oddy, The Van, The Lay-by." Hester reads it upside down. "Oddy?" she says. "Not Norman Oddy? Oh, well."
          set: addressed
          points: 5
      - do: [address form to Australia, write Australia]
        if: *blank
        then: { say: '"I get sick on the ferry," says Hester. You rub it out.' }
      - do: [ask Hester to sign, give form to Hester, sign form]
        if: { has: form, flag: [addressed, paid], not: [{ flag: signed }, { flag: settled }] }
        else:
          - { if: { not: { flag: addressed } }, text: "There must be a form first, with the present address on it." }
          - { if: { not: { flag: paid } }, text: "Nothing can be redirected with threepence still to pay." }
        hint: The form needs the signature of the addressee.
        then:
          say: >
            "So I don't get to read it." You say that she does; only not yet. She thinks about that, and signs. "Tell
            her to put her glasses on," she says.
          set: signed
          points: 2
    replies:
      fill in form, fill form, address form, fill out form:
        - { if: { not: { flag: met } }, text: You had better talk to her first. }
        - {
            if: { flag: met, not: [{ has: form }, { flag: settled }] },
            text: You have no form. They are kept in the sorting room.,
          }
        - {
            if: { flag: met, has: form, not: { flag: addressed } },
            text: "It asks for her present address. Where is the rest of her now?",
          }
    exits:
      down: { to: barn, words: [steps] }

  stop:
    name: Bus Stop
    text:
      - The last bus stands with its door open.
      - if: { flag: settled }
        text: Its engine is running, and the whole village is filing aboard.
        else: Its engine is cold, and the driver is asleep.
      - Under the timetable stands a young surveyor with two tickets.
    scenery:
      last bus, door, engine: The blind says NOT IN SERVICE, and under that, faintly, UP.
      driver: He goes when the post office closes.
      timetable: Saturdays, 6 p.m. Thereafter, by water.
      young surveyor, man, Pell, tickets: Twenty-three, in a new Water Board tie. He has ruled a line on the pavement, to stand on.
    replies:
      show letter to surveyor: He goes red to the ears. "That's private," he says. "That should have got there by now."
      wake driver:
        {
          if: { not: { flag: settled } },
          text: '"Post been?" he says, and is asleep again before you can answer.',
          else: He is awake.,
        }
      talk to surveyor: '"I''m waiting for somebody," he says. "I put it in writing, so there can''t be any mistake."'
    actions:
      - do: [board the last bus, get on bus, take bus, enter bus]
        if: { flag: redirected }
        else: { if: { not: { flag: settled } }, text: "It will not go until the last letter has been dealt with." }
        hint: The last bus is leaving from the west end of the green.
        then:
          say: >
            Miss Tyson turns her sign to CLOSED and gets on last. The clock strikes six. The bus grinds up through the
            dusk, and the green, and the brown, and the passengers grow fewer without its stopping, until there is
            only you, walking.
          go: dawn
      - do: [board the last bus, get on bus, take bus, enter bus]
        if: { flag: delivered }
        hint: The last bus is leaving from the west end of the green.
        then: { end: addressed }
    exits: { east: dance }

  dawn:
    name: Lay-by, Morning
    text: >
      It is just light, and beginning to rain. Mrs Oddy is putting up her hatch. Along the path, Mr Pell has already
      taken his end of the bench, without an umbrella.
    scenery:
      Mrs Oddy, Hester, woman, scar: She looks as if she had slept well for once, and distrusts it.
      hatch, van: The urn is coming to the boil.
      Mr Pell, man, end, bench, umbrella: He is getting wet in an orderly way.
      rain: It smells of everything that it has not fallen on since April.
    replies:
      talk to Mrs Oddy: '"You''re early," she says. "Is that for me?"'
      talk to Mr Pell: He is too far off, and it is not your turn.
    actions:
      - do: [deliver letter to Mrs Oddy, give letter to Mrs Oddy, deliver letter, give letter]
        hint: An attempt shall be made.
        then: { remove: letter, points: 5, end: redirected }

endings:
  redirected:
    win: true
    text:
      - >
        You tell her to put her glasses on, and she gives you a look, and does. It is only four lines. She reads them for
        about as long as it takes to be nineteen. "The bus stop," she says. Then she pours two cups, comes down the
        steps of the van, and carries them along the path herself, through the rain, not spilling a drop. He moves up,
        though there is no need.
      - if: { flag: [tankard-home, specs-home, horse-home] }
        text: >
          A tankard, a pair of spectacles and a toy horse have been returned. In three bungalows, or in three graves,
          somebody turns over with the feeling that a thing has turned up.
      - By Christmas the tower is under again. In the register, in the column for Result, you write "Delivered."
  addressed:
    win: true
    text: >
      A girl in a going-away coat comes running round the corner, and a young man steps off his line. You ride up
      through the dusk behind them, and wake in your van, in the rain. Mrs Oddy is humming, and does not know why. She
      pours a cup and looks along the path at the bench, for quite a long time, and asks if you would mind taking it
      over. The letter was delivered as addressed; nobody could say otherwise. But you wonder, driving home, whether
      the party had not moved.
  stayed:
    win: false
    text: >
      It is a pleasant round. There are thirty houses and one letter, and you carry it past them all, every evening, at
      ten to six; for if it were ever delivered there would be no round. Up top, the rain comes. They find the van. In
      the register somebody writes against your name, quite correctly, "Gone away."

walkthrough:
  [
    talk to Mrs Oddy,
    east,
    give tea to Mr Pell,
    west,
    south,
    dial 1961,
    west,
    put on waders,
    take all,
    east,
    south,
    fish with magnet,
    east,
    search trough,
    west,
    south,
    south,
    west,
    open trap,
    down,
    take paraffin,
    reach behind shelf,
    fill lantern,
    light lantern,
    go to Viewpoint,
    east,
    unlock door,
    east,
    down,
    go to Lay-by,
    ask Mrs Oddy for dripping,
    go to Valve Gallery,
    grease spindle,
    open valve,
    go to Mill Lane,
    south,
    take ladder,
    go to The Green,
    east,
    south,
    open stove,
    north,
    east,
    offer teaspoon to jackdaw,
    north,
    raise ladder,
    down,
    take mallet,
    open dinner tin,
    up,
    up,
    strike Little Jack,
    strike Dame Alice,
    strike Old Tom,
    go to The Green,
    press Button B,
    west,
    unlock safe,
    go to Mill,
    east,
    pay Isaac,
    north,
    west,
    say the boot scraper,
    give tankard,
    east,
    north,
    north,
    pay postage,
    give spectacles,
    north,
    take parcel,
    open drawer,
    south,
    south,
    deliver parcel to fiddler,
    south,
    east,
    talk to Mr Garth,
    east,
    tie ribbon on hive,
    tell bees,
    go to Under the Sycamore,
    east,
    give honeycomb to Wilf,
    give tin horse,
    go to Orchard,
    south,
    hook ring,
    up,
    talk to Hester,
    address form to the tea van,
    ask Hester to sign,
    stamp form,
    go to Under the Sycamore,
    west,
    board the last bus,
    deliver letter,
  ]
