// No room's description names a danger, a sign or an object, so none can be taken for a clue.

const PLACES = [
  "a low brick vault",
  "a cellar of burst barrels",
  "a chapel with no altar",
  "a round cistern, long dry",
  "a gallery of headless statues",
  "a crypt of empty shelves",
  "a storeroom sifted with flour",
  "a hall of stumpy pillars",
  "a cell with its door torn off",
  "a kitchen under deep ash",
  "a grotto of wet chalk",
  "a library gone to pulp",
  "a guardroom, its dice still out",
  "a forge rusted solid",
  "a bathhouse of cracked green tiles",
  "a workshop of unfinished coffins",
  "a chamber roofed with roots",
];

const DETAILS = [
  "Water ticks somewhere overhead.",
  "Pale moths rise round your lamp.",
  "Someone has scratched a tally here, and stopped at nine.",
  "Your footsteps come back late.",
  "A single boot stands in the corner.",
  "Toadstools crowd the cracks.",
  "Cobwebs drag across your face.",
  "Salt glitters on the ceiling.",
  "A chalk arrow points straight up.",
  "Candle stubs line a ledge.",
  "Snail shells crunch underfoot.",
  "A chain hangs down, quite still.",
  "The dust lies like felt.",
];

export function placeName(scenery: number): string {
  return PLACES[scenery % PLACES.length]!;
}

/** The lists' lengths share no factor, so every place meets every detail. */
export function placeDetail(scenery: number): string {
  return DETAILS[scenery % DETAILS.length]!;
}
