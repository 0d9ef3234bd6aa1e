import { execSync } from 'node:child_process';

/** Vitest's global setup. The programs and the worker threads run from dist/, which may be stale. */
export default function setup(project) {
  const build = () => execSync('npm run --silent build', { stdio: 'inherit' });
  build();
  project.onTestsRerun(build);
}
