# A short story, wholly in Spanish. Its words and stock replies are in idioma.yaml, which any Spanish story can copy.
format: story/1
title: El faro
author: Undercroft
intro: Anochece, vuelven las barcas y el faro sigue apagado.
start: cocina
carry: 3

things:
  farol: { a: un, the: el, plural: faroles, in: arcon, lit: false, text: Huele a aceite. }
  arcon: { name: arcón, a: un, the: el, in: cocina, container: true, fixed: true, key: llave }
  llave: { a: una, the: la, text: Es de hierro. }
  sardina: { a: una, the: la, plural: sardinas, in: cocina, count: 2 }
  gorro: { a: un, the: el, worn: true }
  marta:
    name: Marta
    in: muelle
    talk: «Buenas noches, farero.»
    topics:
      - { about: la llave, say: «La tengo yo. Te la cambio por una sardina.» }
      - { about: la torre, say: «La puerta se abre si dices "gaviota".» }
    given: { sardina: { say: «Trato hecho.», give: llave, points: 1 } }

rooms:
  cocina:
    name: Cocina
    text: Una mesa y poco más. El muelle queda al sur y la escalera sube a la torre.
    scenery: { la mesa: Cojea. }
    exits:
      sur: muelle
      arriba: { to: torre, words: escalera, if: { flag: abierta }, else: La puerta de la torre espera una palabra. }
    actions:
      - { do: [decir gaviota, gaviota], secret: true, once: true, say: La puerta se abre., then: { set: abierta } }
  muelle:
    name: Muelle
    text: El mar está picado.
    exits: { norte: cocina }
  torre:
    name: Torre
    dark: true
    text: Aquí está la gran lámpara.
    scenery: { "la gran lámpara, faro": Espera una llama. }
    exits: { abajo: cocina }
    rules: { stop: dejar cualquier cosa, say: Rodaría escalera abajo. }
    actions:
      - { do: encender el faro, hint: Sube con el farol encendido., then: { points: 4, end: luz } }

endings:
  luz: { win: true, text: "Una a una, las barcas encuentran el puerto." }

walkthrough:
  [coger sardina, sur, dar sardina a Marta, norte, abrir arcón, coger farol, encender farol, gaviota, arriba, encender faro]
