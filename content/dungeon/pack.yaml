format: pack/1
title: Undercroft
standalone: true

hero: { hp: 50, recovery: 150, wears: [knife], carries: [tonic] }

levels:
  - { name: the Wine Cellars, monsters: 9 }
  - { name: the Old Crypt, text: The niches in the walls are empty. The holes behind them are new. }
  - { name: the Cistern, text: "Water ticks somewhere, and something ticks back." }
  - { name: the Lead Workings, text: Not all of these tunnels were dug by miners. }
  - { name: the Roots, text: The floor hums. Whatever undermines the abbey is on this level. }
