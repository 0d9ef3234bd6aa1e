import { type Answer, inPlace, privately } from '../../discord/answer.ts';
import type { Context } from '../kit/context.ts';
import { onButton, onSelect } from '../kit/handlers.ts';
import { byManager } from '../kit/preconditions.ts';
import { addForm } from './add.ts';
import { findDraft, readDraft } from './draft.ts';
import {
  EDIT,
  PICK_HINTS,
  PICK_LANGUAGE,
  PICK_SEPARATOR,
  PICK_SHEET,
  PICK_WORDS,
  SAVE,
  SHOWN,
  type Shown,
  SWITCH_HEADER,
} from './ids.ts';
import { editButtons, previewOf } from './preview.ts';
import { saveUpload } from './save.ts';

type Choices = Partial<Shown> & Pick<Shown, 'draft'>;

const traits = { requires: [byManager], weight: 2 };

/** A choice keeps those above it, and has what follows from it guessed again. */
export const previewControls = [
  onSelect(PICK_SHEET, SHOWN.sheet, {
    ...traits,
    run: (context, { draft, language, isLanguageChosen }, sheet) =>
      show(context, { draft, language, isLanguageChosen, sheet }),
  }),
  onSelect(PICK_SEPARATOR, SHOWN.separator, {
    ...traits,
    run: (context, { header, words, hints, ...kept }, separator) =>
      show(context, { ...kept, separator }),
  }),
  onSelect(PICK_WORDS, SHOWN.words, {
    ...traits,
    run(context, shown, words) {
      // Choosing the column of hints for the words swaps the two.
      const former = shown.words === 'all' ? 'none' : shown.words;
      return show(context, {
        ...shown,
        words,
        hints: shown.hints === words ? former : shown.hints,
      });
    },
  }),
  onSelect(PICK_HINTS, SHOWN.hints, {
    ...traits,
    run(context, shown, hints) {
      const isSwap = hints === shown.words && shown.hints !== 'none';
      return show(context, { ...shown, hints, words: isSwap ? shown.hints : shown.words });
    },
  }),
  onSelect(PICK_LANGUAGE, SHOWN.language, {
    ...traits,
    run: (context, shown, language) =>
      show(context, { ...shown, language, isLanguageChosen: true }),
  }),
  onButton(SWITCH_HEADER, {
    ...traits,
    run: (context, shown) => show(context, { ...shown, header: !shown.header }),
  }),
  onButton(SAVE, { ...traits, run: save }),
  onButton(EDIT, {
    requires: [byManager],
    run(context, { draft: id }) {
      const draft = findDraft(context, id);
      if (!draft || !('text' in draft.source)) return privately(context.t.general.draftGone);
      const { name, language, source } = draft;
      return addForm.open(context, { language }, { name, words: source.text });
    },
  }),
];

async function show(
  context: Context,
  { draft: id, language, isLanguageChosen, ...layout }: Choices,
): Promise<Answer> {
  const draft = findDraft(context, id);
  if (!draft) return inPlace({ content: context.t.wordLists.previewGone });
  const upload = await readDraft(context, draft, layout, isLanguageChosen ? language : undefined);
  if (typeof upload === 'string') return privately(upload);
  return inPlace(previewOf(context.t, draft, upload));
}

async function save(
  context: Context,
  { draft: id, language, isLanguageChosen, ...layout }: Shown,
): Promise<Answer> {
  const draft = findDraft(context, id);
  if (!draft) return inPlace({ content: context.t.wordLists.previewGone });
  const upload = await readDraft(context, draft, layout, language);
  if (typeof upload === 'string') return privately(upload);
  const { view, tookAll } = await saveUpload(context, draft.name, upload);
  return inPlace({ ...view, buttons: tookAll ? [] : editButtons(context.t, draft) });
}
