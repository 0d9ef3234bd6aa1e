import type { Messages } from '../en/index.ts';
import { count, letters } from './grammar.ts';

export const wordle: Messages['wordle'] = {
  practiceTitle: (language) => `Oefenen · ${language}`,
  challengeTitle: (language) => `Uitdaging · ${language}`,
  guessesLeft: (left) => `Nog ${count(left, 'poging', 'pogingen')}.`,
  hardMode: 'De moeilijke modus staat aan.',
  won: (guesses) => `Geraden in ${count(guesses, 'poging', 'pogingen')}!`,
  lost: 'De pogingen zijn op.',
  answer: (word) => `Het woord was **${word}**.`,
  streak: (days) => `Reeks: ${count(days, 'dag', 'dagen')}.`,
  nextGame: (when) => `Het volgende spel begint ${when}.`,
  nextGameReady: 'Het spel van vandaag staat klaar.',
  guessButton: 'Raden',
  hardOnButton: 'Speel moeilijk',
  hardOffButton: 'Speel normaal',
  yesterdayButton: 'Spel van gisteren',
  shareButton: 'Delen',
  playButton: 'Spelen',
  againButton: 'Nog een keer',
  formTitle: 'Je poging',
  formLabel: (length) => `Een woord van ${length} letters`,
  hardTooLate: 'De moeilijke modus kun je alleen vóór je eerste poging aanzetten.',
  notFinished: 'Maak eerst het spel af.',
  gameOver: 'Dit spel is afgelopen.',
  length: (got, wanted) => `Je hebt ${letters(got)} getypt, maar het woord heeft er ${wanted}.`,
  notLetters: 'Je mag alleen letters gebruiken.',
  notInList: 'Dat staat niet in de woordenlijst.',
  alreadyTried: 'Dat woord is al geprobeerd.',
  mustKeep: (place, letter) => `De ${place}e letter moet een ${letter} zijn.`,
  mustContain: (copies, letter) =>
    `Er moet ${copies === 1 ? 'een' : `${copies} keer een`} ${letter} in je woord zitten.`,
};

export const together: Messages['together'] = {
  title: (language) => `Samen Wordle · ${language}`,
  howTo: 'Druk op Raden, gebruik /wordle guess of beantwoord dit bericht.',
  howToWithoutChat: 'Druk op Raden of gebruik /wordle guess.',
  won: (name) => `${name} heeft het gevonden!`,
  played: (word) => `**${word}** staat op het bord.`,
  boardChanged:
    'Iemand was je voor en het bord is veranderd. Je poging telt niet, dus kijk nog eens goed.',
};

export const challenge: Messages['challenge'] = {
  formTitle: 'Daag de anderen uit',
  wordLabel: (min, max) => `Een woord van ${min} tot ${max} letters`,
  wordHint: 'De anderen zien het pas als ze klaar zijn of als de uitdaging sluit',
  badLength: (got, min, max) =>
    `Je hebt ${letters(got)} getypt, maar voor een uitdaging moeten het er ${min} tot ${max} zijn.`,
  badLetters: 'Gebruik alleen letters: allemaal van A tot Z, of allemaal Griekse.',
  title: (name) => `${name} daagt jullie uit`,
  invitation: (length, language) => `Raad het woord: ${length} letters, ${language}.`,
  unlisted: 'Het staat niet in de woordenlijst, dus misschien is het een naam of spreektaal.',
  closes: (when) => `Sluit ${when}.`,
  closed: 'Deze uitdaging is gesloten.',
  scores: 'Stand',
  noTakers: 'Niemand heeft gespeeld.',
  playing: 'nog bezig',
  unfinished: 'niet afgemaakt',
  set: 'Je uitdaging staat in het kanaal en sluit over een dag.',
  ownWord: 'Jij hebt dit woord gekozen, dus je kunt niet meespelen.',
  closeButton: 'Sluiten',
};

export const coach: Messages['coach'] = {
  button: 'Analyseren',
  title: 'Je spel onder de loep',
  summary: (skill, luck) => `Inzicht ${skill} · Geluk ${luck}`,
  labels: { left: 'Woorden over', solver: 'Computer', skill: 'Inzicht', luck: 'Geluk' },
  legend:
    'Inzicht: hoe goed je poging woorden uitsloot, vergeleken met die van de computer. Geluk: hoe gunstig de kleuren uitvielen. Allebei van 0 tot 99.',
  step: ({ guess, before, after, best, skill, luck }) =>
    `${guess}: mogelijke woorden van ${before} naar ${after}, computer ${best}, inzicht ${skill}, geluk ${luck}.`,
  nothingToAnalyse: 'Er zijn geen pogingen om te analyseren.',
};
