import { dayIn } from './calendar.ts';
import { ownGame } from './games.ts';

// One person's settings and daily games, from docs/daily-word.md and docs/privacy.md.
// A game is { language, day, zone, guesses, score, counts, server, touchedAt }.

export const isOver = (game) => game.score !== undefined;
const isBegun = (game) => game.guesses > 0 || isOver(game);

export class Player {
  zone;
  zoneSetAt;
  language;
  /** { server, hour, lastDay } */
  reminder;
  games = [];
  isOptedOut = false;
  remindersSent = 0;
  /** The games that they had begun before they deleted their data. */
  #spent = [];

  constructor(name) {
    this.name = name;
  }

  /** The latest of their games that count, in one language or in any. */
  lastGame(language) {
    return this.games
      .filter((game) => game.counts && game.language === (language ?? game.language))
      .sort((a, b) => a.day - b.day || a.touchedAt - b.touchedAt)
      .at(-1);
  }

  /** The day whose word they get in `zone`, and the zone that it goes by. */
  wordDay(language, zone, now) {
    const here = { day: dayIn(now, zone), zone };
    const last = this.lastGame(language);
    if (!last) return here;
    const there = { day: dayIn(now, last.zone), zone: last.zone };
    const next = isBegun(last) ? last.day + 1 : last.day;
    const wasSetAfterMiss = this.zoneSetAt && dayIn(this.zoneSetAt, last.zone) > next;
    if (here.day === next && wasSetAfterMiss) return there;
    const hasEndedInBoth = here.day > last.day && there.day > last.day;
    if (!hasEndedInBoth) return { day: last.day, zone: last.zone };
    return here.day > next && there.day === next ? there : here;
  }

  /** Their one attempt at a word. */
  attemptAt(word) {
    const isAtWord = ({ language, day }) => language === word.language && day === word.day;
    if (!this.games.some(isAtWord)) {
      this.games.push({ ...word, guesses: 0, counts: !this.#spent.some(isAtWord) });
    }
    return this.games.find(isAtWord);
  }

  /** What they really scored at one of the bot's own words, if that counts. */
  playedResult({ game, day }) {
    const played = this.games.find((each) => ownGame(each.language) === game && each.day === day);
    if (!played?.counts || !isOver(played)) return undefined;
    return { player: this, game, day, score: played.score };
  }

  forget() {
    this.#spent.push(...this.games.filter(isBegun));
    this.games = [];
    this.zone = this.zoneSetAt = this.language = this.reminder = undefined;
  }
}
