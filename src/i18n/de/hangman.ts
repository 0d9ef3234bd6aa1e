import type { Translation } from '../en/messages.ts';
import { count, letters, list, plural, words } from './grammar.ts';

export const hangman: Translation['hangman'] = {
  startCommand: 'Starte eine Runde, bei der alle hier mitraten können',
  categoryOption: 'Welche Art von Wort',
  difficultyOption: 'Wie schwer das Wort zu finden ist',
  turnsOption: 'Niemand rät zweimal hintereinander, solange andere mitspielen',
  listOption: 'Eine der Wortlisten dieses Servers spielen',
  roundsOption: 'Ein Match mit so vielen Wörtern spielen, mit Podium am Ende',
  hostCommand: 'Denk dir ein Wort oder einen Ausdruck für die anderen aus',
  guessCommand: 'Rate einen Buchstaben oder das ganze Wort',
  guessOption: 'Ein Buchstabe oder das ganze Wort',
  stopCommand: 'Beende Runde oder Match (wenn du gestartet hast oder moderierst)',

  title: 'Galgenraten',
  categories: { animals: 'Tiere', food: 'Essen', travel: 'Reisen', objects: 'Dinge' },
  difficulties: { easy: 'Leicht', normal: 'Normal', hard: 'Schwer' },
  letters,
  inTurns: 'Abwechselnd',
  hostedBy: (name) => `Wort von ${name}`,
  hint: (hint) => `Hinweis: ${hint}`,
  howTo: 'Schreib einen Buchstaben oder das Wort, oder drück auf Raten.',
  howToWithoutChat:
    'Drück auf Raten oder nutze /hangman guess. Ich kann den Chat nicht lesen: Der Message Content Intent ist aus.',
  won: (name) => `${name} hat es gelöst!`,
  lost: 'Keine Chancen mehr.',
  scores: (scores) => `Punkte: ${scores}`,
  benched: (names) => `🪑 Pause bei diesem Wort: ${names}`,
  benchEnds: (when) => `${when} wieder dabei, wenn niemand rät`,
  nextInLine: (names) => `Als Nächstes: ${names}`,
  matchWon: (names) => `${list(names)} ${plural(names.length, 'gewinnt', 'gewinnen')} das Match!`,
  matchOver: 'Das Match ist vorbei.',
  podiumTitle: 'Galgen-Match',
  words,
  comingButton: 'Gleich geht’s weiter…',
  blanksAlt: (blanks) => `Das Wort: ${blanks}.`,
  chancesAlt: (left, all) => `Übrige Chancen: ${left}/${all}.`,
  missesAlt: (misses) => `Fehler: ${misses}.`,
  sceneAlt: {
    gallows: (misses, all) => `Der Galgen, ${misses} von ${all} Teilen gezeichnet.`,
    balloons: (misses, all) => `Ein Teddy über einem Teich, ${misses} von ${all} Ballons geplatzt.`,
  },
  wonAlt: 'Ein Teddy jubelt.',
  podiumAlt: (places) => `Das Podium: ${places}.`,
  startButton: 'Galgenraten',
  hostButton: 'Wort vorgeben',

  guessLabel: 'Ein Buchstabe oder das ganze Wort',
  hit: (letter) => `**${letter}** ist im Wort.`,
  miss: (guess) => `**${guess}** ist daneben.`,
  solved: 'Du hast es gelöst!',
  noRound: 'Hier läuft keine Runde. Starte eine mit `/hangman start`.',
  betweenWords: 'Das nächste Wort kommt in ein paar Sekunden. Rate, sobald es zu sehen ist.',
  onlyModeratorsStop:
    'In dieser Runde des Spielkanals haben schon andere geraten, darum kann nur die Moderation sie beenden.',
  inLine: (ahead) =>
    `${ahead === 0 ? 'Deine Runde kommt als Nächstes' : `Deine Runde wartet, vor ihr ${plural(ahead, 'ist', 'sind')} noch ${ahead} dran`}. Sie startet von selbst, und \`/hangman stop\` zieht sie zurück.`,
  alreadyInLine: 'Du stehst schon in der Warteschlange. Mit `/hangman stop` verlässt du sie.',
  lineFull: (length) =>
    `Die Warteschlange ist voll, es warten schon ${length}. Versuch es nach dieser Runde noch mal.`,
  leftLine: 'Du hast die Warteschlange verlassen. Die laufende Runde geht weiter.',
  shortList: (length) => `Die Liste ist kurz, darum hat dieses Match ${words(length)}.`,
  listStays: 'Das gilt nur dieses Mal: Die Liste des Spielkanals ändern nur Admins.',
  notAGuess: (limit) =>
    `Rate einen Buchstaben oder ein Wort mit bis zu ${limit} Buchstaben. Das hat nichts gekostet.`,
  alreadyTried: 'Das wurde schon versucht. Es hat nichts gekostet.',
  hostCannotGuess: 'Das Wort ist von dir, du kannst also nicht mitraten.',
  noSuchList: (name) =>
    `Dieser Server hat keine Liste **${name}** mit spielbaren Wörtern. Nimm einen der Vorschläge oder bitte die Admins, sie mit \`/words add\` anzulegen.`,
  listHasNoKinds: 'Eigene Listen haben weder Kategorien noch Schwierigkeitsgrade. Lass beides weg.',
  notYourTurn: (when) =>
    `In dieser Runde wird abwechselnd geraten. Du bist nach der nächsten Person wieder dran, oder ${when}, wenn niemand rät.`,
  sittingOut: (misses) =>
    `Nach ${count(misses, 'Fehler', 'Fehlern')} überlässt du die Chancen den anderen, bis sie genauso oft danebenlagen. Mit dem ganzen Wort kannst du trotzdem gewinnen.`,
  otherAlphabet: {
    latin:
      'Dieses Wort hat lateinische Buchstaben (A bis Z), stell also deine Tastatur um. Das hat nichts gekostet.',
    greek:
      'Dieses Wort hat griechische Buchstaben, stell also deine Tastatur um. Das hat nichts gekostet.',
    cyrillic:
      'Dieses Wort hat kyrillische Buchstaben, stell also deine Tastatur um. Das hat nichts gekostet.',
    other:
      'Dieses Wort nutzt ein anderes Alphabet, stell also deine Tastatur um. Das hat nichts gekostet.',
  },

  hostFormTitle: 'Wort vorgeben',
  phraseLabel: 'Dein Wort oder Ausdruck',
  phraseHint: (max) => `Bis zu ${max} Zeichen. Ziffern und Satzzeichen sind von Anfang an zu sehen`,
  languageLabel: 'Sprache des Worts',
  languageHint: 'Bestimmt, was ein Buchstabe ist: Ä ist im Deutschen einer, im Englischen ein A',
  hintLabel: 'Ein Hinweis',
  phraseUnshowable: (sign) =>
    `Das Spielfeld kann ${sign} nicht zeigen. Nimm Buchstaben, Ziffern und Satzzeichen.`,
  phraseTooLong: (max) => `Auf das Spielfeld passen ${max} Zeichen, Leerzeichen mitgezählt.`,
  hintTooLong: (max) => `Ein Hinweis darf bis zu ${max} Zeichen haben.`,
  phraseTooShort: (got, min) => `Das hat ${got} Buchstaben, eine Runde braucht mindestens ${min}.`,
  phraseMixed: 'Bleib bei einem Alphabet, damit alle wissen, welche Buchstaben infrage kommen.',
  hintSpoils: 'Der Hinweis verrät dein Wort. Bitte wähl einen anderen.',
};
