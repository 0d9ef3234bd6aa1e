import { defineConfig } from 'vitest/config';

const slow = { testTimeout: 120_000, hookTimeout: 60_000, expect: { poll: { timeout: 30_000 } } };
const ownSuites = ['e2e', 'browser', 'postgres', 'package'].map((name) => `test/${name}/**`);

export default defineConfig({
  test: {
    setupFiles: ['test/support/seed.ts'],
    // End-to-end tests mostly wait on sockets, so more workers than cores pay off.
    maxWorkers: 4,
    // Loading the bot anew for each file would take longer than most files' tests.
    isolate: false,
    restoreMocks: true,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: ownSuites, ...slow },
      },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          globalSetup: ['test/support/openapi-notice.ts'],
          ...slow,
        },
      },
      { extends: true, test: { name: 'browser', include: ['test/browser/**/*.test.ts'], ...slow } },
      {
        extends: true,
        test: { name: 'package', include: ['test/package/**/*.test.ts'], testTimeout: 600_000 },
      },
      {
        extends: true,
        test: {
          name: 'postgres',
          include: ['test/{store,e2e,postgres}/**/*.test.ts'],
          exclude: ['**/*.sqlite.test.ts'],
          globalSetup: ['test/support/postgres-server.ts', 'test/support/openapi-notice.ts'],
          ...slow,
        },
      },
    ],
  },
});
