const QUOTED_REST = /^ *>>> /m;
const QUOTED_LINE = /^ *> .*/gm;
const QUOTE_MARK = /^ *(?:>>>|>) /gm;
/** With its scheme, or a bare address such as lnkd.in/zip. */
export const LINK =
  /(?:https?:\/\/|www\.)[!-~]+|(?<![\w.-])[a-z][a-z\d-]{1,40}(?:\.[a-z][a-z-]{1,40}){1,3}(?![\w-])(?:\/[!-~]*)?/gi;
// The joiner inside an emoji stays, so that it remains one emoji.
const SPOILER_BARS_AND_INVISIBLES =
  /\|\||[\ufff9-\ufffc]|(?!\u200d\p{Extended_Pictographic})\p{Default_Ignorable_Code_Point}/gu;
const ODD_SPACES = /[\t\u00a0\u2000-\u200a\u202f\u3000]/g;
const KEYCAP_TIME = /(?:\d\u20e3){1,2}:(?:\d\u20e3){2}/g;
const SHORTCODE = /:([a-z_\d]{1,24}):/g;

const DIGITS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const EMOJI = new Map([
  ...Object.entries({
    green_square: '🟩',
    yellow_square: '🟨',
    orange_square: '🟧',
    red_square: '🟥',
    blue_square: '🟦',
    purple_square: '🟪',
    black_large_square: '⬛',
    white_large_square: '⬜',
    green_circle: '🟢',
    yellow_circle: '🟡',
    red_circle: '🔴',
    blue_circle: '🔵',
    purple_circle: '🟣',
    orange_circle: '🟠',
    brown_circle: '🟤',
    white_circle: '⚪',
    black_circle: '⚫',
    brown_square: '🟫',
    white_check_mark: '✅',
    x: '❌',
    pushpin: '📌',
    thinking_face: '🤔',
    bulb: '💡',
    candle: '🕯',
    star: '⭐',
    skull: '💀',
    tada: '🎉',
    fire: '🔥',
    crown: '👑',
    checkered_flag: '🏁',
    last_quarter_moon: '🌗',
    stuck_out_tongue: '😛',
    trophy: '🏆',
    date: '📅',
    movie_camera: '🎥',
    earth_americas: '🌎',
    earth_africa: '🌍',
    keycap_ten: '🔟',
    clock11: '🕚',
    clock12: '🕛',
    clock1: '🕐',
  }),
  ...DIGITS.map((name, index): [string, string] => [name, `${index + 1}\u20e3`]),
]);

/** A message with plain spaces, line breaks and emoji, and no spoiler bars or U+FE0F. */
export function plainText(message: string): string {
  return message
    .replace(/\r\n?/g, '\n')
    .replace(SPOILER_BARS_AND_INVISIBLES, '')
    .replace(ODD_SPACES, ' ')
    .replace(SHORTCODE, (code, name: string) => emojiNamed(name) ?? code)
    .replace(KEYCAP_TIME, (time) => time.replaceAll('\u20e3', ''));
}

/** Slack calls the coloured squares and circles large. */
function emojiNamed(name: string): string | undefined {
  return EMOJI.get(name) ?? EMOJI.get(name.replace(/^large_/, ''));
}

export function withoutQuotes(text: string): string {
  const [beforeBlockQuote = ''] = text.split(QUOTED_REST, 1);
  return beforeBlockQuote.replace(QUOTED_LINE, '');
}

export function withoutQuoteMarks(text: string): string {
  return text.replace(QUOTE_MARK, '');
}

export function withoutLinks(text: string): string {
  return text.replace(LINK, '');
}
