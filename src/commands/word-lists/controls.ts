import type { Upload } from '../../core/word-lists/upload.ts';
import { type Answer, inPlace, privately } from '../../discord/answer.ts';
import type { View } from '../../discord/view.ts';
import type { Context } from '../kit/context.ts';
import { onButton, onSelect } from '../kit/handlers.ts';
import { byManager } from '../kit/preconditions.ts';
import { addForm } from './add.ts';
import { type Draft, drafts, readDraft } from './draft.ts';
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
      const draft = drafts.find(context, id);
      if (!draft || !('text' in draft.source)) return privately(context.t.general.draftGone);
      const { name, language, source } = draft;
      return addForm.open(context, { language }, { name, words: source.text });
    },
  }),
];

function show(context: Context, choices: Choices): Promise<Answer> {
  return reread(context, choices, (draft, upload) => previewOf(context.t, draft, upload));
}

function save(context: Context, shown: Shown): Promise<Answer> {
  return reread(context, { ...shown, isLanguageChosen: true }, async (draft, upload) => {
    const { view, tookAll } = await saveUpload(context, draft.name, upload);
    return { ...view, buttons: tookAll ? [] : editButtons(context.t, draft) };
  });
}

/** Reads the draft as chosen, and replaces the preview with what `use` makes of it. */
async function reread(
  context: Context,
  { draft: id, language, isLanguageChosen, ...layout }: Choices,
  use: (draft: Draft, upload: Upload) => View | Promise<View>,
): Promise<Answer> {
  const draft = drafts.find(context, id);
  if (!draft) return inPlace({ content: context.t.wordLists.previewGone });
  const upload = await readDraft(context, draft, layout, isLanguageChosen ? language : undefined);
  return typeof upload === 'string' ? privately(upload) : inPlace(await use(draft, upload));
}
