# Spanish words and stock replies. Copy this file into the folder of a story.
language: es

verbs:
  go: [ir, ve, andar, cruzar]
  take: [coger, coge, tomar, toma, recoger, sacar]
  drop: [dejar, deja, soltar, suelta]
  put: [poner, pon, meter, mete, colgar]
  examine: [examinar, examina, ex, mirar, mira]
  search: [registrar]
  read: [leer, lee]
  use: [usar, usa]
  open: [abrir, abre]
  close: [cerrar, cierra]
  unlock: [abrir con llave]
  lock: [cerrar con llave]
  wear: [ponerse, ponte, vestir]
  remove: [quitarse, quítate]
  light: [encender, enciende]
  extinguish: [apagar, apaga]
  give: [dar, da, ofrecer]
  show: [mostrar, enseñar]
  talk: [hablar, habla, preguntar, pregunta, saludar]
  say: [decir, di, responder]
  push: [empujar]
  pull: [tirar de]
  hit: [golpear, romper]
  touch: [tocar]
  eat: [comer]
  drink: [beber]
  listen: [escuchar]
  smell: [oler]
  jump: [saltar]
  sing: [cantar]
  sit: [sentarse]
  stand: [levantarse]
  knock: [llamar]

commands:
  look: [mirar, mira, m]
  inventory: [inventario, i]
  score: [puntos]
  map: [mapa]
  rooms: [lugares]
  hint: [pista]
  help: [ayuda]
  undo: [deshacer]
  rewind: [rebobinar]
  again: [repetir, r]
  back: [volver]
  wait: [esperar, z]
  restart: [reiniciar]
  quit: [terminar]

directions:
  north: [norte]
  south: [sur]
  east: [este]
  west: [oeste, o]
  northeast: [noreste]
  northwest: [noroeste]
  southeast: [sureste]
  southwest: [suroeste]
  up: [arriba, subir, sube]
  down: [abajo, bajar, baja]
  in: [dentro, entrar]
  out: [fuera, salir]

words:
  the: [el, la, los, las, un, una, unos, unas, mi]
  and: [y]
  then: [luego]
  or: [o]
  all: [todo, todos, todas]
  but: [menos, excepto, salvo]
  anything: [cualquier cosa]
  it: [eso, lo]
  her: [ella]
  me: [mí mismo]
  yes: [sí]
  oops: [uy]
  to: [a, al, hacia]
  in: [en, dentro de]
  on: [sobre, encima de]
  with: [con]
  of: [de, del]
  from: [desde]
  about: [por, acerca de]
  under: [bajo, debajo de]
  behind: [detrás de]
  floor: [suelo]
  goodbye: [adiós]
  save: [guardar, partida]
  restore: [cargar]
  saves: [partidas]
  delete: [borrar]
  ending: [final]
  two: [dos]
  three: [tres]
  four: [cuatro]
  five: [cinco]

