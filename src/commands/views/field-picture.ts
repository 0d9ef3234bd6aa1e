// The picture that a race and a challenge share: everyone's colours, and no letters.

import type { Person } from '../../core/person.ts';
import { isOver, isWon, rowsOf } from '../../core/wordle/rules.ts';
import { marksOf } from '../../core/wordle/scoring.ts';
import type { Upload } from '../../discord/view.ts';
import { MESSAGES, type Messages } from '../../i18n/messages.ts';
import { clockText } from '../../i18n/scores.ts';
import { MOST_FACES } from '../../render/race/crowd.ts';
import type { Runner } from '../../render/race/field.ts';
import type { Portrait } from '../../render/toolkit/index.ts';
import type { App } from '../../services/app.ts';
import type { PlacedAttempt } from '../../services/rounds/placings.ts';
import type { Round } from '../../store/rounds.ts';
import { loadServer } from '../../store/servers.ts';
import { gameScore } from './wordle-parts.ts';

interface Field {
  readonly title: string;
  readonly placings: readonly PlacedAttempt[];
  /** Those who are shown with an empty grid. */
  readonly awaited?: readonly Person[];
  readonly hasClock?: boolean;
}

export async function fieldPicture(
  app: App,
  round: Round,
  { title, placings, awaited = [], hasClock = false }: Field,
): Promise<Upload> {
  const { guildId, deadline, waitMs, word } = round;
  const t = MESSAGES[round.boardLanguage];
  const people = [...placings.map(({ player }) => player), ...awaited];
  const seats = people.map(({ id }) => id).sort();
  const runners = (await portraitsOf(app, t, people)).map(({ person, portrait }, index) => ({
    portrait,
    seat: seats.indexOf(person.id),
    ...progressOf(placings[index], round),
  }));
  const solved = placings.filter(({ game }) => isWon(game)).length;
  const subtitle =
    people.length > 0 ? t.race.solvedBy(solved, people.length) : t.challenge.noTakers;
  const leftMs = Math.max(0, (deadline ?? 0) - app.now());
  const clock =
    hasClock && waitMs
      ? { text: clockText(Math.round(leftMs / 1000)), fraction: leftMs / waitMs }
      : undefined;
  const colours = (await loadServer(app.db, guildId)).colours ?? 'normal';
  const view = { title, subtitle, clock, length: word.length, colours, runners };
  const lines = [
    ...placings.map((placing) => describe(t, placing, round)),
    ...awaited.map(({ name }) => t.race.alt.playing(name, 0)),
  ];
  return {
    name: 'field.png',
    alt: [title, subtitle, clock && t.race.alt.timeLeft(clock.text), ...lines]
      .filter(Boolean)
      .join('; '),
    data: await app.worker.for({ guildId }).draw('field', view),
  };
}

export function portraitsOf(
  { faces }: App,
  t: Messages,
  people: readonly Person[],
): Promise<{ person: Person; portrait: Portrait }[]> {
  return Promise.all(
    people.map(async (person, index) => {
      const shown = index < MOST_FACES ? person : { ...person, avatar: null };
      return { person, portrait: await faces.portrait(t, shown, 'small') };
    }),
  );
}

/** As in `3/6 · 0:42`, or `X/6`. */
export function attemptText({ game, tookMs }: PlacedAttempt): string {
  const score = gameScore(game);
  return isWon(game) && tookMs !== null
    ? `${score} · ${clockText(Math.round(tookMs / 1000))}`
    : score;
}

function progressOf(
  placing: PlacedAttempt | undefined,
  round: Round,
): Omit<Runner, 'portrait' | 'seat'> {
  if (!placing) return { rows: [], state: 'playing', place: null, note: '' };
  const { game, place } = placing;
  const rows = rowsOf(game).map(marksOf);
  if (isPlaying(placing, round)) return { rows, state: 'playing', place, note: '' };
  return { rows, state: isWon(game) ? 'solved' : 'out', place, note: attemptText(placing) };
}

function describe(t: Messages, placing: PlacedAttempt, round: Round): string {
  const { game, place, player } = placing;
  if (isPlaying(placing, round)) return t.race.alt.playing(player.name, game.guesses.length);
  return `${place === null ? '' : `${place}. `}${player.name}, ${attemptText(placing)}`;
}

function isPlaying({ game }: PlacedAttempt, { ending }: Round): boolean {
  return !ending && !isOver(game);
}
