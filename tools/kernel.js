// Compiles the word engine's kernel to WebAssembly. It is written as a JavaScript module of bytes, which Node, the
// bundler and the tests all import alike.
import { mkdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const SOURCE = "src/words/engine/search/prefix-kernel.as.ts";
/** Without a limit on its memory, in pages of 64 kB, it would take gigabytes of a capped address space. */
const FLAGS = "-O3 --enable simd --runtime stub --uncheckedBehavior always --use abort= --maximumMemory 384 -o k.wasm";

mkdirSync("dist", { recursive: true });
const { error } = await asc.main([SOURCE, ...FLAGS.split(" ")], {
  stderr: process.stderr,
  writeFile: (_, bytes) => writeFileSync("dist/prefix-kernel.js", `export default new Uint8Array([${bytes}]);\n`),
});
if (error) process.exit(1);
writeFileSync("dist/prefix-kernel.d.ts", "declare const bytes: Uint8Array;\nexport default bytes;\n");
