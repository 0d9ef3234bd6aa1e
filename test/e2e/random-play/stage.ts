import { startWorld } from '../../support/world.ts';
import { LockstepTasks, skipDrawing } from './lockstep.ts';
import { dayIn } from './model/calendar.ts';
import { Community } from './model/community.ts';

/** Its first Sunday ends a week and a month, and on its third Los Angeles changes its clocks. */
const START = '2027-02-25T06:00:00Z';

/** In alphabetical order, which is then also that of their ids. */
const NAMES = ['Ada', 'Bram', 'Cleo', 'Dirk', 'Eleni'];
const SERVERS = [
  { name: 'Pacific', zone: 'America/Los_Angeles', hasCards: true },
  { name: 'Polder', zone: 'Europe/Amsterdam', language: 'nl', hasCards: false },
];

const WORDS = {
  en: 'CRANE MOUND PLUCK GHOST BRICK FROWN TIGER LEMON WHALE'.split(' '),
  nl: 'TAFEL STOEL BLOEM PAARD KAART STORM BROOD VOGEL APPEL'.split(' '),
  el: 'ΛΟΓΟΣ ΚΗΠΟΣ ΠΟΡΤΑ ΛΙΜΝΗ ΒΟΥΝΟ ΧΑΡΤΙ ΣΠΙΤΙ ΑΛΟΓΟ ΦΥΛΛΟ'.split(' '),
};
export const LANGUAGES = Object.keys(WORDS);

/** The last three words take turns as the answer, and the first six are each game's misses. */
export const answerOf = ({ language, day }) => WORDS[language][6 + (day % 3)];
export const nextMissOf = ({ language, guesses }) => WORDS[language][guesses];

/** The real bot and the model side by side, with each player, server and message in both. */
export async function startStage(days) {
  const world = await startWorld({
    at: START,
    Tasks: LockstepTasks,
    logRequests: false,
    acknowledgeWithinMs: 60_000,
    answerWithinMs: 60_000,
    variables: { REQUESTS_PER_SECOND: '10000' },
  });
  skipDrawing();
  const { discord, people } = world;
  const model = new Community(Date.parse(START), NAMES, SERVERS);
  const users = new Map(model.players.map((player) => [player, discord.addUser(player.name)]));
  const places = new Map(model.servers.map((server) => [server, openServer(world, server, users)]));

  const stage = {
    world,
    model,
    /** The Discord message of each of the model's pastes and cards. */
    posted: new Map(),
    /** For each of the model's games, the private board on which it was last seen. */
    boards: new Map(),
    userOf: (player) => users.get(player),
    placeOf: (server) => places.get(server),
    /** In a server's results channel, or without one in the player's DM. */
    seatOf: (player, server) =>
      discord.as(users.get(player), places.get(server)?.chat ?? discord.dm(users.get(player))),
    managerOf: (server) => discord.as(people.boss, places.get(server).office),
    async settle() {
      // The gateway keeps its order, so once this is answered the bot has seen every earlier event.
      await world.boss.autocomplete('wordle leaderboard', 'game', '');
      await world.tasks().runUntilIdle();
    },
  };

  await fixAnswers(world, dayIn(model.now, 'UTC') - 3, days + 6);
  for (const [server, { chat }] of places) {
    await stage.managerOf(server).command('setup', {
      timezone: server.zone,
      ...(server.language && { language: server.language }),
      cards: server.hasCards,
      'results-channel': chat,
      'recap-channel': chat,
      'today-channel': chat,
    });
    server.lookAt(model.now);
  }
  await stage.settle();
  return stage;
}

function openServer({ discord, people }, { name }, users) {
  const guild = discord.addServer(name);
  discord.addMember(guild, people.boss, { role: 'manager' });
  for (const user of users.values()) discord.addMember(guild, user);
  const [chat, office] = ['chat', 'office'].map((channel) => discord.addChannel(guild, channel));
  return { guild, chat, office };
}

function fixAnswers(world, firstDay, days) {
  const answers = Array.from({ length: days }, (_, index) => firstDay + index).flatMap((day) =>
    LANGUAGES.map((language) => ({ language, day, cycle: day, word: answerOf({ language, day }) })),
  );
  return world.db().insertInto('dailyAnswers').values(answers).execute();
}
