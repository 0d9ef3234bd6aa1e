import type { Translation } from '../en/messages.ts';
import { count, list, plural } from './grammar.ts';

export const coach: Translation['coach'] = {
  command: 'Analise qualquer partida de Wordle, mesmo uma jogada em outro lugar',
  button: 'Analisar',
  title: 'Análise da sua partida',
  summary: (skill, luck) => `Técnica ${skill} · Sorte ${luck}`,
  labels: { left: 'Restam', skill: 'Técnica', luck: 'Sorte' },
  legend:
    'Técnica é a qualidade do palpite; sorte, o quanto as cores ajudaram. As duas vão de 0 a 99.',
  verdicts: {
    onlyWord: () => 'Não restava outra palavra conhecida.',
    lastChance: () =>
      'Na última tentativa só vence uma palavra que encaixe, e não havia outra melhor.',
    best: () => 'Não havia palpite melhor.',
    bestProbe: () => 'Não tinha como vencer, mas não havia escolha melhor.',
    luckyWin: (best) => `Uma aposta que deu certo; eu teria tentado ${best}.`,
    couldNotWin: (best) =>
      `Na última tentativa só vence uma palavra que encaixe nas pistas, como ${best}.`,
    wasted: (best) => `Não tinha como vencer e não eliminou nada. A jogada era ${best}.`,
    fairTry: (best) =>
      `Boa tentativa: encaixava em todas as pistas, mas ${best} era mais provável.`,
    longShot: (best) => `Encaixava nas pistas, mas ${best} era bem mais provável.`,
    good: (best) => `Bom palpite; ${best} era um pouco melhor.`,
    noChance: (best) => `Não tinha como vencer, e ${best} tinha.`,
    luckyMarks: (best) => `Desta vez deu certo, mas ${best} costuma eliminar mais.`,
    toldLess: (best) => `${best} teria revelado mais.`,
    slower: (best) => `A partir daqui, ${best} costuma vencer antes.`,
  },
  solved: 'Acertou!',
  wordsLeft: (left) => `${plural(left.length, 'Restou', 'Restaram')} ${list(left)}.`,
  manyLeft: (amount) => `Restaram ${amount} palavras.`,
  stepAlt: (guess, left, skill, luck) =>
    `${guess}: ${count(left, 'restante', 'restantes')}, técnica ${skill}, sorte ${luck}.`,
  nothingToAnalyse: 'Não há palpites para analisar.',
  formTitle: 'Analisar uma partida',
  answerLabel: 'A resposta',
  guessesLabel: 'Seus palpites, em ordem',
  guessesHint: 'Separados por espaços, ou um por linha. Inclua o palpite vencedor.',
  languageLabel: 'Idioma da palavra',
  modeLabel: 'Modo',
  modes: { normal: 'Normal', hard: 'Modo difícil' },
  answerLength: (fewest, most) =>
    `A resposta deve ser uma só palavra de ${fewest} a ${most} letras.`,
  unknownAnswer: (language) =>
    `A resposta não está na minha lista de palavras (${language}). Confira a grafia e o idioma.`,
  tooManyGuesses: (most) => `Uma partida tem no máximo ${most} palpites.`,
  afterWin: (place) => `O palpite ${place} é a resposta, então não pode haver outro depois.`,
  badGuess: (place, reason) => `Palpite ${place}: ${reason}`,
};
