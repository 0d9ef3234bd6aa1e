import { WORD_LANGUAGE, type WordLanguage } from '../../core/languages/index.ts';
import type { Upload } from '../../core/word-lists/upload.ts';
import { plain, shortened } from '../../discord/markdown.ts';
import type { View } from '../../discord/view.ts';
import { inTurns } from '../../runtime/in-turns.ts';
import { changeWordList, MAX_ENTRIES, MAX_LISTS } from '../../store/word-lists.ts';
import type { Entry } from '../../words/lexicon.ts';
import type { Context } from '../kit/context.ts';
import { offends } from '../kit/screen.ts';
import { explained, type RefusedLine, withRefusals } from './report.ts';

/** The reply shows this much of the words, so that a title which was taken for one is noticed. */
const OPENING_LENGTH = 60;

/** Stores the words that can be played, and reports on the rest. */
export async function saveUpload(
  context: Context,
  name: string,
  upload: Upload,
): Promise<{ view: View; tookAll: boolean }> {
  const { db, server, t } = context;
  const { language, headerLine } = upload;
  const say = t.wordLists;
  const refuse = (content: string): { view: View; tookAll: false } => ({
    view: { content },
    tookAll: false,
  });
  if (upload.isTooLong) return refuse(say.tooManyEntries(MAX_ENTRIES));
  const { taken, refused } = await screened(context, upload);
  if (taken.length + refused.length === 0) return refuse(say.empty);
  if (taken.length === 0)
    return { view: withRefusals(t, [say.noneTaken], refused), tookAll: false };

  const list = {
    guildId: server.guildId,
    language,
    name: name.replace(/[\s\p{Cc}]+/gu, ' ').trim(),
  };
  const saved = await changeWordList(db, list, (stored) => merged(stored, taken, language));
  if (!saved.ok) {
    const isFull = saved.code === 'too-many-lists';
    return refuse(isFull ? say.tooManyLists(MAX_LISTS) : say.tooManyEntries(MAX_ENTRIES));
  }
  const hints = taken.filter(({ hint }) => hint).length;
  const summary = [
    say.taken(taken.length, hints, plain(saved.name), saved.size),
    `> ${plain(shortened(taken.map(({ written }) => written).join(', '), OPENING_LENGTH))}`,
    say.howToPlay(plain(saved.name)),
    say.playedIn(WORD_LANGUAGE[language].name),
    ...(headerLine ? [say.headerSkipped(headerLine)] : []),
  ];
  return { view: withRefusals(t, summary, refused), tookAll: refused.length === 0 };
}

async function screened(
  { server, t }: Context,
  upload: Upload,
): Promise<{ taken: Entry[]; refused: RefusedLine[] }> {
  const taken: Entry[] = [];
  const refused = upload.refused.map((row) => explained(t, row));
  for await (const { line, word, hint } of inTurns(upload.taken)) {
    if (offends(server, upload.language, word, hint)) {
      refused.push({ line, word, cause: t.wordLists.offensive });
    } else taken.push({ written: word, hint: hint || undefined });
  }
  return { taken, refused: refused.sort((a, b) => a.line - b.line) };
}

/**
 * A word that the list has already keeps its place, and its hint unless it is given a new one.
 * Stored words are never merged with each other, as `schon` and `schön` would be in a new language.
 */
function merged(
  stored: readonly Entry[],
  added: readonly Entry[],
  language: WordLanguage,
): Entry[] {
  const { fold } = WORD_LANGUAGE[language];
  const entries = [...stored];
  const exact = new Map(stored.map(({ written }, place) => [written, place]));
  const folded = new Map(stored.map(({ written }, place) => [fold(written), place]));
  for (const { written, hint } of added) {
    const place = exact.get(written) ?? folded.get(fold(written)) ?? entries.length;
    entries[place] = { written, hint: hint ?? entries[place]?.hint };
  }
  return entries;
}
