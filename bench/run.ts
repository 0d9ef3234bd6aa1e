import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const PARTS: Record<string, readonly string[]> = {
  draw: ['draw.ts'],
  startup: ['startup.ts'],
  terminal: ['terminal.ts'],
  replies: ['replies.ts'],
  burst: ['burst.ts', 'flood.ts'],
  neighbours: ['neighbours.ts'],
  memory: ['memory.ts', 'rate-limits.ts', 'servers.ts'],
  race: ['race.ts'],
  import: ['import.ts'],
  queries: ['queries.ts'],
  year: ['year.ts'],
  pastes: ['pastes.ts'],
  chaos: ['chaos.ts'],
};

/** Each file has a process of its own, so that none inherits another's caches or garbage. */
function passes(file: string): boolean {
  const path = fileURLToPath(new URL(file, import.meta.url));
  const { status } = spawnSync(process.execPath, [...process.execArgv, path], { stdio: 'inherit' });
  return status === 0;
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(
    `There is no benchmark "${unknown}". Choose from ${Object.keys(PARTS).join(', ')}.`,
  );
  process.exit(2);
}

const missed: string[] = [];
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  console.log(`\n# ${name}`);
  const start = performance.now();
  if (PARTS[name]?.map(passes).includes(false)) missed.push(name);
  console.log(`\n${name} took ${Math.round((performance.now() - start) / 1000)} s`);
}
console.log(missed.length > 0 ? `\nMissed or failed: ${missed.join(', ')}` : '\nAll targets met');
process.exitCode = missed.length > 0 ? 1 : 0;
