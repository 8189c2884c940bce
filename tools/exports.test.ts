// Whatever is exported keeps working in every later release. Add to the lists in exports/; never take from them.
// They are read from the built declarations, which have the types and leave out what is marked internal.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** The members of a class or an interface, with those that an interface inherits. Anything else has none. */
function membersOf(name, file) {
  const declarations = readFileSync(file, "utf8");
  const from = new RegExp(`^import .*\\b${name}\\b.* from "(.*)\\.ts"`, "m").exec(declarations)?.[1];
  if (from) return membersOf(name, new URL(`${from}.d.ts`, file));
  const pattern = `^export (?:declare )?(?:class ${name}\\b|interface ${name}\\b(?: extends (\\w+) )?)(.*?)^}`;
  const [, parent, body = ""] = new RegExp(pattern, "ms").exec(declarations) ?? [];
  const own = body.match(/(?<=^ {4}(?:readonly |static |get )?)\w+(?=[?:(<])/gm) ?? [];
  return [...own, ...(parent ? membersOf(parent, file) : [])];
}

function describeExport(name, file) {
  const members = [...new Set(membersOf(name, file))].sort();
  return members.length > 0 ? `${name}: ${members.join(" ")}` : name;
}

/** The names that a file of declarations hands on from others, with `type` before those that are only types. */
function surfaceOf(file, wanted = undefined) {
  const declarations = readFileSync(file, "utf8");
  const found = [];
  for (const [, onlyTypes, names, from] of declarations.matchAll(/^export (type )?\{(.*?)\} from "(.*)\.ts"/gm)) {
    const source = new URL(`${from}.d.ts`, file);
    for (const [, isType, name, alias = name] of names.matchAll(/(type )?(\w+)(?: as (\w+))?/g)) {
      if (wanted && alias !== wanted) continue;
      const [handedOn] = surfaceOf(source, name);
      const text = handedOn?.text ?? describeExport(name, source);
      found.push({ text: text.replace(name, alias), prefix: onlyTypes ?? isType ?? "" });
    }
  }
  return found;
}

test.each(["marbles", "words", "node"])("plansza/%s exports what it always has", async (entry) => {
  const surface = surfaceOf(new URL(`../dist/types/${entry}/index.d.ts`, import.meta.url));
  const lines = surface.map(({ prefix, text }) => `${prefix}${text}\n`);
  await expect(lines.sort().join("")).toMatchFileSnapshot(`exports/${entry}.txt`);
});
