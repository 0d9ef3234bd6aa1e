import type { Translation } from '../en/messages.ts';
import { count, list, plural, words } from './grammar.ts';

export const race: Translation['race'] = {
  command: 'Dispute as mesmas palavras com o canal todo, cada pessoa em um tabuleiro privado',
  roundsOption: (usual) => `Quantas palavras (padrão: ${usual})`,
  secondsOption: (usual) => `Segundos por palavra (padrão: ${usual})`,

  title: 'Corrida Wordle',
  opened: 'Você está dentro. Toque em Começar quando o pessoal tiver entrado.',
  terms: (amount, time) => `${words(amount)}, ${time} cada`,
  howTo:
    'A palavra é a mesma para todo mundo. Vence quem usar menos tentativas e, depois, menos tempo.',
  startsWhen: (name, when) =>
    `${name} dá a largada, ou a corrida começa ${when} com duas pessoas ou mais.`,
  firstWord: (when) => `Prepare-se! A primeira palavra vem ${when}.`,
  nobodyJoined: 'Ninguém entrou, então a corrida não começou.',
  lobbyClosed: 'Essa corrida já começou ou foi cancelada.',
  notYoursToStart: 'Só quem abriu a corrida ou a moderação pode dar a largada.',

  joined: (word) => `Você entra na corrida a partir da palavra ${word}. Ela vai aparecer abaixo.`,
  alreadyIn: 'Você já está nesta corrida. Toque em Chutar no tabuleiro ou use `/wordle guess`.',
  tooLate:
    'Esta é a última palavra, então não dá mais para entrar. Toque em Revanche quando acabar.',
  notYet: 'Sua próxima palavra da corrida ainda não chegou, então esse palpite não foi usado.',
  over: 'Essa corrida já acabou.',

  wordTitle: (word, all) => `Palavra ${word} de ${all}`,
  solvedBy: (solved, players) => `Resolvida por ${solved} de ${players}`,
  endsWhen: (when) => `O tempo acaba ${when}.`,
  waitForOthers: (when) => `O placar sai quando todo mundo terminar, ou ${when}.`,
  othersStillPlay: 'O pessoal ainda está nesta palavra. A próxima vai aparecer abaixo.',
  wordOver: 'Essa palavra da corrida já acabou.',

  best: (name, score) => `Melhor: ${name}, ${score}`,
  unsolved: 'Ninguém acertou.',
  nextWord: (when) => `Próxima palavra ${when}.`,
  stopped: 'A corrida foi encerrada.',
  stoppedBy: (name) => `${name} encerrou a corrida.`,
  abandoned: 'Ninguém tentou esta palavra, então a corrida acabou.',
  won: (names) => `${list(names)} ${plural(names.length, 'venceu', 'venceram')} a corrida!`,
  noWinner: 'Ninguém pontuou.',
  summary: (amount, players) => `${words(amount)}, ${people(players)}`,

  yourPlace: (place, players, total) =>
    `Você está em **${place}º lugar** de ${players}, com ${total}.`,
  noPoints: 'Você não tem pontos nesta corrida.',
  gained: (amount, place) => `+${amount} (${place}º)`,
  analyseNote: 'Toque em uma palavra para ver a análise dos seus palpites.',

  joinButton: 'Entrar',
  startButton: 'Começar',
  stopButton: 'Parar',
  nextWordButton: 'Próxima',
  myScoreButton: 'Meus pontos',
  rematchButton: 'Revanche',
  againButton: 'Nova corrida',
  reviewButton: 'Rever',

  alt: {
    timeLeft: (time) => `Tempo restante: ${time}`,
    playing: (name, guesses) => `${name}, ${count(guesses, 'palpite', 'palpites')} até agora`,
  },
};

function people(amount: number): string {
  return count(amount, 'pessoa', 'pessoas');
}
