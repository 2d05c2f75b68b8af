const { readdirSync } = require("node:fs");

// Top to bottom. Folders in one row stand side by side and do not import each other.
const layers = [["cli", "library"], ["terminal", "web"], ["ui"], ["runs"], ["games"], ["kit"]];

const pointDown = layers.flatMap((row, index) =>
  row.map((layer) => ({
    name: `${layer}-imports-only-downward`,
    severity: "error",
    from: { path: `^src/${layer}/` },
    to: {
      path: `^src/(${layers
        .slice(0, index + 1)
        .flat()
        .join("|")})/`,
      pathNot: `^src/${layer}/`,
    },
  })),
);

// Every folder in src/games is a game, so a new one is held to these rules without being listed here.
const games = readdirSync(`${__dirname}/src/games`, { withFileTypes: true }).filter((entry) => entry.isDirectory());
const GAME = `(${games.map(({ name }) => name).join("|")})`;

const shared = "^src/(ui|runs|games|kit)/";

module.exports = {
  forbidden: [
    ...pointDown,
    {
      name: "games-stay-apart",
      severity: "error",
      from: { path: `^src/(?:games|ui|web)/${GAME}/` },
      to: { path: `^src/(?:games|ui|web)/${GAME}/`, pathNot: "^src/(?:games|ui|web)/$1/" },
    },
    {
      // Type-only imports count too. A game's interface reaches the rest of the program through ScreenServices.
      name: "screens-do-not-know-sessions",
      severity: "error",
      from: { path: `^src/ui/${GAME}/` },
      to: { path: "^src/ui/(sessions/|catalogue\\.ts$)", reachable: true },
    },
    {
      name: "shared-interface-names-no-game",
      severity: "error",
      from: {
        path: "^src/(ui|web|terminal)/",
        pathNot: [`^src/(ui|web)/${GAME}/`, "^src/(ui|web)/catalogue\\.ts$", "^src/web/workshop/"],
      },
      to: { path: `^src/(games|ui|web)/${GAME}/` },
    },
    { name: "shared-layers-avoid-node", severity: "error", from: { path: shared }, to: { dependencyTypes: ["core"] } },
    { name: "hosts-supply-content", severity: "error", from: { path: shared }, to: { path: "^build/" } },
    {
      name: "no-cycles",
      severity: "error",
      // A lazy loader there requires the built file of its own name, which is resolved here as the loader itself.
      from: { pathNot: "^src/cli/start-up/" },
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    {
      name: "no-missing-imports",
      severity: "error",
      from: {},
      // The launcher's program exists only in dist/.
      to: { couldNotResolve: true, pathNot: "^\\./program\\.cjs$" },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules|^build/" },
    exclude: { path: "\\.test\\.ts$" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
