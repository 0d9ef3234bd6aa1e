import type { Catalogue } from '../dailies/catalogue.ts';
import { gridsIn } from '../dailies/text/emoji-grid.ts';
import { keywordOf } from '../dailies/text/template.ts';
import { type Layout, layoutsOf } from './layout.ts';
import { definitionOf, learn, readWith } from './learn.ts';
import { type Posted, pasteText } from './posted.ts';
import { squashed } from './tokens.ts';

/** The shares of one game that a server does not track. */
export interface Untracked<Message> {
  readonly name: string;
  readonly link?: string;
  /** In the order of the history. */
  readonly pastes: readonly Message[];
  /** The one to teach the game from. */
  readonly sample: Message;
}

/** A message that has the layout of a share. */
interface Sighting<Message> {
  readonly message: Message;
  readonly layout: Layout;
  /** Whether it has two of a puzzle, a grid and a site, which talk hardly ever has. */
  readonly isEvident: boolean;
}

const MOST_GAMES = 25;
const SAMPLES_TRIED = 3;
/** Where a share can start: a line with a title and a number, under a gap, a grid or a link. */
const SHARE_START =
  /(?<=(?:\n|[^\p{L}\d\s.!?:]|\/\S{0,80}) *\n)(?=[^\p{L}\d\n]{0,4}(?:\p{Lu}[\p{L}.]{0,30}[ ·\n-]{1,3}){1,4}#?\d{1,6}(?!\d| \p{Ll}))/u;

/** A message without the shares that the catalogue reads, for one that holds several games. */
export function untrackedPart<Message extends Posted>(
  catalogue: Catalogue,
  message: Message,
): Message {
  const isTracked = (text: string): boolean =>
    catalogue.readAnyDay(text, message.sentDay, { withOff: true }).ok;
  if (!isTracked(message.text)) return message;
  const parts = pasteText(message.text)
    .split(SHARE_START)
    .filter((part) => !isTracked(part));
  const text = parts.join('');
  return { ...message, text: isTracked(text) ? '' : text };
}

/** The other shares in a history that seem to be of the same game as `paste`. */
export function pastesLike<Message extends Posted>(
  paste: Posted,
  history: readonly Message[],
): Message[] {
  const taught = sightingOf(paste);
  if (!taught) return [];
  const own = taught.layout;
  const words = [own.name.split(' ').at(-1) ?? '', keywordOf(own.form.heading)].map((word) =>
    word.toLowerCase(),
  );
  return history.filter((message) => {
    const text = message.text.toLowerCase();
    if (message.text === paste.text || !words.some((word) => text.includes(word))) return false;
    const other = sightingOf(message);
    if (!other || !(other.isEvident || other.layout.puzzleBy === own.puzzleBy)) return false;
    const isSameName =
      keyOf(own) === keyOf(other.layout) ||
      own.form.heading.endsWith(` ${other.layout.form.heading}`);
    return isSameName && (other.isEvident || !taught.isEvident) && learn(message).ok;
  });
}

/** The games in a history that the catalogue does not know, the most pasted first. */
export function untrackedGames<Message extends Posted>(
  catalogue: Catalogue,
  history: readonly Message[],
): Untracked<Message>[] {
  const groups = new Map<string, Sighting<Message>[]>();
  for (const message of history) {
    const share =
      /\d|\p{So}{3}/u.test(message.text) && sightingOf(untrackedPart(catalogue, message));
    if (share) groups.set(keyOf(share.layout), [...(groups.get(keyOf(share.layout)) ?? []), share]);
  }
  for (const game of catalogue.games) groups.delete(keyOf(game));
  return [...groups.values()]
    .filter(isGame)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_GAMES)
    .flatMap((group) => untracked(group) ?? [])
    .sort((a, b) => b.pastes.length - a.pastes.length);
}

function sightingOf<Message extends Posted>(message: Message): Sighting<Message> | undefined {
  const text = pasteText(message.text);
  const [layout] = layoutsOf(text, message.sentDay);
  if (!layout) return undefined;
  const hasGrid = gridsIn(text).some(
    ({ isInline, rows }) => !isInline || new Set(rows.flat()).size > 1,
  );
  const signs = [layout.puzzleBy !== 'posting', hasGrid, layout.link !== undefined];
  return { message, layout, isEvident: signs.filter(Boolean).length > 1 };
}

function keyOf({ name }: { readonly name: string }): string {
  return squashed(name);
}

/** Without a grid or a site, only a number that rises by one a day shows that it is a game. */
function isGame(group: readonly Sighting<Posted>[]): boolean {
  const [first] = group;
  const keepsCount = ({ layout, message }: Sighting<Posted>): boolean =>
    layout.puzzleBy !== 'posting' &&
    layout.dayZero === first?.layout.dayZero &&
    message.sentDay !== first?.message.sentDay;
  return group.some((share) => share.isEvident || keepsCount(share));
}

/** The sample is the paste whose lesson reads most of the others. A win teaches more than a loss. */
function untracked<Message extends Posted>(
  group: readonly Sighting<Message>[],
): Untracked<Message> | undefined {
  const messages = group.map(({ message }) => message);
  const samples = group
    .toSorted((a, b) => Number(b.isEvident) - Number(a.isEvident))
    .slice(0, SAMPLES_TRIED);
  const lessons = samples.flatMap(({ message: sample }) => {
    const lesson = learn(sample);
    if (!lesson.ok) return [];
    const results = readWith(definitionOf(lesson, lesson.candidates[0], { id: '' }), messages);
    const pastes = messages.filter((_, index) => results[index] || group[index]?.isEvident);
    const merit =
      results.filter(Boolean).length + (lesson.candidates[0].where.by === 'text' ? 0.5 : 0);
    return { merit, game: { name: lesson.name, link: lesson.link, pastes, sample } };
  });
  return lessons.sort((a, b) => b.merit - a.merit)[0]?.game;
}
