# A condition's name must read well after "you are".
conditions:
  poisoned: { drain: 1 }
  burning: { drain: 3, gives: fire }
  snared: { mood: helpless }
  slowed: { speed: -4 }
  stunned: { mood: helpless }
  confused: { mood: confused }
  afraid: { mood: afraid }
  dazzled: { hit: -35, sight: -2 }
  corroded: { defence: -30 }
  weakened: { damage: -3 }

  hasted: { speed: 8 }
  enraged: { damage: 6, dodge: -10 }
  stone-skinned: { defence: 100 }
  blurred: { dodge: 35 }
  mending: { drain: -2 }
  attuned: { mood: sensing }
  frenzied: { speed: 4 }

  # Taught by books, or known from the start.
  strong-armed: { damage: 2 }
  thick-skinned: { defence: 15 }
  keen-eyed: { hit: 10, sight: 1 }
  sure-footed: { dodge: 7 }
  fleet: { speed: 1 }
  light-footed: { stealth: 10, dodge: 5 }
  heavy-footed: { stealth: -15, defence: 10 }
  rock-wise: { dig: 60, defence: 5 }

  # From kits and relics.
  officious:
    rules: { when: slam, effects: { condition: stunned, turns: 2 } }
  hidden:
    mood: hidden
    stealth: 25
    rules:
      - { when: hit, effects: { ends: hidden, self: true } }
      - { when: hurt, effects: { ends: hidden, self: true } }
  poised:
    rules: { when: hit, damage: 200, effects: { ends: poised, self: true } }
  reprieved: {}
