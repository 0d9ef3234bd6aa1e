import type { Translation } from '../en/messages.ts';

export const rounds: Translation['rounds'] = {
  started: 'A rodada começou. Bom jogo!',
  alreadyRunning: 'Já tem uma rodada em andamento aqui. Participe pelo tabuleiro dela.',
  over: 'Essa rodada já acabou.',
  notYoursToStop: 'Só quem começou a rodada ou a moderação pode encerrá-la.',
  stopped: 'A rodada foi encerrada.',
  stoppedBy: (name) => `${name} encerrou a rodada.`,
  expired: 'Ninguém chutou por um tempo, então a rodada acabou.',
  expires: (when) => `Termina ${when} se ninguém chutar.`,
  confirmStop: 'Encerrar a partida para todo mundo e mostrar a palavra?',
  confirmStopButton: 'Encerrar partida',
  stopButton: 'Desistir',
  nextButton: 'Nova rodada',
  listOption: 'Jogue com as palavras avulsas de uma lista deste servidor',
  noSingleWord: (name, min, max) =>
    `A lista ${name} não tem palavras avulsas de ${min} a ${max} letras para jogar. O Wordle só aceita as letras do idioma da lista.`,
  noWordOfLength: (name, length) =>
    `A lista ${name} não tem palavras avulsas de ${length} letras. Omita \`length\` para jogar qualquer uma.`,
  lengthNeedsList: (min, max) =>
    `Minhas palavras têm de ${min} a ${max} letras. Para outro tamanho, escolha uma lista em \`list\`.`,
  cannotPost:
    'O Discord está recusando minhas mensagens aqui, então não comecei nada. Tente de novo em alguns minutos.',
};
