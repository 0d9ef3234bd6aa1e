import type { Translation } from '../en/messages.ts';
import { letters } from './grammar.ts';

export const challenge: Translation['challenge'] = {
  command: 'Escolha uma palavra para o pessoal descobrir em até um dia',
  formTitle: 'Lançar um desafio',
  wordLabel: (min, max) => `Uma palavra de ${min} a ${max} letras`,
  wordHint: 'Cada pessoa vê a palavra ao terminar sua partida, e todo mundo quando o desafio acaba',
  badLength: (got, min, max) =>
    `Isso tem ${letters(got)}, e um desafio precisa de ${min} a ${max}.`,
  badLetters: 'Use só letras, todas latinas ou todas gregas.',
  title: (name) => `${name} lançou um desafio`,
  invitation: (length, language) => `Descubra a palavra: ${letters(length)}, ${language}.`,
  unlisted: 'Ela não está na lista de palavras, então pode ser um nome ou uma gíria.',
  closes: (when) => `Termina ${when}.`,
  closed: 'Este desafio foi encerrado.',
  noTakers: 'Ninguém jogou.',
  set: 'Seu desafio está no canal. Ele termina em um dia.',
  ownWord: 'Você escolheu esta palavra, então não pode jogar.',
  closedTitle: (name) => `O desafio de ${name} foi encerrado`,
  tooMany: (most) =>
    `Este canal já tem ${most} desafios abertos, que é o máximo. Encerre um ou espere algum terminar.`,
  noSecondAttempt:
    'Você lançou ou jogou este desafio antes de apagar seus dados, então não pode jogar agora.',
  anotherButton: 'Lançar um desafio',
  closeButton: 'Encerrar',
  pictureTitle: 'Desafio',
  hintLabel: 'Uma dica para todo mundo',
  hintTells: 'A dica contém a própria palavra, e todo mundo veria.',
};
