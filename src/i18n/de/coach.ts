import type { Translation } from '../en/messages.ts';
import { list } from './grammar.ts';

export const coach: Translation['coach'] = {
  command: 'Lass ein Wordle-Spiel analysieren, auch eins von anderswo',
  button: 'Analyse',
  title: 'Dein Spiel in der Analyse',
  summary: (skill, luck) => `Können ${skill} · Glück ${luck}`,
  labels: { left: 'Übrig', skill: 'Können', luck: 'Glück' },
  legend:
    'Können zeigt, wie gut ein Versuch war, Glück, wie günstig die Farben fielen. Beides geht von 0 bis 99.',
  verdicts: {
    onlyWord: () => 'Es war kein anderes geläufiges Wort übrig.',
    lastChance: () =>
      'Im letzten Zug gewinnt nur ein passendes Wort, und ein besseres gab es nicht.',
    best: () => 'Besser ging es nicht.',
    bestProbe: () => 'Gewinnen konnte es nicht, aber eine bessere Wahl gab es nicht.',
    luckyWin: (best) => `Das Wagnis hat sich gelohnt; ich hätte ${best} probiert.`,
    couldNotWin: (best) =>
      `Im letzten Zug gewinnt nur ein Wort, das zu den Hinweisen passt, etwa ${best}.`,
    wasted: (best) =>
      `Es konnte nicht gewinnen und schloss nichts aus. ${best} wäre der richtige Zug gewesen.`,
    fairTry: (best) =>
      `Guter Versuch, der zu allen Hinweisen passte, doch ${best} war wahrscheinlicher.`,
    longShot: (best) => `Es passte zu den Hinweisen, aber ${best} war viel wahrscheinlicher.`,
    good: (best) => `Ein guter Versuch; ${best} war etwas besser.`,
    noChance: (best) => `Es konnte nicht gewinnen, ${best} schon.`,
    luckyMarks: (best) => `Diesmal ging es gut, aber ${best} schließt meist mehr aus.`,
    toldLess: (best) => `${best} hätte dir mehr verraten.`,
    slower: (best) => `Mit ${best} gewinnst du von hier aus meist schneller.`,
  },
  solved: 'Gelöst!',
  wordsLeft: (left) => `Noch möglich: ${list(left)}.`,
  manyLeft: (amount) => `Es blieben ${amount} Wörter.`,
  stepAlt: (guess, left, skill, luck) => `${guess}: ${left} übrig, Können ${skill}, Glück ${luck}.`,
  nothingToAnalyse: 'Es gibt keine Versuche zum Analysieren.',
  formTitle: 'Spiel analysieren',
  answerLabel: 'Die Lösung',
  guessesLabel: 'Deine Versuche, der Reihe nach',
  guessesHint: 'Mit Leerzeichen dazwischen oder einer pro Zeile. Auch der Treffer gehört dazu.',
  languageLabel: 'Sprache des Worts',
  modeLabel: 'Modus',
  modes: { normal: 'Normal', hard: 'Schwerer Modus' },
  answerLength: (fewest, most) =>
    `Die Lösung muss ein Wort mit ${fewest} bis ${most} Buchstaben sein.`,
  unknownAnswer: (language) =>
    `Die Lösung steht nicht in meiner Wortliste (${language}). Prüf die Schreibweise und die Sprache.`,
  tooManyGuesses: (most) => `Ein Spiel hat höchstens ${most} Versuche.`,
  afterWin: (place) => `Versuch ${place} ist die Lösung, danach kann keiner mehr kommen.`,
  badGuess: (place, reason) => `Versuch ${place}: ${reason}`,
};
