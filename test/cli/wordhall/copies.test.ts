import {
  fstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { backUp } from '../../../src/store/backup.ts';
import { openDatabase } from '../../../src/store/database.ts';
import { createFile } from '../../../src/store/new-file.ts';
import { transferDatabase } from '../../../src/store/transfer.ts';
import { ANN } from '../../store/sample.ts';
import { textOf } from '../../support/messages.ts';
import { freePort } from '../../support/postgres-cluster.ts';
import { startWorld } from '../../support/world.ts';
import { aHost, bytesOf, expectRefusal, makeSample, rowsIn } from './host.ts';

describe('backup', () => {
  test.each(['', "a key's text"])('of a running bot is restored (key "%s")', async (key) => {
    const settings = { DATABASE_KEY: key };
    const host = aHost(settings);
    const world = await startWorld({ database: () => host.path(), variables: settings });
    const { ann } = world;
    await ann.command('wordle guess', { word: 'fuzzy' });
    expect((await host.run(['backup', 'copy.db'])).status).toBe(0);
    await ann.command('wordle guess', { word: 'jazzy' });

    expect(bytesOf(host.path('copy.db')).includes('FUZZY')).toBe(key === '');
    expect(statSync(host.path('copy.db')).mode & 0o077).toBe(0);
    await world.restart(() => {
      const copy = readFileSync(host.path('copy.db'));
      rmSync(host.folder, { recursive: true });
      mkdirSync(host.folder);
      writeFileSync(host.path(), copy);
    });
    const board = textOf((await ann.command('wordle play')).message);
    expect(board).toMatch(/fuzzy/i);
    expect(board).not.toMatch(/jazzy/i);
  });

  test('holds whole transactions, while writes go on', async () => {
    const host = aHost();
    const db = await openDatabase({ kind: 'sqlite', path: host.path() });
    const backup = host.spawn(['backup', 'copy.db']);
    let written = 0;
    for (; backup.child.exitCode === null; written++) {
      await db.transaction().execute(async (tx) => {
        await tx
          .insertInto('players')
          .values({ userId: `${written}` })
          .execute();
        await tx
          .insertInto('servers')
          .values({ guildId: `${written}` })
          .execute();
      });
      await new Promise((resolve) => setTimeout(resolve));
    }
    await db.destroy();

    const { players, servers } = await rowsIn({ path: host.path('copy.db') });
    expect(players.length).toBeGreaterThan(0);
    expect(players.length).toBeLessThan(written);
    expect(servers).toHaveLength(players.length);
  });

  test('into a folder gets a dated name, and has every row', async () => {
    const host = aHost();
    const rows = await makeSample(host.path());
    mkdirSync(host.path('backups'));
    await host.run(['backup', 'backups']);
    const names = readdirSync(host.path('backups'));
    expect(names).toEqual([expect.stringMatching(/^wordhall-\d{4}-\d\d-\d\dT\d{6}Z\.db$/)]);
    expect(await rowsIn({ path: join(host.path('backups'), names[0]) })).toEqual(rows);
  });

  test.each([
    [['wordhall.db'], {}, 'exists already'],
    [['missing/copy.db'], {}, 'Cannot write to'],
    [[], { DATABASE_URL: 'typo.db' }, 'There is no database at'],
    [[], { DATABASE_URL: 'postgres://127.0.0.1/wordhall' }, 'pg_dump'],
  ])('to %j with %j is refused', async (args, settings, reason) => {
    const host = aHost(settings);
    await makeSample(host.path());
    const before = readdirSync(host.folder);
    expectRefusal(await host.run(['backup', ...args]), reason);
    expect(before).toEqual(expect.arrayContaining(readdirSync(host.folder)));
  });
});

/** Whether this process has the file open, which on Windows would have kept it from its name. */
function isOpen(path) {
  const { dev, ino } = statSync(path);
  return Array.from({ length: 1024 }).some((_, descriptor) => {
    try {
      const open = fstatSync(descriptor);
      return open.dev === dev && open.ino === ino;
    } catch {
      return false;
    }
  });
}

describe('a new file', () => {
  test.each([
    ['backup', (from, path) => backUp(from, path)],
    ['transfer', (from, path) => transferDatabase(from, { ...from, path })],
  ])('from %s is not held open, whatever its name and key hold', async (_, copy) => {
    const host = aHost();
    const [path, key] = [host.path('copy #1 100%.db'), "é & =?#%20+'"];
    const rows = await makeSample(host.path(), key);
    await copy({ kind: 'sqlite', path: host.path(), key }, path);
    expect(isOpen(path)).toBe(false);
    expect(await rowsIn({ path, key })).toEqual(rows);
  });

  test('is not left half written', async () => {
    const host = aHost();
    const filling = createFile(host.path(), async (draft) => {
      writeFileSync(draft, 'half');
      throw Object.assign(new Error('full'), { code: 'ENOSPC' });
    });
    await expect(filling).rejects.toThrow(/Cannot write.*ENOSPC/);
    expect(readdirSync(host.folder)).toEqual([]);
  });

  test('does not replace one that appeared meanwhile', async () => {
    const path = aHost().path();
    const filling = createFile(path, async () => writeFileSync(path, 'theirs'));
    await expect(filling).rejects.toThrow('exists already');
    expect(bytesOf(path)).toBe('theirs|');
  });
});

describe('transfer', () => {
  test.each([
    ['a plain file named by DATABASE_URL', undefined, ['new.db']],
    ['an encrypted file', 'key', ['wordhall.db', 'new.db']],
  ])('copies %s into an encrypted one', async (_, sourceKey, args) => {
    const host = aHost({ DATABASE_KEY: 'key' });
    const rows = await makeSample(host.path(), sourceKey);
    const before = bytesOf(host.path());
    const { status, stdout } = await host.run(['transfer', ...args]);

    expect(status).toBe(0);
    expect(stdout).toContain(` ${rows.moves.length}  moves\n`);
    expect(readdirSync(host.folder).filter((name) => name.startsWith('new'))).toEqual(['new.db']);
    expect(bytesOf(host.path('new.db')).includes(ANN.id)).toBe(false);
    expect(await rowsIn({ path: host.path('new.db'), key: 'key' })).toEqual(rows);
    expect(bytesOf(host.path()) === before).toBe(true);
  });

  test('refuses a source that a bot is using', async () => {
    const host = aHost();
    await startWorld({ database: () => host.path() });
    const result = await host.run(['transfer', 'new.db'], { DATABASE_KEY: 'key' });
    expectRefusal(result, 'Another Wordhall process');
    expect(readdirSync(host.folder)).not.toContain('new.db');
  });

  test.each([
    ['new.db', '', 'Set DATABASE_KEY', 1],
    ['wordhall.db', 'key', 'exists already', 1],
    ['typo.db new.db', 'key', 'There is no database at', 1],
    ['empty.db new.db', 'key', 'not a database of this release', 1],
    ['postgres://ann:hunter2@127.0.0.1:PORT/db', '', 'Cannot connect to PostgreSQL', 1],
    ['postgres://ann:hunter2/x@127.0.0.1:PORT/db', '', 'Cannot connect to PostgreSQL', 1],
    ['postgres:/ann:hunter2@127.0.0.1/db', 'key', 'Each argument must be', 1],
    ['postgres://ann:hunter2@127.0.0.1:PORT/db new.db', 'key', 'not from PostgreSQL', 2],
  ])('%s is refused', async (line, key, reason, status) => {
    const host = aHost({ DATABASE_KEY: key });
    await makeSample(host.path());
    writeFileSync(host.path('empty.db'), '');
    const args = line.replace('PORT', await freePort()).split(' ');
    const result = await host.run(['transfer', ...args]);
    expectRefusal(result, reason, status);
    expect(result.stdout + result.stderr).not.toContain('hunter2');
  });
});
