import type { Translation } from '../en/messages.ts';
import { list } from './grammar.ts';

export const coach: Translation['coach'] = {
  command: 'Laat een potje Wordle analyseren, ook als je het ergens anders speelde',
  button: 'Analyseren',
  title: 'Je spel onder de loep',
  summary: (skill, luck) => `Inzicht ${skill} · Geluk ${luck}`,
  labels: { left: 'Over', skill: 'Inzicht', luck: 'Geluk' },
  legend:
    'Inzicht is hoe goed je poging was, geluk hoe gunstig de kleuren vielen. Beide van 0 tot 99.',
  verdicts: {
    onlyWord: (_best) => 'Er was geen ander bekend woord over.',
    lastChance: (_best) =>
      'In de laatste beurt kan alleen een passend woord winnen, en een beter was er niet.',
    best: (_best) => 'Beter kon niet.',
    bestProbe: (_best) => 'Het kon niet winnen, maar een betere keus was er niet.',
    luckyWin: (best) => `Goed gegokt; ik had ${best} geprobeerd.`,
    couldNotWin: (best) =>
      `In de laatste beurt kan alleen een passend woord winnen, zoals ${best}.`,
    wasted: (best) => `Het kon niet winnen en sloot niets uit. ${best} was de beste zet.`,
    fairTry: (best) => `Een goede gok die overal bij paste, al lag ${best} meer voor de hand.`,
    longShot: (best) => `Het paste, maar ${best} lag veel meer voor de hand.`,
    good: (best) => `Een goede poging; ${best} was iets beter.`,
    noChance: (best) => `Het kon niet winnen, en ${best} wel.`,
    luckyMarks: (best) => `Het pakte goed uit, maar ${best} sluit meestal meer uit.`,
    slower: (best) => `Met ${best} win je vanaf hier meestal sneller.`,
    toldLess: (best) => `Van ${best} was je wijzer geworden.`,
  },
  solved: 'Geraden!',
  wordsLeft: (words) => `Nog over: ${list(words)}.`,
  manyLeft: (amount) => `Nog ${amount} woorden over.`,
  stepAlt: (guess, left, skill, luck) => `${guess}: ${left} over, inzicht ${skill}, geluk ${luck}.`,
  nothingToAnalyse: 'Er zijn geen pogingen om te analyseren.',
  formTitle: 'Een spel analyseren',
  answerLabel: 'Het antwoord',
  guessesLabel: 'Je pogingen, op volgorde',
  guessesHint: 'Met spaties ertussen, of één per regel. Vergeet de winnende poging niet.',
  languageLabel: 'Taal van het woord',
  modeLabel: 'Modus',
  modes: { normal: 'Gewoon', hard: 'Moeilijke modus' },
  answerLength: (fewest, most) =>
    `Het antwoord moet één woord van ${fewest} tot ${most} letters zijn.`,
  unknownAnswer: (language) =>
    `Het antwoord staat niet in mijn woordenlijst (${language}). Controleer de spelling en de taal.`,
  tooManyGuesses: (most) => `Een spel heeft hoogstens ${most} pogingen.`,
  afterWin: (place) => `Poging ${place} is het antwoord, dus daarna kan er geen meer komen.`,
  badGuess: (place, reason) => `Poging ${place}: ${reason}`,
};
