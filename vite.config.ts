import { defineConfig, type Plugin } from "vitest/config";
import manifest from "./package.json" with { type: "json" };

/**
 * The small libraries that every start or every thread loads are bundled, which saves Node finding a hundred files.
 * They are the devDependencies and these two, which are installed only for the package's type declarations.
 */
const ALSO_BUNDLED = ["comlink", "zod"];
const EXTERNAL = Object.keys(manifest.dependencies).filter((name) => !ALSO_BUNDLED.includes(name));

/** Tests that call `vi.mock`, which changes a module for every test in the process. */
const MOCKING_TESTS = ["src/marbles/solver/proof/small-board.test.ts"];

/**
 * Vitest calls a getter at each use of an imported name, which makes a search several times slower than in the program.
 * This copies the names into constants. That is safe, as no export is ever reassigned and no imports form a cycle.
 */
const importsAsConstants: Plugin = {
  name: "imports-as-constants",
  apply: "serve",
  enforce: "post",
  transform: (code) => ({
    code: code.replace(
      /^import (\{[^}]+\}) from ("\.[^"]+\.ts");/gm,
      (_, names, file, at) => `import * as $${at} from ${file}; const ${names.replaceAll(" as ", ": ")} = $${at};`,
    ),
    map: null,
  }),
};

export default defineConfig(({ command }) => ({
  ssr: command === "build" ? { noExternal: true, external: EXTERNAL } : {},
  build: {
    ssr: true,
    license: { fileName: "bundled-licences.md" },
    target: "node20",
    // The folder also holds what the other steps of tools/ready.js build.
    emptyOutDir: false,
    rolldownOptions: {
      input: {
        plansza: "src/cli/main.ts",
        marbles: "src/marbles/index.ts",
        words: "src/words/index.ts",
        node: "src/node/index.ts",
        "marbles-worker": "src/node/marbles-worker.ts",
        "words-worker": "src/node/words-worker.ts",
        "words-module-worker": "src/node/words-module-worker.ts",
        "bot-worker": "src/server/hosting/bot-worker.ts",
      },
      // V8 folds a top-level const into hot code, but must reload a var.
      output: { chunkFileNames: "chunks/[name]-[hash].js", topLevelVar: false },
    },
  },
  plugins: [importsAsConstants],
  test: {
    projects: [
      // Files share a process, so that modules and word lists are loaded once and V8's compiled code is kept.
      {
        extends: true,
        test: { name: "shared", include: ["{src,tools,bench}/**/*.test.ts"], exclude: MOCKING_TESTS, isolate: false },
      },
      { extends: true, test: { name: "isolated", include: MOCKING_TESTS } },
    ],
    setupFiles: ["src/core/testing/setup.ts", "src/node/testing/setup.ts"],
    // The default leaves one core free, which on two cores is half.
    maxWorkers: "100%",
    testTimeout: 60_000,
  },
}));
