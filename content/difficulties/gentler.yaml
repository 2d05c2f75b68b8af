format: pack/1
title: Undercroft (gentler)
hero:
  hp: 65
  recovery: 65
  rules: { when: hurt, damage: 75 }
