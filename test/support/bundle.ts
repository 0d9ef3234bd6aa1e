import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

/** Each module still finds its data beside dist/. Only threads are looked for in the bundle. */
const keepPlaces = {
  name: 'keep-places',
  setup({ onLoad }) {
    onLoad({ filter: /\.js$/ }, ({ path }) => {
      if (!path.startsWith(resolve('dist')) || path === resolve('dist/runtime/thread-file.js'))
        return;
      const place = JSON.stringify(pathToFileURL(path));
      return { contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', place) };
    });
  },
};

/**
 * Vitest's global setup. The tests start `wordhall` about a hundred times, and most of a start goes
 * to finding its modules. So they run a bundle of the built program, with its libraries.
 */
export default async function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'wordhall-bundle-'));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const bundle = () =>
    build({
      entryPoints: ['dist/cli/wordhall.js', 'dist/threads/thread.js', 'dist/threads/*jobs.js'],
      outdir: join(folder, 'dist'),
      chunkNames: 'chunks/[hash]',
      bundle: true,
      splitting: true,
      minifyWhitespace: true,
      lineLimit: 120,
      platform: 'node',
      format: 'esm',
      external: ['libsql', '@resvg/resvg-js', 'pg'],
      banner: {
        js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
      },
      // Its paths would lead to the playground's sources.
      tsconfigRaw: {},
      plugins: [keepPlaces],
    });
  await bundle();
  project.onTestsRerun(bundle);
  process.env.WORDHALL_PROGRAM = join(folder, 'dist/cli/wordhall.js');
  return () => rmSync(folder, { recursive: true });
}
