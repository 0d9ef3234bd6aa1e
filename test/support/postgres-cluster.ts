import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const run = promisify(execFile);

/**
 * A throwaway PostgreSQL server on a free loopback port. `stop` is immediate, like a crash;
 * `start` brings it back at the same URL; `destroy` removes it.
 */
export async function startPostgresCluster() {
  const binaries = findBinaries();
  const folder = mkdtempSync(join(tmpdir(), 'wordhall-postgres-'));
  const data = join(folder, 'data');
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? await account('postgres') : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const tool = (name, ...args) =>
    run(join(binaries, name), ['-D', data, ...args], { cwd: folder, ...owner });

  const start = async () => {
    await tool('pg_ctl', '--wait', '--log', join(folder, 'log'), 'start');
  };
  const stop = async () => {
    await tool('pg_ctl', '--wait', '--mode', 'immediate', 'stop');
  };
  const destroy = async () => {
    if (existsSync(join(data, 'postmaster.pid'))) await stop();
    rmSync(folder, { recursive: true, force: true });
  };

  try {
    const port = await freePort();
    await tool('initdb', '-U', 'wordhall', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
    // Without fsync a commit still outlives a crash of the server, though not of the machine.
    appendFileSync(
      join(data, 'postgresql.conf'),
      `port = ${port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\nfsync = off\n`,
    );
    await start();
    return { url: `postgres://wordhall@127.0.0.1:${port}/postgres`, start, stop, destroy };
  } catch (error) {
    await destroy();
    throw error;
  }
}

/** A loopback port that nothing listens on. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function findBinaries() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const found = [
    ...versions.sort((a, b) => b - a).map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ].find((folder) => ['initdb', 'pg_ctl'].every((name) => existsSync(join(folder, name))));
  if (found) return found;
  throw new Error(
    `PostgreSQL's initdb and pg_ctl are neither under ${DEBIAN_VERSIONS} nor on PATH. Install PostgreSQL, or set TEST_POSTGRES_URL to a server where the tests may create databases.`,
  );
}

async function account(name) {
  const id = async (flag) => Number((await run('id', [flag, name])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}
