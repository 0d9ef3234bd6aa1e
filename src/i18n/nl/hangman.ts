import type { Translation } from '../en/messages.ts';
import { count, letters, list, plural } from './grammar.ts';

export const hangman: Translation['hangman'] = {
  startCommand: 'Start een ronde waaraan iedereen hier kan meedoen',
  categoryOption: 'Wat voor woord het is',
  difficultyOption: 'Hoe moeilijk het woord te raden is',
  turnsOption: 'Niemand mag twee keer achter elkaar raden zolang anderen meedoen',
  listOption: 'Speel met een eigen woordenlijst van deze server',
  roundsOption: 'Speel een wedstrijd van zoveel woorden, met een podium aan het eind',
  hostCommand: 'Bedenk een woord of zin en laat de anderen raden',
  guessCommand: 'Raad een letter of het hele woord',
  guessOption: 'Een letter of het hele woord',
  stopCommand: 'Stop de ronde of wedstrijd (als je die hebt gestart of moderator bent)',

  title: 'Galgje',
  categories: { animals: 'Dieren', food: 'Eten', travel: 'Reizen', objects: 'Voorwerpen' },
  difficulties: { easy: 'Makkelijk', normal: 'Normaal', hard: 'Moeilijk' },
  letters,
  inTurns: 'Om de beurt',
  hostedBy: (name) => `Bedacht door ${name}`,
  hint: (hint) => `Hint: ${hint}`,
  howTo: 'Typ een letter of het woord in de chat, of druk op Raden.',
  howToWithoutChat:
    'Druk op Raden of gebruik /hangman guess. Ik kan de chat hier niet lezen: de Message Content-intent staat uit.',
  won: (name) => `${name} heeft het geraden!`,
  lost: 'De kansen zijn op.',
  scores: (scores) => `Stand: ${scores}`,
  benched: (names) => `🪑 Dit woord op de bank: ${names}`,
  benchEnds: (when) => `${when} terug als niemand raadt`,
  nextInLine: (names) => `Hierna aan de beurt: ${names}`,
  matchWon: (names) => `${list(names)} ${plural(names.length, 'wint', 'winnen')} de wedstrijd!`,
  matchOver: 'De wedstrijd is afgelopen.',
  podiumTitle: 'Wedstrijd galgje',
  words: (amount) => count(amount, 'woord', 'woorden'),
  comingButton: 'Nieuw woord komt…',
  blanksAlt: (blanks) => `Het woord: ${blanks}.`,
  chancesAlt: (left, all) => `Kansen over: ${left}/${all}.`,
  missesAlt: (misses) => `Missers: ${misses}.`,
  sceneAlt: {
    gallows: (misses, all) => `De galg, met ${misses} van de ${all} delen getekend.`,
    balloons: (misses, all) =>
      `Een teddybeer boven een vijver. Geknapte ballonnen: ${misses} van de ${all}.`,
  },
  wonAlt: 'Een teddybeer juicht.',
  podiumAlt: (places) => `Het podium: ${places}.`,
  startButton: 'Speel galgje',
  hostButton: 'Woord bedenken',

  guessLabel: 'Een letter of het hele woord',
  hit: (letter) => `De **${letter}** zit in het woord.`,
  miss: (guess) => `Helaas, **${guess}** is fout.`,
  solved: 'Je hebt het geraden!',
  noRound: 'Er is hier geen ronde bezig. Start er een met `/hangman start`.',
  betweenWords: 'Het volgende woord komt over een paar seconden. Raad zodra het bord er staat.',
  onlyModeratorsStop:
    'Anderen spelen mee met deze ronde van het spelkanaal, dus alleen een moderator kan die stoppen.',
  inLine: (ahead) =>
    `${ahead === 0 ? 'Je bent hierna aan de beurt' : `Je staat in de rij, achter ${count(ahead, 'ander', 'anderen')}`}. Je ronde begint vanzelf, en met \`/hangman stop\` trek je die in.`,
  alreadyInLine: 'Je staat al in de rij. Met `/hangman stop` geef je je plaats op.',
  lineFull: (length) =>
    `De rij is vol: er wachten er al ${length}. Probeer het na deze ronde opnieuw.`,
  leftLine: 'Je staat niet meer in de rij. De lopende ronde gaat door.',
  shortList: (length) => `De lijst is kort, dus deze wedstrijd heeft ${length} woorden.`,
  listStays: 'Dit is eenmalig: alleen een beheerder verandert de lijst van het spelkanaal.',
  notAGuess: (limit) =>
    `Raad één letter of een woord van maximaal ${limit} letters. Het kost je geen beurt.`,
  alreadyTried: 'Dat is al geprobeerd. Het kost je geen beurt.',
  hostCannotGuess: 'Jij hebt het woord bedacht, dus je mag niet meeraden.',
  noSuchList: (name) =>
    `Deze server heeft geen lijst **${name}** met woorden om te spelen. Kies een van de suggesties, of vraag een beheerder om de lijst toe te voegen met \`/words add\`.`,
  listHasNoKinds: 'Een eigen lijst heeft geen categorie of moeilijkheid. Laat die weg.',
  notYourTurn: (when) =>
    `Deze ronde gaat om de beurt. Je mag weer na iemand anders, of ${when} als niemand raadt.`,
  sittingOut: (misses) =>
    `Na ${misses} missers laat je de kansen aan de anderen, tot zij even vaak hebben gemist. Met het goede woord kun je nog steeds winnen.`,
  otherAlphabet: {
    latin:
      'Dit woord heeft Latijnse letters (A tot Z), dus wissel van toetsenbord. Het kost je geen beurt.',
    greek: 'Dit woord heeft Griekse letters, dus wissel van toetsenbord. Het kost je geen beurt.',
    cyrillic:
      'Dit woord heeft cyrillische letters, dus wissel van toetsenbord. Het kost je geen beurt.',
    other: 'Dit woord heeft een ander alfabet, dus wissel van toetsenbord. Het kost je geen beurt.',
  },

  hostFormTitle: 'Bedenk een woord',
  phraseLabel: 'Je woord of zin',
  phraseHint: (max) => `Hooguit ${max} tekens. Cijfers en leestekens zijn meteen zichtbaar`,
  languageLabel: 'Taal van het woord',
  languageHint: 'Bepaalt wat een letter is: Ñ is er een in het Spaans, en een N in het Nederlands',
  hintLabel: 'Een hint',
  phraseUnshowable: (sign) =>
    `Het bord kan ${sign} niet tonen. Gebruik letters, cijfers en leestekens.`,
  phraseTooLong: (max) => `Op het bord passen ${max} tekens, spaties meegeteld.`,
  hintTooLong: (max) => `Een hint mag hooguit ${max} tekens lang zijn.`,
  phraseTooShort: (got, min) =>
    `Je hebt ${letters(got)} getypt, maar voor een ronde moeten het er minstens ${min} zijn.`,
  phraseMixed: 'Gebruik één alfabet, zodat de spelers weten welke letters ze kunnen proberen.',
  hintSpoils: 'Die hint verklapt je woord. Bedenk een andere.',
};
