import { LATIN, language } from './definition.ts';

export const german = language({
  name: 'Deutsch',
  locales: ['de'],
  alphabet: `${LATIN}ÄÖÜ`,
  accents: 'äöüß',
  digraphs: [],
  keyboard: ['QWERTZUIOPÜ', 'ASDFGHJKLÖÄ', 'YXCVBNM'],
  wiktionary: 'https://de.wiktionary.org/wiki/',
  remarks: `ach achso bitte boah bravo danke doch echt egal einfach endlich fast genau gut hallo hä
    hilfe ja klar klasse knapp krass leicht leider mist moin nee nein nochmal nö oha oje prima
    richtig schade schwer schwierig stark stimmt super tipp tja toll ups warte warum was wieso`,
  laughs: /^(?:JA+|NE+|NEI+N+|ÄH+M*|PU+H+)$/,
  fillers: 'antwort bestimmt das denke die es glaube ich ist lösung sage vielleicht wort',
  and: 'und',
  numbers: `null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn
    fünfzehn sechzehn siebzehn achtzehn neunzehn zwanzig`,
  endings: 's e n en er es',
  wordHeadings: 'wort wörter begriff begriffe antwort lösung titel vokabel',
  hintHeadings:
    'hinweis hinweise tipp tipps beschreibung definition bedeutung erklärung übersetzung',
});
