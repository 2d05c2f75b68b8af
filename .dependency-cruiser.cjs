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

const shared = "^src/(ui|runs|games|kit)/";

module.exports = {
  forbidden: [
    ...pointDown,
    {
      name: "games-stay-apart",
      severity: "error",
      from: { path: "^src/(?:games|ui|web)/(dungeon|maze|story)/" },
      to: { path: "^src/(?:games|ui|web)/(?:dungeon|maze|story)/", pathNot: "^src/(?:games|ui|web)/$1/" },
    },
    { name: "shared-layers-avoid-node", severity: "error", from: { path: shared }, to: { dependencyTypes: ["core"] } },
    { name: "hosts-supply-content", severity: "error", from: { path: shared }, to: { path: "^build/" } },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    { name: "no-missing-imports", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules|^build/" },
    exclude: { path: "\\.test\\.ts$" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
