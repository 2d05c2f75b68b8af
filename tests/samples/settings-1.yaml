# For a pale terminal, and a left hand.
format: settings/1
theme: light
colour: 256
ascii: on
tips: off # I know the game
keys:
  dungeon:
    north: [w, 8]
    wear: W
    explore: [Space, Ctrl+E]
    wait: [".", 5]
    teleport: []
  maze:
    take: [é, Tab]
