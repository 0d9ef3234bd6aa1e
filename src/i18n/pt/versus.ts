import type { Translation } from '../en/messages.ts';
import { count } from './grammar.ts';

export const versus: Translation['versus'] = {
  command: 'Compare seus resultados diários com os de outra pessoa',
  playerOption: 'Com quem comparar',
  gameOption: 'Qual jogo diário (padrão: todos os que vocês têm em comum)',
  title: 'Duelo',
  shared: (puzzles) => `${count(puzzles, 'edição', 'edições')} em comum`,
  wins: (wins) => count(wins, 'vitória', 'vitórias'),
  draws: (draws) => count(draws, 'empate', 'empates'),
  average: (unit) => `Média de ${unit}`,
  pointsAverage: 'Pontos por partida',
  yourself: 'Isso daria empate todo dia. Escolha outra pessoa.',
  none: (name) => `Você e ${name} ainda não têm nenhuma edição em comum neste servidor.`,
  noneInGame: (name, game) =>
    `Você e ${name} ainda não têm nenhuma edição de ${game} em comum neste servidor.`,
};
