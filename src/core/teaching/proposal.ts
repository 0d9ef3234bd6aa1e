import { Catalogue, type ServerGames } from '../dailies/catalogue.ts';
import type { DailyGame } from '../dailies/model/game.ts';
import type { Result } from '../dailies/result.ts';
import { readSections } from '../dailies/sections.ts';
import { pastesLike, untrackedGames, untrackedPart } from './history.ts';
import { type Candidate, definitionOf, type Lesson, learn } from './learn.ts';
import { gameOfPaste, learnForm } from './mend.ts';
import { isSameName, LONGEST_NAME, safeName } from './names.ts';
import { type Posted, pasteText } from './posted.ts';

/** What tracking a paste would come to in one server. */
export interface Proposal extends Lesson {
  /** The game that would get a further form. Left out for a new game. */
  readonly gameId?: string;
  /** Where in the history the other pastes of its game are. */
  readonly similar: readonly number[];
}

export type Proposed =
  | ({ readonly ok: true } & Proposal)
  | {
      readonly ok: false;
      readonly code: 'no-name' | 'no-score' | 'not-current' | 'not-daily' | 'clash';
    }
  | { readonly ok: false; readonly code: 'tracked' | 'off'; readonly name: string };

/** How many of the pastes that count today are read again, to see that none would change. */
const MOST_CHECKED = 40;
const LONGEST_LINK = 150;
const TRIAL_ID = 'proposed';

/** A `name` decides which game the paste is of: the one that has it, or else a new one. */
export function propose(
  own: ServerGames,
  paste: Posted,
  history: readonly Posted[],
  name?: string,
): Proposed {
  const catalogue = new Catalogue(own);
  const part = untrackedPart(catalogue, paste);
  const parts = history.map((message, index) => ({ ...untrackedPart(catalogue, message), index }));
  const similar = pastesLike(part, parts);
  const read = catalogue.readAnyDay(paste.text, paste.sentDay, { withOff: true });
  // What stands beside a tracked share is mostly chat.
  if (read.ok && untrackedGames(catalogue, [part, ...similar]).length === 0) {
    const { id, name } = read.results[0].game;
    return { ok: false, code: catalogue.isOff(id) ? 'off' : 'tracked', name };
  }
  if (!read.ok && read.code === 'not-daily') return { ok: false, code: 'not-daily' };

  const game = name === undefined ? likeliestGame(catalogue, part) : gameNamed(catalogue, name);
  if (game && catalogue.isOff(game.id)) return { ok: false, code: 'off', name: game.name };
  const lesson = game ? learnForm(game, part, similar) : learn(part, similar);
  if (!lesson.ok) return lesson;

  const proposal = {
    ...lesson,
    name: game?.name ?? freeName(catalogue, safeName(name ?? lesson.name)),
    link: lesson.link && lesson.link.length <= LONGEST_LINK ? lesson.link : undefined,
    gameId: game?.id,
    similar: similar.map(({ index }) => index),
  };
  if (proposal.name === '') return { ok: false, code: 'no-name' };
  const counting = history.filter((message) => catalogue.read(message.text, message.sentDay).ok);
  const checked = [paste, ...counting.slice(0, MOST_CHECKED)];
  const others = (games: Catalogue): string =>
    checked.map((message) => resultsBeside(games, message, game?.id ?? TRIAL_ID)).join();
  const asToday = others(catalogue);
  const [first, ...rest] = lesson.candidates.filter((candidate) => {
    const trial = tryOut(own, proposal, candidate);
    return trial.read(paste)?.score === candidate.value && others(trial.catalogue) === asToday;
  });
  return first ? { ...proposal, candidates: [first, ...rest] } : { ok: false, code: 'clash' };
}

/** The server's catalogue as it would be with a proposal saved, and its reading of that game. */
export function tryOut(
  own: ServerGames,
  proposal: Proposal,
  candidate: Candidate,
  lowerWins?: boolean,
): { catalogue: Catalogue; read(paste: Posted): Result | undefined } {
  const { taught = [], changes = {} } = own;
  const { gameId } = proposal;
  const id = gameId ?? TRIAL_ID;
  const forms = [...(changes[id]?.forms ?? []), candidate.form];
  const catalogue = new Catalogue(
    gameId
      ? { taught, changes: { ...changes, [id]: { ...changes[id], forms } } }
      : { taught: [...taught, definitionOf(proposal, candidate, { id, lowerWins })], changes },
  );
  return {
    catalogue,
    read({ text, sentDay }) {
      const paste = catalogue.read(text, sentDay);
      return paste.ok ? paste.results.find(({ game }) => game.id === id) : undefined;
    },
  };
}

/** A game's own reader knows its look-alikes, which are no new form of it. */
function likeliestGame(catalogue: Catalogue, paste: Posted): DailyGame | undefined {
  const game = gameOfPaste(catalogue, paste);
  const readers = game?.readers.map((reader) => ({ game, reader })) ?? [];
  const readings = readSections(pasteText(paste.text), readers, paste.sentDay);
  return readings.includes('other-game') ? undefined : game;
}

function gameNamed({ games }: Catalogue, name: string): DailyGame | undefined {
  return games.find((game) => !game.ownLanguage && isSameName(game.name, name));
}

function freeName({ games }: Catalogue, wanted: string): string {
  let name = wanted;
  for (let copy = 2; games.some((game) => isSameName(game.name, name)); copy++) {
    name = `${wanted.slice(0, LONGEST_NAME - 3)} ${copy}`;
  }
  return name;
}

/** What a message counts for in every game but one, as text to compare. */
function resultsBeside(catalogue: Catalogue, { text, sentDay }: Posted, id: string): string {
  const paste = catalogue.read(text, sentDay);
  const results = paste.ok ? paste.results.filter(({ game }) => game.id !== id) : [];
  return results.map(({ game, day, score }) => `${game.id} ${day} ${score}`).join(' ');
}
