import type { Translation } from '../en/messages.ts';
import { count, points, words } from './grammar.ts';

export const leaderboard: Translation['leaderboard'] = {
  command: 'A classificação do servidor em jogos diários, corridas ou desafios',
  hangmanCommand: 'A classificação do servidor na forca',
  gameOption: 'Qual jogo, ou todos os diários (padrão: o mais jogado)',
  periodOption: 'Qual período (padrão: esta semana)',
  sortOption: 'Como ordenar (padrão: o critério do servidor)',
  periods: {
    today: 'Hoje',
    yesterday: 'Ontem',
    week: 'Esta semana',
    'last-week': 'Semana passada',
    month: 'Este mês',
    'last-month': 'Mês passado',
    year: 'Este ano',
    'last-year': 'Ano passado',
    season: 'Temporada',
    all: 'Desde sempre',
  },
  sorts: {
    fair: 'Por nível',
    points: 'Por pontos',
    average: 'Por média',
    crowns: 'Por coroas',
    streak: 'Por sequência',
  },
  sortButtons: {
    fair: 'Ver por nível',
    points: 'Ver por pontos',
    average: 'Ver por média',
    crowns: 'Ver por coroas',
    streak: 'Ver por sequência',
  },
  allGames: 'Todos os jogos',
  roundGames: { race: 'Corridas', challenge: 'Desafios' },
  headings: { rating: 'Nível', form: 'Fase', average: 'Média', points: 'Pts' },
  amounts: {
    rating: (rating) => `nível ${rating}`,
    points,
    average: (average) => `média ${average}`,
    crowns: (crowns) => count(crowns, 'coroa', 'coroas'),
    streak: (days) => `sequência ${days}`,
  },
  moved: (places) => (places > 0 ? `subiu ${places}` : `caiu ${-places}`),
  changed: 'alterado',
  notes: {
    fair: (games) => `Nível: contra o resto, 50 é o meio, mín. ${played(games)}.`,
    placing: (most) => `Até ${most} pontos pela posição do dia, 1 sem rivais.`,
    race: (most) => `Até ${most} pontos por palavra pela posição, 0 sem rivais.`,
    raceAverage: (amount) => `Coroa: palavra vencida. Média: mín. ${words(amount)}.`,
    ties: 'Desempate: mais pontos, melhor média, mais coroas, menos partidas.',
    points: (most) => `Vencer dá de 1 a ${most} pontos; o melhor do dia, coroa.`,
    average: (unit, games) => `Média: ${unit}, mín. ${played(games)}.`,
    loss: (score) => `Derrota vale ${score}.`,
    pointsAverage: (games) => `Média: pontos por partida, mín. ${played(games)}.`,
    hangman: ({ letter, miss, survivingHost, solve }) =>
      `Letra +${letter}, erro ${miss}, palavra invicta +${survivingHost}, resolver +${solve}.`,
    hangmanAverage: (rounds) =>
      `Coroa: palavra resolvida. Média: mín. ${count(rounds, 'rodada', 'rodadas')}.`,
    changed: 'Uma pontuação mudou depois de postada.',
  },
  noSeason:
    'Este servidor ainda não teve temporadas. Quem o gerencia pode abrir uma com `/season start`.',
  empty: 'Ninguém jogou neste período.',
  unplaced: (name) => `Sem partidas neste período: ${name}.`,
  players: (players) => count(players, 'pessoa', 'pessoas'),
  page: (page, pages) => `Página ${page} de ${pages}`,
  previousButton: 'Voltar',
  nextButton: 'Mais',
  standingsButton: 'Classificação',
};

function played(games: number): string {
  return count(games, 'partida', 'partidas');
}
