import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, relative, resolve, sep } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

const tests = (folders) => [`test/${folders}/**/*.test.ts`];
/** The rules and the pictures, which need neither a database nor a bot. */
const QUICK = [...tests('{core,i18n,render}'), 'test/*.test.ts'];
/** Each would keep one worker going long after the others, were it started late. */
const LONGEST = /chaos|random-play|cli\/wordhall\/(start|gateway)|playground\/demo/;

const BUILD = 'test/support/build.ts';
const BUNDLE = 'test/support/bundle.ts';
const OPENAPI_NOTICE = 'test/support/openapi-notice.ts';

class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => LONGEST.test(moduleId);
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

/** Tests import the sources and get what is built from them, which loads and runs much faster. */
const built = {
  name: 'built',
  enforce: 'pre',
  resolveId(specifier, importer) {
    if (!specifier.startsWith('.')) return;
    const path = relative('.', resolve(dirname(importer), specifier)).replaceAll(sep, '/');
    const [, name] = /^(?:src\/|(?=playground\/))(.*)\.tsx?$/.exec(path) ?? [];
    // The build leaves behind what it made of a source that is gone.
    if (name && existsSync(path)) return resolve('dist', `${name}.js`);
  },
};

const project = (name, test) => ({ extends: true, test: { name, ...test } });

export default defineConfig({
  plugins: [built],
  test: {
    server: { deps: { external: [/\/dist\//] } },
    forceRerunTriggers: ['**/{src,playground}/**'],
    setupFiles: ['test/support/seed.ts'],
    // End-to-end tests often wait on sockets, so more workers than cores pay off.
    maxWorkers: 4,
    // Fewer collections, and no threads of their own for them, as every core is busy.
    execArgv: ['--min-semi-space-size=64', '--single-threaded-gc'],
    sequence: { sequencer: LongestFirst },
    // Loading the bot anew for each file would take longer than most files' tests.
    isolate: false,
    restoreMocks: true,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    projects: [
      project('unit', {
        include: QUICK,
        globalSetup: [BUILD],
        // These never wait, and each further worker would load the word lists again.
        maxWorkers: availableParallelism(),
        sequence: { groupOrder: 1 },
      }),
      project('e2e', {
        include: tests('*'),
        exclude: [...QUICK, ...tests('{browser,postgres,package}')],
        globalSetup: [BUILD, BUNDLE, OPENAPI_NOTICE],
      }),
      project('browser', { include: tests('browser'), globalSetup: [BUILD] }),
      project('package', { include: tests('package'), globalSetup: [BUILD], testTimeout: 600_000 }),
      project('postgres', {
        include: tests('{store,e2e,postgres}'),
        exclude: ['**/*.sqlite.test.ts'],
        globalSetup: [BUILD, BUNDLE, 'test/support/postgres-server.ts', OPENAPI_NOTICE],
      }),
    ],
  },
});
