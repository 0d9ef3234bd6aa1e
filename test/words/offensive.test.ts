import { describe, expect, it } from 'vitest';
import { isOffensive } from '../../src/words/offensive.ts';

describe('isOffensive', () => {
  it.each([
    ['an obscenity', 'shit'],
    ['an inflection, in any case', 'FuCkInG'],
    ['a word in a sentence', 'rhymes with, well... shit!'],
    ['a word joined by a hyphen', 'mother-fucker'],
    ['a word before an apostrophe', "for fuck's sake"],
    ['a word in markdown', '||_shit_||'],
    ['added accents', 'shít'],
    ['full-width letters', 'ｓｈｉｔ'],
    ['an invisible character', 'sh\u200Bit'],
    ['an obscenity in a phrase', 'fuck you'],
    ['two innocent words that make one', 'Blow Job'],
    ['such words in a sentence, with a hyphen', 'what a dick-head!'],
    ['such words in Dutch', 'kloot zak', 'nl'],
    ['such words in Greek', 'πάρε μου πίπα', 'el'],
    ['a word spelt out', 'oh s h i t'],
    ['Dutch', 'wat een klootzak', 'nl'],
    ['Dutch with a ligature', 'kutwĳf', 'nl'],
    ['Greek with its accent and final sigma', 'είσαι μαλάκας', 'el'],
    ['Greek in capitals', 'ΜΑΛΑΚΑΣ', 'el'],
    ['Greeklish', 'ela re malaka', 'el'],
    ['Spanish, with its Ñ', '¡coño!', 'es'],
    ['French', 'quel enfoiré', 'fr'],
    ['German, with ß or ss', 'so eine Scheiße', 'de'],
    ['Portuguese', 'filho da puta', 'pt'],
    ['English in any game', 'fuck', 'de'],
    ["the server's language in any game", 'mierda', 'en', 'es'],
  ])('refuses %s', (_, text, language = 'en', ofServer = null) => {
    expect(isOffensive(text, language, ofServer)).toBe(true);
  });

  it.each([
    ['no words', ['', ' 42 ', '🙂']],
    ['a rude word inside another', ['cumin', 'cockpit', 'Scunthorpe', 'shiitake', 'flikkeren']],
    ['words that are merely edgy', ['kill', 'dead', 'gay', 'sex', 'kanker', 'θάνατος']],
    ['neighbours that would join into one', ["it's hit", 'go ok', "who're you", 'a wet back']],
    ['the words of a phrase, apart', ['a blow to the job', 'Jack and Jill', 'hand in the job']],
    ['initials', ['J. R. R. Tolkien', 'E.T.', 'M*A*S*H']],
    ['names', ['Moby Dick', 'Lesbos', 'summa cum laude']],
    ['Dutch that is rude in English', ['hoe gaat het', 'die douche', 'al bellend'], 'nl'],
    ['English that is rude in Dutch', ['a pot of tea'], 'en', 'nl'],
    ['Dutch that is rude in Greeklish', ['een kolos'], 'nl', 'el'],
    ['Greek that is close to an obscenity', ['γάμος', 'στον γάμο', 'μαλακός', 'sto gamo'], 'el'],
    ['a language that is not in play', ['a bite', 'pros and cons', 'klootzak']],
    ['English that is rude in French', ['a bite', 'pros and cons'], 'en', 'fr'],
    ['French that is rude in English', ['en retard'], 'fr'],
    ['Spanish that is rude in French', ['café con leche', 'gato negro'], 'es', 'fr'],
    ['Spanish that is rude with an Ñ', ['un cono'], 'es'],
  ])('passes %s', (_, texts, language = 'en', ofServer = null) => {
    expect(texts.filter((text) => isOffensive(text, language, ofServer))).toEqual([]);
  });
});
