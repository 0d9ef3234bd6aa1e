import {
  MAX_CHARACTERS,
  MAX_HINT_LENGTH,
  MIN_LETTERS,
  type PhraseRefusal,
} from '../../core/hangman/phrase.ts';
import type { Messages } from '../../i18n/messages.ts';

/** Why a word or its hint cannot be played, as one sentence. */
export function explainPhrase({ hangman: t }: Messages, refusal: PhraseRefusal): string {
  switch (refusal.code) {
    case 'too-short':
      return t.phraseTooShort(refusal.letters, MIN_LETTERS);
    case 'too-long':
      return t.phraseTooLong(MAX_CHARACTERS);
    case 'unshowable':
      return t.phraseUnshowable(refusal.character);
    case 'mixed-alphabets':
      return t.phraseMixed;
    case 'hint-too-long':
      return t.hintTooLong(MAX_HINT_LENGTH);
    case 'hint-spoils':
      return t.hintSpoils;
  }
}
