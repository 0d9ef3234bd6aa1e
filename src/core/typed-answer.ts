import { WORD_LANGUAGE, type WordLanguage } from './languages/index.ts';

/** What a chat message replies to. */
export type ReplyTarget = 'board' | 'other' | 'none';
/** Whether a chat message is a guess, as far as its text alone can tell. */
export type ChatVerdict = 'no' | 'perhaps' | 'yes';

const DISCORD_EMOJI = /<a?:\w+:\d+>|(?<!\S):[\w+-]+:(?!\S)/g;
const EMOJI =
  /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\p{Default_Ignorable_Code_Point}]/gu;
/** `:)`, `;-P`, `<3` and `^_^`, also straight after a word. */
const SMILEYS = /[:;=]['-]?(?:[()[\]/\\|*]+|[dpos3]+(?![\p{L}\p{N}]))|<\/?3+|\^[_.-]?\^/giu;
/** `xD`, `(:`, `D:` and `\o/`, which are faces only when they stand apart. */
const LONE_SMILEYS = /(?<!\S)(?:xd+|[()dc]-?:|\\?o\/|o[_.]o)(?!\S)/giu;
const OPENING = /^[\s"'`‘’‚“”„«»‹›*_~|(¡¿>#]+/u;
/** The semicolon is the Greek question mark. */
const CLOSING = /(?<![\s"'`‘’“”«»‹›*_~|).,…!?;\u037e])[\s"'`‘’“”«»‹›*_~|).,…!?;\u037e]+$/u;
/** The last letter drawn out, or any letter three times, as in `yess` and `niiice`. */
const STRETCHED = /(.)(?:\1+$|\1{2,})/gu;

export function withoutMentions(text: string): string {
  return text.replace(/<(?:@[!&]?|#)\d+>/g, ' ');
}

/** An answer without the emoji, smileys, quotes, bold and punctuation that people put around it. */
export function bareAnswer(text: string): string {
  return text
    .replace(DISCORD_EMOJI, ' ')
    .replace(EMOJI, '')
    .replace(SMILEYS, ' ')
    .replace(LONE_SMILEYS, ' ')
    .replace(OPENING, '')
    .replace(CLOSING, '');
}

/** Whether a bare word is far more often a remark than a guess, as `nice` and `hahaha` are. */
export function isRemark(bare: string, spoken: readonly WordLanguage[]): boolean {
  return spoken.some((code) => {
    const { fold, laughs, remarks } = WORD_LANGUAGE[code];
    const word = fold(bare);
    return laughs.test(word) || remarks.has(word) || remarks.has(word.replace(STRETCHED, '$1'));
  });
}

/** Whether a word only leads up to an answer, as the first two of `is it planet?` do. */
export function isFiller(word: string, spoken: readonly WordLanguage[]): boolean {
  return spoken.some((code) => WORD_LANGUAGE[code].fillers.has(WORD_LANGUAGE[code].fold(word)));
}
