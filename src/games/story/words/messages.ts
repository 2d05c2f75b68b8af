// Every stock reply. A story may replace any of them, by its id, under `messages`.
//
// A word in braces is filled in. With a capital, as in {Thing}, what fills it gets one too. {thing} and {other} are
// names with "the", and {is} is "is" or "are" to suit {thing}.

import { HOST_TEXTS } from "../../../kit/host-texts.ts";

export const MESSAGES = {
  // The story as a whole
  by_author: "by {author}",
  how_to_play: 'Type a command or its number. "help" explains.',
  won: "*** You have won ***",
  lost: "*** You have lost ***",
  after_ending: 'You can "undo", "restart" or "quit".',
  story_over: 'The story is over. You can "undo", "restart" or "quit".',
  goodbye: "Goodbye.",
  one_turn: "1 turn",
  turns: "{count} turns",
  one_point: "1 point",
  points: "{count} points",
  scored: "You earn {points}.",
  score: "Score: {score} of {most}, in {turns}.",
  turns_taken: "You have taken {turns}.",
  summary_playing: "{room}, turn {turn}",
  summary_won: "won in {turns}",
  summary_lost: "lost in {turns}",
  summary_score: "{summary}, with {score} of {points}",

  // What can be seen
  dark: "It is pitch dark, and you can see nothing.",
  too_dark: "It is too dark to see.",
  things_here: "You can see {things} here.",
  things_in: "In {thing} you can see {things}.",
  things_on: "On {thing} you can see {things}.",
  carrying: "You are carrying {things}.",
  carrying_nothing: "You are carrying nothing.",
  wearing: "You are wearing {things}.",
  with_light: "{name} (lit)",
  nothing_special: "You see nothing special about {thing}.",
  is_open: "{Thing} {is} open.",
  is_closed: "{Thing} {is} closed.",
  is_locked: "{Thing} {is} locked.",
  is_empty: "{Thing} {is} empty.",
  is_lit: "{Thing} {is} lit.",
  nothing_more: "You notice nothing more about it.",
  nothing_that_way: "You can make out no more from here.",
  yourself: "You are much as you were.",

  // Moves
  done: "Done.",
  gained: "You now have {thing}.",
  no_longer_have: "You no longer have {thing}.",
  took: "You take {thing}.",
  dropped: "You put down {thing}.",
  put_in: "You put {thing} in {other}.",
  put_on: "You put {thing} on {other}.",
  opened: "You open {thing}.",
  closed: "You close {thing}.",
  unlocked: "You unlock {thing}.",
  locked: "You lock {thing}.",
  wore: "You put on {thing}.",
  took_off: "You take off {thing}.",
  lit: "You light {thing}.",
  extinguished: "You put out {thing}.",
  burnt_out: "{Thing} goes out.",
  time_passes: "Time passes.",
  waited: "You wait. Nothing here will happen until you make it.",
  travelled: "You go by way of {rooms}.",

  // Characters
  arrives: "{Thing} arrives.",
  leaves: "{Thing} leaves.",
  leaves_by: "{Thing} goes {direction}.",
  follows: "{Thing} follows you.",
  greeted: "{Thing} {is} listening.",
  parted: "You take your leave of {thing}.",

  // Why not
  already_have: "You already have {thing}.",
  cannot_take: "You can't take {thing} with you.",
  cannot_take_that: "You can't take that with you.",
  cannot_take_person: "{Thing} would not care for that.",
  hands_full: "Your hands are full. You would have to put something down.",
  nothing_to_take: "There is nothing here to take.",
  nothing_to_drop: "You have nothing that you can drop.",
  only_so_many: "You can see only {things} here.",
  not_carrying: "You are not carrying {thing}.",
  keep: "You had better keep {thing}.",
  cannot_put: "You can't put {thing} there.",
  put_where: "Where do you want to put {thing}?",
  already_there: "{Thing} {is} there already.",
  not_there: "{Thing} {is} not there.",
  is_here: "{Thing} {is} here.",
  is_absent: "{Thing} {is} not here.",
  no_room: "There is no more room for {thing} there.",
  already_open: "{Thing} {is} open already.",
  already_closed: "{Thing} {is} closed already.",
  not_locked: "{Thing} {is} not locked.",
  no_key: "You have no key that fits {thing}.",
  locked_no_key: "{Thing} {is} locked, and you have no key that fits.",
  wrong_key: "You can't do that with {thing}.",
  already_worn: "You are wearing {thing} already.",
  not_wearing: "You are not wearing {thing}.",
  already_lit: "{Thing} {is} lit already.",
  not_lit: "{Thing} {is} not lit.",
  no_fuel: "{Thing} will give no more light.",
  done_already: "You have done that already.",
  not_now: "You can't do that just now.",
  nothing_happens: "Nothing happens.",
  no_way: "You can't go that way. {ways}",
  no_such_exit: "You can't go {direction} from here. {ways}",
  which_way: "Which way? {ways}",
  ways_open: "You can go {directions}.",
  no_ways_open: "No way is open.",
  no_route: "You know of no open way to {room} from here.",
  there_already: "You are there already.",
  nowhere_back: "You have not been anywhere else yet.",

  // Verbs that the story has no use for
  idle_listen: "You hear nothing new.",
  idle_smell: "You smell nothing new.",
  idle_jump: "You come down where you went up.",
  idle_sing: "You manage a verse. It changes nothing.",
  idle_sit: "You rest a moment, and get up again.",
  idle_stand: "You are on your feet.",
  no_answer: "There is no answer.",
  idle_touch: "It feels much as it looks.",
  idle_hit: "Force is not the answer here.",
  idle_eat: "You think better of it.",
  idle_give: "There are no takers.",
  idle_show: "Nobody takes an interest.",
  idle_wear: "Carrying it is enough.",
  no_need: "There is no need to {verb} {thing}.",
  get_nowhere: "You get nowhere with {thing}.",
  that: "that",
  you_could: "You could {commands}.",

  // What was not understood
  empty_line: 'Type a command, or the number of an option. "help" says more.',
  see_help: '"look" lists the options, and "help" says more.',
  unknown_word: "I don't know the word {word}.",
  did_you_mean: "Did you mean {word}?",
  not_here: "You can't see any {word} here.",
  verb_what: "{Verb} what?",
  examine_what: "{Verb} what? Name something that is described here.",
  do_what: "What do you want to do?",
  which: "Which do you mean, {choices}?",
  confirm: "Do you mean {command}?",
  unclear_it: 'I am not sure what "it" means. Name the thing.',
  no_question: "Nothing has been asked that needs a yes or a no.",
  no_option: "There is no option {number}. There are {count} options here.",
  no_option_but_one: "There is no option {number}. There is 1 option here.",
  nothing_to_repeat: "There is nothing to repeat yet.",
  nothing_to_correct: "There is no word to correct.",
  own_line: "Type {command} on a line of its own.",

  // The options
  heading_go: "Go:",
  heading_do: "Do:",
  heading_say: "Say:",
  not_yet: "{direction} (not yet)",
  no_options: 'There is nothing to do here. You can "undo".',
  option_talk: "talk to {name}",
  option_ask: "ask {name} about {topic}",
  option_give: "give {name} to {person}",
  option_show: "show {name} to {person}",
  option_part: "say goodbye to {name}",
  option_travel: "go to {room}",

  // Undo and hints
  undone: "Undone: {command}.",
  undone_turns: 'Back {count} turns, to before "{command}".',
  nothing_to_undo: "There is nothing to undo.",
  rewind_needless: 'There is no need: the story can be won from here. "undo" goes back one turn.',
  rewind_unknown: 'I can find no better turn to go back to. "undo" goes back one at a time.',
  rewind_declined: 'As you like. "rewind" will go back whenever you want.',
  never_mind: "As you like.",
  no_hints: "This story gives no hints.",
  hint_here: "Look around you: {nudge}.",
  hint_elsewhere: "Think back to {room}: {nudge}.",
  nudge_exit: "there is a way to try",
  nudge_action: "there is something to be done",
  nudge_take: "there is something worth carrying",
  nudge_drop: "there is something to be put down",
  nudge_examine: "there is something worth a closer look",
  nudge_wait: "it may pay to wait",
  hint_more: 'Another "hint" gives the command.',
  hint_commands: "Try: {commands}",
  hint_won: "You have won already. There may be other endings.",
  hint_unsure: "There are too many ways to go from here for me to find one that wins. Ask again further on.",
  hint_hopeless: "The story can no longer be won from here.",
  hint_mistake:
    'It could until "{command}", on turn {turn}. Go back to just before that? Type "yes" now, or "rewind" at any time.',
  hint_no_way_back: 'You can "undo" or "restart".',

  // The map
  map_key: "[*You are here*]   ? not yet explored   < > ^ v one way",
  map_exit: "{direction} to {room}",
  map_unexplored: "{directions} not yet explored",
  map_here: "{room}, where you are",
  map_no_exits: "no way out",
  map_dark: "Dark without a light: {rooms}.",
  map_closed: "Closed doors: {doors}.",
  map_door: "{direction} from {room}",

  // Saves, and the page
  ...HOST_TEXTS,
  page_look: "Look",
  page_examine: "Examine",
  page_examine_what: "Examine what?",
  page_hint: "Hint",
  page_undo: "Undo",
  page_undo_last: "Undo the last turn",
  page_rewind: "Rewind",
  page_rewind_to: "to the last turn from which you could win",
  page_restart: "Start again",
  page_quit: "Leave",
  page_neither: "Never mind",
  page_prompt: "Or say it your own way",
  page_welcome: "welcome back",
  page_help: "Help",
  page_score: "Score",
  page_belongings: "Map and belongings",
  page_carrying: "Carrying",
  page_nothing: "Nothing",
  page_worn: "{name} (worn)",
  page_inside: "{name} ({holder})",
  page_here: "Here",
  page_map: "Map",
  page_map_entry: "{Direction} from {room}",
  page_saves: "Saves",
  page_saves_title: "Save or go back",
  page_save: "Save",
  page_save_as: "keep this moment as {name}",
  page_save_name: "turn-{turn}",
  page_restore: "Restore {name}",
  page_restore_question: "Restore {name}?",
  page_restore_warning: "The story goes back to that moment. To be able to return to this one, save it first.",

  help: `Type the number of an option, or say what you want to do.
  north, n, up, out:  go that way; also "back", and "go to" a room you know
  examine, x:         look closely at anything that is described
  take, drop:         a thing, or "all"
  use:                a thing; or say what you mean, like "open door with key"
  look, l:            describe the room and list the options again
  inventory, i:       what you are carrying
  map, rooms:         where you have been, as a drawing or in words
  score:              how you are doing
  hint:               a nudge; ask twice for the command
  undo:               take back a turn, as often as you like, even at the end
  rewind:             go back to the last turn from which you could win
  again, g:           repeat the last command
  save, restore:      keep this moment, or go back to it; a name may follow
  saves:              list what you have saved; "delete save NAME" deletes one
  restart, quit:      start again, or stop; the story keeps your place
Commands can share a line: "take lamp, x it, north". Looking and thinking take no time.`,
} as const;

export type MessageId = keyof typeof MESSAGES;

export const MESSAGE_IDS = Object.keys(MESSAGES) as MessageId[];
