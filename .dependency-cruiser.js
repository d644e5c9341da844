// The rules for imports, lazy ones included. scripts/lint checks them.

export default {
  forbidden: [
    { name: "no-circles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "every-import-is-followed",
      comment: "A circle could hide behind an import that is not found.",
      severity: "error",
      from: { path: "^ui/" },
      to: { couldNotResolve: true },
    },
    {
      name: "the-page-starts-once",
      comment: "main.js hands the state out. Nothing takes it from there.",
      severity: "error",
      from: { path: "^ui/", pathNot: "^ui/first-look\\.js$" },
      to: { path: "^ui/main\\.js$" },
    },
  ],
  options: { doNotFollow: "node_modules", exclude: "\\.d\\.ts$" },
};
