format: pack/1
title: Undercroft (harder)
hero:
  hp: 45
  recovery: 40
  rules: { when: arrive, effects: { quiet: -80 } }
