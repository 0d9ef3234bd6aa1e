import { DAY, dayIn, HOUR, localTime, toldAt } from './calendar.ts';
import { LOSS, ownGame } from './games.ts';
import { Ledger, strongest } from './ledger.ts';
import { isOver, Player } from './player.ts';
import { Server } from './server.ts';

// What should be true of some players and their servers. This folder restates docs/, and imports
// nothing from src/. Wherever a method takes a server, none means the player's DM.

export class Community {
  /** What counts in a player's own statistics alone. */
  unshared = new Ledger();
  #messages = 0;

  constructor(now, names, servers) {
    this.now = now;
    this.players = names.map((name) => new Player(name));
    this.servers = servers.map((settings) => new Server(settings));
  }

  newMessage(player) {
    return { player, order: ++this.#messages, sentAt: this.now };
  }

  /** The server whose settings a player's DM has. */
  homeOf(player) {
    const opened = this.servers.flatMap((server) =>
      player.games.filter((game) => game.counts && game.server === server),
    );
    const scored = this.servers.flatMap((server) =>
      resultsOf(player, server.ledger).map(({ day }) => ({ day, server })),
    );
    const [latest] = [...opened, ...scored].sort((a, b) => b.day - a.day);
    return player.reminder?.server ?? latest?.server;
  }

  zoneOf(player, server = this.homeOf(player)) {
    return player.zone ?? server?.zone ?? 'UTC';
  }

  todayOf(player, server) {
    return dayIn(this.now, this.zoneOf(player, server));
  }

  /** Of the word that a command or a button opens. Everyone's app is in English. */
  languageOf(player, server = this.homeOf(player)) {
    return player.language ?? server?.language ?? 'en';
  }

  typedLanguageOf(player) {
    return player.language ?? this.homeOf(player)?.language ?? player.lastGame()?.language ?? 'en';
  }

  wordOf(player, server, language) {
    return { language, ...player.wordDay(language, this.zoneOf(player, server), this.now) };
  }

  /** Whether a guess that names no game goes to today's word without a question. */
  hasNothingUnderWay(player) {
    return player.games.every((game) => isOver(game) || this.now - game.touchedAt > DAY);
  }

  open(player, server, language) {
    const game = player.attemptAt(this.wordOf(player, server, language));
    game.touchedAt = this.now;
    game.server = server ?? player.reminder?.server ?? game.server;
    this.count(player, server, game);
    return game;
  }

  /** A move is 'miss', 'solve' or 'give up'. */
  move(player, server, game, move) {
    game.touchedAt = this.now;
    game.counts &&= this.now < toldAt(game.day);
    if (move !== 'give up') game.guesses += 1;
    if (move === 'solve') game.score = game.guesses;
    else if (move === 'give up' || game.guesses === 6) game.score = LOSS;
    this.count(player, server, game);
  }

  /** The server that a finished game counts in, and that Share posts to. */
  groupOf(player, server, game) {
    if (server) return server;
    const group = game.server ?? player.reminder?.server;
    const isOut = player.isOptedOut || group?.departed.has(player);
    return isOut || group?.ledger.excluded.has(player) ? undefined : group;
  }

  count(player, server, { language, day, ...game }) {
    const result = player.playedResult({ game: ownGame(language), day });
    if (!result) return;
    this.unshared.addPlayed(result);
    if (!player.isOptedOut) this.groupOf(player, server, game)?.ledger.addPlayed(result);
  }

  /** A player's own results, one a puzzle, wherever they count. */
  historyOf(player) {
    const ledgers = [this.unshared, ...this.servers.map(({ ledger }) => ledger)];
    return strongest(ledgers.flatMap((ledger) => resultsOf(player, ledger)));
  }

  forget(player) {
    for (const holder of [player, this.unshared, ...this.servers]) holder.forget(player);
  }

  /** Sends the reminders whose hour lies between `before` and now. */
  remindSince(before) {
    for (const player of this.players.filter(({ reminder }) => reminder)) {
      const { reminder } = player;
      const [zone, today] = [this.zoneOf(player), this.todayOf(player)];
      const dueAt = today * DAY + reminder.hour * HOUR;
      if (dueAt <= localTime(before, zone) || dueAt > localTime(this.now, zone)) continue;
      const spoken = player.language ?? reminder.server.language ?? player.lastGame()?.language;
      const { day } = this.wordOf(player, undefined, spoken ?? reminder.language);
      const hasPlayed = this.historyOf(player).some((result) => result.day === day);
      if (hasPlayed || reminder.lastDay >= today) continue;
      reminder.lastDay = today;
      player.remindersSent += 1;
    }
  }
}

const resultsOf = (player, ledger) => ledger.results().filter((each) => each.player === player);
