/**
 * A pack that takes the theme off the first level. With no monsters or objects, the hero then starts in a bare room, and
 * not in a scene that has its own things to say.
 */
export const PLAIN_CELLARS = `levels: [{ themes: [] }${", {}".repeat(9)}]\n`;
