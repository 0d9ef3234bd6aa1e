import type { Attachment } from 'discord.js';
import { readLines } from '../../core/text-file.ts';
import { COLOURS, type Colours } from '../../core/wordle/scoring.ts';
import { privately } from '../../discord/answer.ts';
import { customId, part } from '../../discord/custom-id.ts';
import { download } from '../../discord/download.ts';
import { MAX_TEXT_LENGTH } from '../../discord/forms.ts';
import { DEFAULT_SIZE } from '../../render/grid.ts';
import type { Context } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import { form } from '../kit/form.ts';
import { command } from '../kit/handlers.ts';
import { option } from '../kit/option-types.ts';
import { postGrid } from './post.ts';

const DEFAULT_SPACING = 8;
/** Far more than any picture may have, and short enough for a custom id. */
const MAX_PIXELS_ASKED = 1e9;
const MAX_FILE_KB = 64;

/** For the word, since anyone can read the options of a command. */
const secretForm = form({
  id: customId('grid:draw', {
    letters: part.boolean,
    colours: part.oneOf(COLOURS),
    size: part.integer,
    spacing: part.integer,
  }),
  public: true,
  layout: ({ t }) => ({
    title: t.grid.formTitle,
    fields: {
      word: { label: t.grid.wordLabel, maxLength: 200 },
      guesses: {
        label: t.grid.guessesLabel,
        description: t.grid.guessesHint,
        maxLength: MAX_TEXT_LENGTH,
        multiline: true,
      },
    },
  }),
  run: (context, { word, guesses }, style) => postGrid(context, { word, guesses, style }),
});

const gridCommand = command({
  name: 'wordle grid',
  description: (t) => t.grid.command,
  public: true,
  options: {
    word: option.string((t) => t.grid.wordOption),
    guesses: option.string((t) => t.grid.guessesOption),
    file: option.attachment((t) => t.grid.fileOption),
    letters: option.boolean((t) => t.grid.lettersOption),
    contrast: option.boolean((t) => t.grid.contrastOption),
    size: option.integer((t) => t.grid.sizeOption, { min: 1 }),
    spacing: option.integer((t) => t.grid.spacingOption, { min: 0 }),
  },
  async run(context, { word, ...args }) {
    const guesses = await guessesOf(context, args.guesses, args.file);
    if (typeof guesses !== 'string') return privately(context.t.grid.refused(guesses.cause));
    const style = {
      letters: args.letters ?? false,
      colours: coloursFor(context.colours, args.contrast),
      size: Math.min(args.size ?? DEFAULT_SIZE, MAX_PIXELS_ASKED),
      spacing: Math.min(args.spacing ?? DEFAULT_SPACING, MAX_PIXELS_ASKED),
    };
    if (word === undefined) return secretForm.open(context, style, { guesses });
    return secretForm.submit(context, style, { word, guesses });
  },
});

export const grid: Feature = { handlers: [gridCommand, secretForm] };

async function guessesOf(
  { t }: Context,
  typed: string | undefined,
  file: Attachment | undefined,
): Promise<string | { cause: string }> {
  if (!file) return typed ?? '';
  if (typed !== undefined) return { cause: t.grid.twoSources };

  const bytes = await download(file, MAX_FILE_KB * 1024);
  if (bytes === 'too-large') return { cause: t.grid.fileTooLarge(MAX_FILE_KB) };
  if (bytes === 'unavailable') return { cause: t.grid.fileUnavailable };
  const lines = readLines(bytes);
  return lines ? lines.map(({ text }) => text).join('\n') : { cause: t.grid.fileNotText };
}

function coloursFor(preferred: Colours, contrast: boolean | undefined): Colours {
  if (contrast === undefined) return preferred;
  if (!contrast) return 'normal';
  return preferred === 'normal' ? 'contrast' : preferred;
}
