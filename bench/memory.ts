import { setTimeout as sleep } from 'node:timers/promises';
import { inspectDatabase } from '../src/store/database.ts';
import { heading, judge, megabytes, show } from './support/figures.ts';
import { keepBusy, random, times } from './support/load.ts';
import {
  databaseWithHistory,
  playMatchWord,
  playSomething,
  varyServers,
} from './support/mixed-play.ts';
import { playRace } from './support/race.ts';
import { MEMORY_LIMIT, residentBytes, takePeak } from './support/resident.ts';
import { countLiveRounds, kindIn, MOVES, startRounds } from './support/rounds.ts';
import { addSeats, startBot, startDiscord } from './support/stage.ts';

const ROUNDS = 1000;
const PICTURES = Number(process.env.MEMORY_PICTURES ?? 20_000);
const MATCHES = 20;
/** One activity in so many is a word of a match. */
const MATCH_EVERY = 80;
const RACES = { count: 5, racers: 8, words: 3, thinkingMs: 2000 };
const STAGES = 5;
const FLAT_PERCENT = 10;

const discord = await startDiscord();
const seats = addSeats(discord, 2 * ROUNDS);
const path = await databaseWithHistory(discord, seats);
const matchSeats = seats.splice(-MATCHES);
const otherSeats = seats.splice(ROUNDS);
await varyServers(path, otherSeats);
const fields = times(RACES.count, (race) => {
  const channel = discord.addChannel(discord.addServer(`Races ${race}`), 'race');
  return times(RACES.racers, (racer) => {
    const user = discord.addUser(`Racer${race}${racer}`);
    discord.setAvatar(user);
    return discord.as(user, channel);
  });
});
const bot = await startBot(discord, { DATABASE_URL: path });
const db = await inspectDatabase({ kind: 'sqlite', path });
let pictures = 0;
const kinds = new Map<string, number>();
discord.onRequest(({ files }) => {
  pictures += files.length;
  for (const { name } of files) {
    const [kind] = name.split(/[-.]/);
    kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
  }
});

function move(index: number, stage: number): Promise<unknown> {
  const kind = kindIn(index);
  const guess = MOVES[kind][stage];
  return kind === 'hangman'
    ? seats[index].command('hangman guess', { guess })
    : seats[index].command('wordle guess', { word: guess });
}

heading(`The bot's resident memory with ${ROUNDS} live rounds and mixed play, peak of each stage`);
show('At the start', megabytes(residentBytes(bot)));
await startRounds(seats);
let races = 0;
for (const racers of fields) {
  const think = () => sleep(random.below(2 * RACES.thinkingMs));
  void keepBusy(
    1,
    () => true,
    () => playRace({ discord, db, seats: racers, words: RACES.words, think }).then(() => races++),
  );
}

const peaks: number[] = [];
for (let stage = 0; stage < STAGES; stage++) {
  await keepBusy(
    16,
    (started) => started < ROUNDS,
    (index) => move(index, stage),
  );
  await keepBusy(
    16,
    () => pictures < (PICTURES * (stage + 1)) / STAGES,
    (count) =>
      count % MATCH_EVERY === 0
        ? playMatchWord(random.pick(matchSeats))
        : playSomething(random.pick(otherSeats)),
  );
  peaks.push(takePeak(bot));
  show(`Up to ${pictures} pictures`, megabytes(peaks[stage]));
}

show('Pictures', [...kinds].map(([name, count]) => `${count} ${name}`).join(', '));
const taught = await db
  .selectFrom('results')
  .select('game')
  .where('game', 'in', db.selectFrom('serverGames').select('id'))
  .execute();
judge('Races finished', races, 'some', races > 0);
judge('Results of taught games', taught.length, 'some', taught.length > 0);
const live = await countLiveRounds(path);
const peak = Math.max(...peaks);
// The first stage fills the caches.
const growth = Math.round((100 * peaks[STAGES - 1]) / peaks[1] - 100);
judge('Rounds still live', live, `at least ${ROUNDS}`, live >= ROUNDS);
judge('Peak', megabytes(peak), `at most ${megabytes(MEMORY_LIMIT)}`, peak <= MEMORY_LIMIT);
judge(
  'Growth from second stage to last',
  `${growth}%`,
  `flat, within ${FLAT_PERCENT}%`,
  growth <= FLAT_PERCENT,
);
process.exit();
