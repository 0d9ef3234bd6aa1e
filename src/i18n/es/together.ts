import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const together: Translation['together'] = {
  command: 'Comparte un tablero y seis intentos con el canal',
  title: (language) => `Wordle en grupo · ${language}`,
  howTo: 'Pulsa Adivinar, usa /wordle guess o responde a este tablero.',
  howToWithoutChat: 'Pulsa Adivinar o usa /wordle guess.',
  won: (name) => `¡${name} la adivinó!`,
  played: (word) => `**${word}** ya está en el tablero compartido del canal.`,
  refused: (reason) => `Wordle en grupo: ${reason}`,
  takenAsRemark:
    'Eso parecía un comentario, así que no gastó ninguna fila. Para jugarlo, pulsa Adivinar.',
  boardChanged:
    'Alguien se adelantó y el tablero cambió. Tu intento no se usó, así que míralo otra vez.',
  notTwice: (seconds) =>
    `La última fila fue tuya, así que esta es para otra persona. Tu intento no se usó. Si nadie juega en ${count(seconds, 'segundo', 'segundos')}, te toca.`,
};
