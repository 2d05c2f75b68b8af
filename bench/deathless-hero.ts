/** A pack for a hero who outlasts any benchmark. Hunters never stop coming, so it also takes only 1% of each blow. */
export const DEATHLESS_HERO = "format: pack/1\nhero: { hp: 1000000, rules: { when: hurt, damage: 1 } }\n";
