const QUOTED_REST = /^ *>>> /m;
const QUOTED_LINE = /^ *> .*/gm;
const LINK = /(?:https?:\/\/|www\.)[!-~]+/gi;
const SPOILER_BARS_AND_INVISIBLES = /\|\||\p{Default_Ignorable_Code_Point}/gu;

const EMOJI: Record<string, string> = {
  ':green_square:': '🟩',
  ':yellow_square:': '🟨',
  ':orange_square:': '🟧',
  ':blue_square:': '🟦',
  ':black_large_square:': '⬛',
  ':white_large_square:': '⬜',
  ':tada:': '🎉',
};
const SHORTCODE = new RegExp(Object.keys(EMOJI).join('|'), 'g');

/** A message with plain squares and line breaks, and without links or spoiler bars. */
export function plainText(message: string): string {
  return message
    .replace(/\r\n?/g, '\n')
    .replace(SPOILER_BARS_AND_INVISIBLES, '')
    .replace(SHORTCODE, (code) => EMOJI[code] ?? code)
    .replace(LINK, '');
}

export function withoutQuotes(text: string): string {
  const [beforeBlockQuote = ''] = text.split(QUOTED_REST, 1);
  return beforeBlockQuote.replace(QUOTED_LINE, '');
}
