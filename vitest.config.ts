import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

const tests = (folders) => [`test/${folders}/**/*.test.ts`];
/** These need neither a build nor a database. */
const QUICK = [...tests('{core,i18n,render,words}'), 'test/*.test.ts'];
/** Each would keep one worker going long after the others, were it started late. */
const LONGEST = /chaos|random-play|cli\/wordhall\/(start|gateway)/;

const BUILD = 'test/support/build.ts';
const OPENAPI_NOTICE = 'test/support/openapi-notice.ts';

class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => LONGEST.test(moduleId);
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

const project = (name, test) => ({ extends: true, test: { name, ...test } });

export default defineConfig({
  test: {
    setupFiles: ['test/support/seed.ts'],
    // End-to-end tests often wait on sockets, so more workers than cores pay off.
    maxWorkers: 5,
    sequence: { sequencer: LongestFirst },
    // Loading the bot anew for each file would take longer than most files' tests.
    isolate: false,
    restoreMocks: true,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    projects: [
      project('unit', { include: QUICK }),
      project('e2e', {
        include: tests('*'),
        exclude: [...QUICK, ...tests('{browser,postgres,package}')],
        globalSetup: [BUILD, OPENAPI_NOTICE],
      }),
      project('browser', { include: tests('browser'), globalSetup: [BUILD] }),
      project('package', { include: tests('package'), testTimeout: 600_000 }),
      project('postgres', {
        include: tests('{store,e2e,postgres}'),
        exclude: ['**/*.sqlite.test.ts'],
        globalSetup: [BUILD, 'test/support/postgres-server.ts', OPENAPI_NOTICE],
      }),
    ],
  },
});