messages:
  by_author: de {author}
  how_to_play: Escribe una orden o su número. "ayuda" lo explica.
  won: "*** Has ganado ***"
  lost: "*** Has perdido ***"
  after_ending: Puedes "deshacer", "reiniciar" o "terminar".
  story_over: La historia ha acabado. Puedes "deshacer", "reiniciar" o "terminar".
  goodbye: Adiós.
  one_turn: 1 turno
  turns: "{count} turnos"
  one_point: 1 punto
  points: "{count} puntos"
  scored: Ganas {points}.
  score: "Puntos: {score} de {most}, en {turns}."
  turns_taken: Llevas {turns}.
  summary_playing: "{room}, turno {turn}"
  summary_won: ganada en {turns}
  summary_lost: perdida en {turns}
  summary_score: "{summary}, con {score} de {points}"

  dark: Está a oscuras y no ves nada.
  too_dark: Está demasiado oscuro.
  things_here: Aquí ves {things}.
  things_in: En {thing} ves {things}.
  things_on: Sobre {thing} ves {things}.
  carrying: Llevas {things}.
  carrying_nothing: No llevas nada.
  wearing: Vistes {things}.
  with_light: "{name} (da luz)"
  nothing_special: "{Thing} no tiene nada de particular."
  is_open: "{Thing} está sin cerrar."
  is_closed: "{Thing} está sin abrir."
  is_locked: "{Thing} tiene la llave echada."
  is_empty: No hay nada en {thing}.
  is_lit: "{Thing} da luz."
  nothing_more: No notas nada más.
  nothing_that_way: Desde aquí no se ve más.
  yourself: Estás igual que antes.

  done: Hecho.
  gained: Ahora tienes {thing}.
  no_longer_have: Ya no tienes {thing}.
  took: Coges {thing}.
  dropped: Dejas {thing}.
  put_in: Metes {thing} en {other}.
  put_on: Pones {thing} sobre {other}.
  opened: Abres {thing}.
  closed: Cierras {thing}.
  unlocked: Giras la llave en {thing}.
  locked: Cierras {thing} con llave.
  wore: Te pones {thing}.
  took_off: Te quitas {thing}.
  lit: Enciendes {thing}.
  extinguished: Apagas {thing}.
  burnt_out: "{Thing} se apaga."
  time_passes: Pasa el tiempo.
  waited: Esperas. Aquí no pasará nada sin ti.
  travelled: Pasas por {rooms}.

  arrives: Llega {thing}.
  leaves: "{Thing} se va."
  leaves_by: "{Thing} se va: {direction}."
  follows: "{Thing} te sigue."
  greeted: "{Thing} te escucha."
  parted: Te despides de {thing}.

  already_have: Ya tienes {thing}.
  cannot_take: No puedes llevarte {thing}.
  cannot_take_that: No puedes llevarte eso.
  cannot_take_person: A {thing} no le haría gracia.
  hands_full: Tienes las manos llenas. Deja algo primero.
  nothing_to_take: Aquí no hay nada que coger.
  nothing_to_drop: No tienes nada que dejar.
  only_so_many: Aquí solo ves {things}.
  not_carrying: No llevas {thing}.
  keep: Mejor conserva {thing}.
  cannot_put: No puedes poner {thing} ahí.
  put_where: ¿Dónde quieres poner {thing}?
  already_there: "{Thing} ya está ahí."
  not_there: "{Thing} no está ahí."
  is_here: "{Thing} está aquí."
  is_absent: "{Thing} no está aquí."
  no_room: "{Thing} ya no cabe ahí."
  already_open: Ya no hace falta abrir {thing}.
  already_closed: Ya no hace falta cerrar {thing}.
  not_locked: "{Thing} no tiene la llave echada."
  no_key: No tienes llave para {thing}.
  locked_no_key: "{Thing} tiene la llave echada, y no tienes ninguna que sirva."
  wrong_key: "{Thing} no sirve para eso."
  already_worn: Ya vistes {thing}.
  not_wearing: No vistes {thing}.
  already_lit: "{Thing} ya da luz."
  not_lit: "{Thing} no da luz."
  no_fuel: "{Thing} no dará más luz."
  done_already: Eso ya está hecho.
  not_now: Ahora no puedes hacer eso.
  nothing_happens: No pasa nada.
  no_way: Por ahí no se puede ir. {ways}
  no_such_exit: "No hay salida por ahí ({direction}). {ways}"
  which_way: ¿Hacia dónde? {ways}
  ways_open: "Salidas: {directions}."
  no_ways_open: No hay ninguna salida abierta.
  no_route: No conoces ningún camino abierto hasta {room}.
  there_already: Ya estás ahí.
  nowhere_back: Aún no vienes de ningún sitio.

  idle_listen: No oyes nada nuevo.
  idle_smell: No hueles nada nuevo.
  idle_jump: Caes donde estabas.
  idle_sing: Cantas una estrofa. Nada cambia.
  idle_sit: Descansas un momento y te levantas.
  idle_stand: Ya estás de pie.
  no_answer: Nadie responde.
  idle_touch: Es lo que parece.
  idle_hit: La fuerza no sirve aquí.
  idle_eat: Te lo piensas mejor.
  idle_give: Nadie lo quiere.
  idle_show: A nadie le interesa.
  idle_wear: Basta con llevarlo.
  no_need: No hace falta hacer eso con {thing}.
  get_nowhere: No consigues nada con {thing}.
  that: eso
  you_could: Podrías {commands}.

  empty_line: Escribe una orden o el número de una opción. "ayuda" dice más.
  see_help: '"mirar" da las opciones y "ayuda" dice más.'
  unknown_word: No conozco la palabra {word}.
  did_you_mean: ¿Querías decir {word}?
  not_here: Aquí no ves nada como {word}.
  verb_what: ¿{Verb} qué?
  examine_what: ¿{Verb} qué? Nombra algo que esté aquí.
  do_what: ¿Qué quieres hacer?
  which: "¿Cuál: {choices}?"
  confirm: ¿Quieres decir {command}?
  unclear_it: No sé a qué te refieres. Nómbralo.
  no_question: Nadie ha preguntado nada.
  no_option: No existe la opción {number}. Aquí hay {count}.
  no_option_but_one: No existe la opción {number}. Aquí solo hay una.
  nothing_to_repeat: Aún no hay nada que repetir.
  nothing_to_correct: No hay ninguna palabra que corregir.
  own_line: Escribe {command} en una línea aparte.

  heading_go: "Ir:"
  heading_do: "Hacer:"
  heading_say: "Decir:"
  not_yet: "{direction} (aún no)"
  no_options: Aquí no hay nada que hacer. Puedes "deshacer".
  option_talk: hablar con {name}
  option_ask: preguntar a {name} por {topic}
  option_give: dar {name} a {person}
  option_show: mostrar {name} a {person}
  option_part: decir adiós a {name}
  option_travel: ir a {room}

  undone: "Deshecho: {command}."
  undone_turns: Retrocedes {count} turnos, hasta antes de "{command}".
  nothing_to_undo: No hay nada que deshacer.
  rewind_needless: 'No hace falta: aún se puede ganar. "deshacer" retrocede un turno.'
  rewind_unknown: No encuentro un turno mejor. "deshacer" retrocede de uno en uno.
  rewind_declined: Como quieras. "rebobinar" retrocede cuando lo pidas.
  never_mind: Como quieras.
  no_hints: Esta historia no da pistas.
  hint_here: "Mira a tu alrededor: {nudge}."
  hint_elsewhere: "Piensa en {room}: {nudge}."
  nudge_exit: hay un camino que probar
  nudge_action: hay algo que hacer
  nudge_take: hay algo que conviene llevar
  nudge_drop: hay algo que dejar
  nudge_examine: hay algo que merece un vistazo
  nudge_wait: quizá convenga esperar
  hint_more: Otra "pista" da la orden.
  hint_commands: "Prueba: {commands}"
  hint_won: Ya ganaste. Puede haber otros finales.
  hint_unsure: Hay demasiados caminos para dar con uno que gane. Pregunta más adelante.
  hint_hopeless: Desde aquí ya no se puede ganar.
  hint_mistake: Se podía hasta "{command}", en el turno {turn}. ¿Volver justo antes? Escribe "sí" ahora, o "rebobinar" cuando quieras.
  hint_no_way_back: Puedes "deshacer" o "reiniciar".

  map_key: "[*Estás aquí*]   ? sin explorar   < > ^ v un solo sentido"
  map_exit: "{direction} a {room}"
  map_unexplored: "{directions} sin explorar"
  map_here: "{room}, donde estás"
  map_no_exits: sin salida
  map_dark: "A oscuras sin una luz: {rooms}."
  map_closed: "Puertas cerradas: {doors}."
  map_door: "{direction} desde {room}"

  welcome_back: "De vuelta en {title}: {summary}."
  restored: "Partida cargada de {title}: {summary}."
  new_game: "Esta partida es nueva. Para volver a una anterior: {commands}."
  saved: Guardado. {command} vuelve aquí.
  saved_for_now: Guardado. {command} vuelve aquí, hasta que cierres el juego.
  saves_none: No hay nada guardado. {advice}
  saves_not_named: No hay nada guardado como {name}. {advice}
  saves_how: '"guardar" conserva un momento al que volver.'
  saves_try: Prueba {commands}.
  saves_see: '"partidas" dice lo que hay.'
  saves_heading: "Tus partidas, de la última a la primera:"
  saves_how_to_delete: '"borrar partida NOMBRE" borra una.'
  save_deleted: Borrada la partida {name}.
  save_deleted_unnamed: Borrada la partida sin nombre.
  save_bad_name: "{name} no vale como nombre. Usa letras o cifras."
  save_reserved_name: La historia guarda su desenlace como {name}. Elige otro nombre.
  save_long_name: Solo cuentan las primeras {count} letras de un nombre, y ya hay una partida con ellas.
  save_of_earlier_run: Esa partida es de un juego anterior. El que dejas se puede recuperar.
  exit_saved: "Guardado. Para seguir: {command}"
  exit_watch: "Para verla: {command}"

  page_send: Enviar
  page_more: Más
  page_look: Mirar
  page_examine: Examinar
  page_examine_what: ¿Examinar qué?
  page_hint: Pista
  page_undo: Deshacer
  page_undo_last: Deshacer el último turno
  page_rewind: Rebobinar
  page_rewind_to: hasta el último turno en que podías ganar
  page_restart: Empezar de nuevo
  page_quit: Salir
  page_neither: Déjalo
  page_prompt: O dilo a tu manera
  page_welcome: de vuelta
  page_help: Ayuda
  page_score: Puntos
  page_belongings: Mapa y pertenencias
  page_carrying: Llevas
  page_nothing: Nada
  page_worn: "{name} (en uso)"
  page_inside: "{name} ({holder})"
  page_here: Aquí
  page_map: Mapa
  page_map_entry: "{Direction} desde {room}"
  page_saves: Partidas
  page_saves_title: Guardar o volver
  page_save: Guardar
  page_save_as: conservar este momento como {name}
  page_save_name: turno-{turn}
  page_restore: Cargar {name}
  page_restore_question: ¿Cargar {name}?
  page_restore_warning: La historia vuelve a ese momento. Para poder regresar a este, guárdalo antes.

  help: |
    Escribe el número de una opción, o di lo que quieres hacer.
      norte, arriba:      ir por ahí; también "volver" e "ir a" un lugar conocido
      examinar, ex:       mirar algo de cerca
      coger, dejar:       una cosa, o "todo"
      mirar, m:           describir el lugar y dar las opciones otra vez
      inventario, i:      lo que llevas
      mapa, lugares:      dónde estuviste, en dibujo o en palabras
      puntos:             cómo vas
      pista:              un empujón; pídela dos veces para ver la orden
      deshacer:           retroceder un turno, cuantas veces quieras
      rebobinar:          volver al último turno en que podías ganar
      guardar, cargar:    conservar este momento o volver a él
      reiniciar, terminar: empezar de nuevo, o parar
    Varias órdenes caben en una línea: "coger farol y sur". Mirar no gasta tiempo.
