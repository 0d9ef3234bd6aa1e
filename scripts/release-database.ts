// Makes the databases that test/store/releases.sqlite.test.ts holds later releases to.
// Run it once for each release that has a new migration: npx tsx scripts/release-database.ts
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { backUp } from '../src/store/backup.ts';
import { openDatabase } from '../src/store/database.ts';
import { fillWithSample } from '../test/store/sample.ts';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const releases = fileURLToPath(new URL('../test/store/releases/', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'wordhall-release-'));

for (const [name, key] of [
  [`${version}.db`, undefined],
  [`${version}-encrypted.db`, 'release'],
] as const) {
  const file = { kind: 'sqlite', path: join(scratch, name), key } as const;
  const db = await openDatabase(file);
  await fillWithSample(db);
  await db.destroy();
  const path = join(releases, name);
  rmSync(path, { force: true });
  await backUp(file, path);
  console.log(`Wrote ${path}`);
}
rmSync(scratch, { recursive: true });
