import { startStandIn } from '../../playground/stand-in/index.ts';
import { parseDatabaseUrl } from '../../src/cli/bot/config.ts';
import { DAY } from '../../src/core/calendar.ts';
import { inspectDatabase, openDatabase } from '../../src/store/database.ts';
import { calm } from './calm.ts';
import { sharedClock } from './clock.ts';
import { Faults } from './faults.ts';
import { INVARIANTS } from './invariants.ts';
import { Ledger } from './ledger.ts';
import { Neighbours } from './neighbours.ts';
import { Players } from './players.ts';
import { Racers } from './races.ts';
import { seededRandom } from './random.ts';
import { addServers, fillServers, morning, setUpServers, stormBeginsAt } from './servers.ts';
import { storm } from './storm.ts';
import { Supervisor } from './supervisor.ts';

const FIRST_DAY = Date.parse('2027-03-10') / DAY;

/**
 * Plays `days` days on a shifted clock. Each has a storm, in which the bot is killed `killsADay`
 * times, and then a calm, in which the invariants must come to hold without another restart.
 * `database` is one of databases.ts, and `scale` is the size of the neighbours, up to 1.
 */
export async function runChaos({ seed, days, killsADay, scale, database, folder, onDay }) {
  const clock = sharedClock(folder, FIRST_DAY * DAY);
  const discord = await startStandIn({ now: clock.now, logRequests: false, keepFiles: false });
  const supervisor = new Supervisor(
    {
      ...clock.env,
      ...discord.variables,
      DATABASE_URL: database.botUrl,
    },
    folder,
  );
  const ledger = new Ledger();
  const players = new Players({ discord, random: seededRandom(seed + 1), ledger });
  const faults = new Faults({ discord, random: seededRandom(seed + 2), supervisor });
  const run = {
    clock,
    discord,
    supervisor,
    database,
    ledger,
    random: seededRandom(seed),
    players,
    faults,
    racers: new Racers({ discord, random: seededRandom(seed + 3), ledger }),
    neighbours: new Neighbours({ discord, random: seededRandom(seed + 4), faults, scale }),
    servers: addServers(discord, players),
    days: [],
    raceClocks: [],
    skippedInPlayMs: 0,
    recapDelays: [],
    breaches: Object.fromEntries(Object.keys(INVARIANTS).map((name) => [name, []])),
  };

  try {
    const db = await openDatabase(parseDatabaseUrl(database.url));
    await run.neighbours.moveIn(db, stormBeginsAt(FIRST_DAY));
    await fillServers(run, db, FIRST_DAY);
    await db.destroy();
    await supervisor.start();
    run.db = await inspectDatabase(parseDatabaseUrl(database.url));
    await setUpServers(run);
    let evidence;
    for (let day = FIRST_DAY; day < FIRST_DAY + days; day++) {
      await morning(run, day);
      await storm(run, day, killsADay);
      evidence = await calm(run);
      onDay?.({
        kills: supervisor.kills,
        breaches: Object.values(run.breaches).flat(),
        log: supervisor.log,
      });
    }
    return {
      evidence,
      log: supervisor.log,
      breaches: { ...run.breaches, 'the bot never exits by itself': supervisor.crashes },
      faults: { kills: supervisor.kills, ...run.faults.counts },
      accepted: ledger.count('accepted'),
      apologies: ledger.count('failed'),
      resumes: discord.gateway.counts.resumes,
    };
  } catch (cause) {
    const breaches = Object.values(run.breaches).flat();
    const story = ['The chaos run broke off.', ...breaches, "The bot's log ends:", supervisor.log];
    throw new Error(story.join('\n'), { cause });
  } finally {
    await supervisor.kill();
    await run.db?.destroy();
    await discord.close();
    database.close();
  }
}
