import { DAY, dayIn, HOUR, localTime, monthOf, weekOf } from './calendar.ts';
import { isOwnGame, lineOf } from './games.ts';
import { isSameSlot, Ledger } from './ledger.ts';
import { podiumOf } from './tables.ts';

// A server's chat and the messages that it is owed, from docs/games.md and docs/managers.md.

const RECAP_HOUR = 9;

export class Server {
  ledger = new Ledger();
  isTracking = true;
  departed = new Set();
  /** What players have typed and not deleted: { player, order, sentAt, isOwedCard }. */
  pastes = [];
  /** What Share and /wordle share have posted: { player, order, line, game }. */
  cards = [];
  /** By day: { isUp, championsFrom }. */
  recaps = new Map();
  boardDays = new Set();
  #lastLook = { today: undefined, lines: '' };

  constructor({ name, zone, language, hasCards }) {
    Object.assign(this, { name, zone, language, hasCards });
  }

  /** The results that its tables show. */
  results() {
    return this.ledger.results().filter(({ player }) => !this.departed.has(player));
  }

  resultsOn(day) {
    return this.results().filter((result) => result.day === day);
  }

  /** Takes a message as it now stands. `stated` are the results in its text. */
  read(paste, stated, now) {
    const { player, sentAt } = paste;
    const recorded = this.ledger.claimsOf(paste);
    if (!this.isTracking && !paste.wasRecorded) return;
    const claims = stated
      .filter((claim) => isCurrent(claim, dayIn(sentAt, player.zone ?? this.zone)))
      .map((claim) => (isOwnGame(claim.game) ? player.playedResult(claim) : claim))
      .filter((claim) => claim !== undefined)
      .filter((claim) => !player.isOptedOut || recorded.some((old) => isSameSlot(old, claim)));
    this.ledger.replace(paste, claims, { isLateEdit: now - sentAt > HOUR });
    paste.wasRecorded ||= claims.length > 0;
    paste.isOwedCard &&= claims.length > 0;
  }

  /** Takes a result that is given to /wordle share, and says whether it counts. */
  share(card, claim, today) {
    const mayCount = this.isTracking && !claim.player.isOptedOut && isCurrent(claim, today);
    const counts = mayCount && !this.ledger.isRuledOut(claim);
    const pasted = this.ledger.resultIn(claim);
    const isRepeat = pasted?.score === claim.score && !pasted.bare && !pasted.message.line;
    card.line = lineOf({ ...claim, changed: counts && this.ledger.wouldBeChanged(claim) });
    this.cards.push(card);
    if (mayCount && !isRepeat) this.ledger.replace(card, [claim]);
    return counts;
  }

  deleteMessage(message) {
    this.ledger.replace(message, []);
    this.pastes = this.pastes.filter((paste) => paste !== message);
    this.cards = this.cards.filter((card) => card !== message);
  }

  /** The player's pastes stay in the chat, as messages like any other. */
  forget(player) {
    this.ledger.forget(player);
    this.cards = this.cards.filter((card) => card.player !== player);
    for (const paste of this.pastes.filter((each) => each.player === player)) {
      Object.assign(paste, { wasRecorded: false, isOwedCard: false });
    }
  }

  /** Those of the weeks, and then of the months, that a day's recap is the first to follow. */
  podiumsOf(day) {
    const { championsFrom } = this.recaps.get(day);
    const days = Array.from({ length: day - championsFrom + 1 }, (_, n) => championsFrom + n);
    return [weekOf, monthOf]
      .flatMap((periodOf) => days.filter((each) => periodOf(each).last === each).map(periodOf))
      .flatMap((period) => podiumOf(this.results(), period) ?? []);
  }

  /** Notes which recaps and boards are owed by now. */
  lookAt(now) {
    const today = dayIn(now, this.zone);
    const yesterday = today - 1;
    if (localTime(now, this.zone) % DAY >= RECAP_HOUR * HOUR && !this.recaps.has(yesterday)) {
      const before = this.recaps.get(yesterday - 1);
      const championsFrom = before && !before.isUp ? before.championsFrom : yesterday;
      this.recaps.set(yesterday, { isUp: false, championsFrom });
    }
    for (const [day, recap] of this.recaps) {
      const hasNews = this.resultsOn(day).length + this.podiumsOf(day).length > 0;
      recap.isUp = hasNews && (recap.isUp || day === yesterday);
    }
    const lines = this.resultsOn(today).map(lineOf).sort().join();
    const hasChanged = today === this.#lastLook.today && lines !== this.#lastLook.lines;
    if (hasChanged && lines) this.boardDays.add(today);
    this.#lastLook = { today, lines };
  }
}

const isCurrent = ({ day }, today) => day >= today - 2 && day <= today + 1;
