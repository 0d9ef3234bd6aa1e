import { execSync } from 'node:child_process';

/** Vitest's global setup. What is tested runs from dist/, which may be stale. */
export default function setup(project) {
  const build = () => execSync('npm run --silent build', { stdio: 'inherit' });
  // Each project that runs asks for it.
  if (!process.env.WORDHALL_BUILT) build();
  process.env.WORDHALL_BUILT = 'yes';
  project.onTestsRerun(build);
}
