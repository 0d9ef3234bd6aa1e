import { plain } from '../../discord/markdown.ts';
import type { View } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { Preview } from './draft.ts';
import { nameText, placeText, unreadableText } from './wording.ts';

const CELLS_SHOWN = 5;
const LENGTH = { inMessage: 20, inFile: 100 };

/** The first unreadable cells, and in a file all that a preview has no room for. */
export function detailsOf(
  t: Messages,
  { file, names }: Pick<Preview, 'file' | 'names'>,
  opening: string,
): View {
  const { unreadable, unreadableCount, skipped } = file;
  const say = t.fileImport;
  const unnamed = unreadableCount - unreadable.length;
  const sections = [
    [
      say.unreadable(unreadableCount),
      ...unreadable.map((cell) => unreadableText(t, cell, LENGTH.inFile)),
      ...(unnamed > 0 ? [t.general.andMore(unnamed)] : []),
    ],
    [say.skipped, ...skipped.map((place) => placeText(place, LENGTH.inFile))],
    [say.names, ...names.map((name) => nameText(t, name, LENGTH.inFile))],
  ].filter((lines) => lines.length > 1);
  const data = Buffer.from(sections.map((lines) => lines.join('\n')).join('\n\n'));
  const cells = unreadable
    .slice(0, CELLS_SHOWN)
    .map((cell) => `- ${plain(unreadableText(t, cell, LENGTH.inMessage))}`);
  return {
    content: [opening, ...cells].join('\n'),
    file: data.length > 0 ? { name: 'import.txt', alt: say.detailsAlt, data } : undefined,
  };
}
