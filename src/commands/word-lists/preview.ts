import { WORD_LANGUAGE, WORD_LANGUAGES } from '../../core/languages/index.ts';
import { capitals } from '../../core/letters.ts';
import { SEPARATORS } from '../../core/word-lists/separators.ts';
import type { Upload } from '../../core/word-lists/upload.ts';
import { type Button, button, type Choice, type Row, select } from '../../discord/controls.ts';
import { plain, shortened } from '../../discord/markdown.ts';
import type { View } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import { MAX_ENTRIES } from '../../store/word-lists.ts';
import type { Draft } from './draft.ts';
import {
  EDIT,
  PICK_HINTS,
  PICK_LANGUAGE,
  PICK_SEPARATOR,
  PICK_SHEET,
  PICK_WORDS,
  SAVE,
  type Shown,
  SWITCH_HEADER,
} from './ids.ts';
import { explained, refusalLine } from './report.ts';

/** With the controls below them, these fill a phone's screen. */
const WORDS_SHOWN = 4;
const TEXT_LENGTH = 40;

/** The first words as they would be played, with the controls that change how the file is read. */
export function previewOf(t: Messages, draft: Draft, upload: Upload): View {
  const { layout, language, isLanguageChosen } = upload;
  const shown = { ...layout, draft: draft.id, language, isLanguageChosen };
  const say = t.wordLists;
  return {
    content: linesOf(t, draft.name, upload).join('\n'),
    rows: selectsOf(t, shown, upload),
    buttons: [
      ...(upload.taken.length > 0 ? [button(SAVE.write(shown), say.save, 'Success')] : []),
      button(SWITCH_HEADER.write(shown), shown.header ? say.playFirstRow : say.skipFirstRow),
      ...editButtons(t, draft),
    ],
  };
}

/** Leads back to the form, for words that were typed. */
export function editButtons(t: Messages, { id, source }: Draft): Button[] {
  return 'text' in source ? [button(EDIT.write({ draft: id }), t.wordLists.edit)] : [];
}

function linesOf(t: Messages, name: string, upload: Upload): string[] {
  const { taken, refused, suggested, layout, columns } = upload;
  const say = t.wordLists;
  if (upload.isTooLong) return [say.tooManyEntries(MAX_ENTRIES)];
  const brief = (text: string): string => plain(shortened(text, TEXT_LENGTH));
  const headings = columns.map(({ cells }) => cells[0]).join(', ');
  return [
    taken.length > 0 ? say.preview(taken.length, plain(name)) : say.nothingToSave,
    ...taken
      .slice(0, WORDS_SHOWN)
      .map(({ word, hint }) => `- **${brief(capitals(word))}**${hint && ` · ${brief(hint)}`}`),
    ...(layout.header ? [say.headerShown(brief(headings))] : []),
    ...refused
      .slice(0, 1)
      .map((row) => `-# ${say.wouldRefuse(refused.length)} ${refusalLine(t, explained(t, row))}`),
    ...(suggested ? [`-# ${say.suggested(WORD_LANGUAGE[suggested].name)}`] : []),
  ];
}

/** A select shows only its current choice, so each choice says what it is about. */
function selectsOf({ wordLists: t }: Messages, shown: Shown, upload: Upload): Row[] {
  const { layout, columns, sheets, language } = upload;

  const pick = (id: typeof SAVE, current: string | number, choices: readonly Choice[]): Row =>
    select(id.write(shown), choices, { current: String(current) });
  const ofColumns = (label: (cells: string) => string): Choice[] =>
    columns.map(({ index, cells }) => ({
      value: String(index),
      label: label(shortened(cells.join(', '), TEXT_LENGTH)),
    }));
  const rows = [
    sheets.length > 1 &&
      pick(
        PICK_SHEET,
        layout.sheet,
        sheets.map((name, sheet) => ({
          value: String(sheet),
          label: t.sheet(shortened(name, TEXT_LENGTH)),
        })),
      ),
    layout.separator &&
      pick(
        PICK_SEPARATOR,
        layout.separator,
        SEPARATORS.map((value) => ({ value, label: t.separator(t.separators[value]) })),
      ),
    columns.length > 1 &&
      pick(PICK_WORDS, layout.words, [
        ...ofColumns(t.wordColumn),
        { value: 'all', label: t.allColumns },
      ]),
    columns.length > 1 &&
      layout.words !== 'all' &&
      pick(PICK_HINTS, layout.hints, [
        ...ofColumns(t.hintColumn),
        { value: 'none', label: t.noHints },
      ]),
    pick(
      PICK_LANGUAGE,
      language,
      WORD_LANGUAGES.map((value) => ({ value, label: t.language(WORD_LANGUAGE[value].name) })),
    ),
  ].filter((row) => typeof row === 'object');
  // A message has five rows, and the buttons take one. The language can be given as an option.
  return rows.length < 5 ? rows : rows.toSpliced(upload.suggested ? 3 : 4, 1);
}
