import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const together: Translation['together'] = {
  command: 'Divida um tabuleiro e seis tentativas com o canal',
  title: (language) => `Wordle em grupo · ${language}`,
  howTo: 'Toque em Chutar, use /wordle guess ou responda a este tabuleiro.',
  howToWithoutChat: 'Toque em Chutar ou use /wordle guess.',
  won: (name) => `${name} acertou!`,
  played: (word) => `**${word}** está no tabuleiro compartilhado do canal.`,
  refused: (reason) => `Wordle em grupo: ${reason}`,
  takenAsRemark:
    'Isso pareceu um comentário, então não gastou nenhuma linha. Para jogar a palavra, toque em Chutar.',
  boardChanged:
    'Alguém chegou antes e o tabuleiro mudou. Seu palpite não foi usado, então dê outra olhada.',
  notTwice: (seconds) =>
    `A última linha foi sua, então esta é de outra pessoa. Seu palpite não foi usado. Se ninguém jogar em ${count(seconds, 'segundo', 'segundos')}, a vez é sua.`,
};
