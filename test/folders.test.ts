import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

// The linter passes over imports of types, and knows nothing of folders.

const ROOT = fileURLToPath(new URL('..', import.meta.url));

function importsIn(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => join(folder, file))
    .flatMap((file) =>
      [...readFileSync(join(ROOT, file), 'utf8').matchAll(/(?:from |import\()'(\.[^']*)'/g)].map(
        ([, path]) => [file, join(dirname(file), path)],
      ),
    );
}

/** Anything may point at a feature's controls, so its ids.ts is no part of its folder here. */
function importsBetweenFolders() {
  return importsIn('src')
    .filter(([, target]) => basename(target) !== 'ids.ts')
    .map(siblingsHolding)
    .filter(([from, to]) => from && to);
}

/** A folder includes its subfolders, so an import counts where the two paths part. */
function siblingsHolding(files) {
  const [one, other] = files.map((file) => file.split(sep).slice(0, -1));
  const depth = one.findIndex((name, index) => name !== other[index]);
  return [one, other].map((names) => names[depth] && names.slice(0, depth + 1).join('/'));
}

function cyclesIn(imports) {
  const cycles = [];
  const seen = new Set();
  function visit(node, path) {
    if (path.includes(node)) cycles.push([...path.slice(path.indexOf(node)), node].join(' > '));
    if (seen.has(node)) return;
    seen.add(node);
    for (const [from, to] of imports) if (from === node) visit(to, [...path, node]);
  }
  for (const [from] of imports) visit(from, []);
  return [...new Set(cycles)];
}

test.each(['src', 'playground'])('no file in %s imports itself by way of another', (folder) => {
  expect(cyclesIn(importsIn(folder))).toEqual([]);
});

test('no folder of the source imports itself by way of another', () => {
  expect(cyclesIn(importsBetweenFolders())).toEqual([]);
});

test('one import against the grain would be found', () => {
  expect(cyclesIn([...importsBetweenFolders(), ['src/core', 'src/store']])).not.toEqual([]);
});
