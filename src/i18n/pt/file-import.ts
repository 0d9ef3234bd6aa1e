import type { Translation } from '../en/messages.ts';
import { count, results } from './grammar.ts';

export const fileImport: Translation['fileImport'] = {
  command: 'Adicione resultados da planilha do seu grupo ou de uma exportação',
  fileOption: 'Um arquivo CSV ou do Excel. Você vê o conteúdo antes de qualquer coisa ser salva',
  gameOption: 'O jogo da planilha. De uma exportação, só entra este jogo',
  undoCommand: 'Remova os resultados de um arquivo importado',

  howTo:
    'Envie `/results import` com um arquivo em `file`: um de `/results export`, ou um CSV ou Excel como este.\n```\nData        Ana   Beto\n2026-01-30  4     X\n2026-01-31  3/6   5\n```\nO número da edição serve no lugar da data. Você vê o que eu li antes de qualquer coisa ser salva.',
  tooLarge: (most, megabytes) =>
    `O arquivo é grande demais. Aceito até ${results(most)} e ${megabytes} MB descompactados por vez. Divida o arquivo, por ano, por exemplo.`,
  gameOff: (game) => `${game} está desativado aqui. Ative primeiro com \`/games\`.`,
  noTable:
    'Não achei nenhuma tabela neste arquivo. Ele precisa de uma coluna de datas ou números de edição, e de uma coluna por pessoa, com o nome no topo.',
  noResults: 'Não achei resultados neste arquivo. Confira se ele é do jogo que você escolheu.',

  choose: 'Escolha',
  whichGame:
    'De qual jogo é esta planilha?\n-# Se ele não estiver na lista, envie o arquivo de novo com a opção `game`.',
  whichSheet: 'Este arquivo tem várias tabelas. Qual é a deste jogo?',
  allSheets: 'Todas as planilhas',
  sheet: (name) => `Planilha: ${name}`,
  whichDate: (cell) => `Estas datas podem ser lidas de mais de um jeito. Que dia é ${cell}?`,
  whichYear: (cell) => `Estas datas não têm ano. De que ano é ${cell}?`,

  preview: '**Está certo?** Nada foi salvo ainda.',
  ofGame: (game, amount, days) => `**${game}**: ${results(amount)}, ${days}`,
  otherGames: (games) => `mais ${count(games, 'jogo', 'jogos')}`,
  unknown: 'quem?',
  leftOut: 'fica de fora',
  optedOut: (member) => `fica de fora: ${member} desativou o registro`,
  erased: (member) => `fica de fora: ${member} apagou seus dados`,
  broughtBack: (member) => `${member}, que tinha apagado seus dados`,
  page: (first, last, all) => `Nomes ${first} a ${last} de ${all}`,
  unmatched: (names) => `Sem um membro, ${count(names, 'nome fica', 'nomes ficam')} de fora.`,
  erasedNote:
    'Só escolha alguém que apagou seus dados se a pessoa quiser estes resultados de volta.',
  unreadable: (cells) => `Não consigo ler ${count(cells, 'célula', 'células')}:`,
  causes: {
    date: 'não é uma data',
    'no-puzzle': 'não houve edição nesse dia',
    score: 'não é uma pontuação deste jogo',
    game: 'este servidor não registra esse jogo',
    player: 'falta quem jogou',
    conflict: 'difere de uma linha anterior, que foi mantida',
  },
  skipped: 'Ignorados por serem totais, notas ou outros jogos:',
  names: 'Nomes, com seus resultados e seu membro:',
  whoIs: (name) => `Quem é ${name}?`,
  pickMember: 'Escolha o membro',
  notAPlayer: 'Escolha uma pessoa que seja membro deste servidor.',
  importButton: 'Importar',
  leaveOutButton: 'Deixar de fora',
  moreButton: 'Mais nomes',
  detailsButton: 'Detalhes',
  details: 'O arquivo lista os nomes e as células que não aproveitei.',
  detailsAlt: 'Os nomes e as células que não foram aproveitadas',
  previewGone: 'Esta prévia expirou. Envie o arquivo de novo com `/results import`.',

  busy: 'Outra importação está sendo feita ou desfeita aqui. Tente de novo quando ela terminar.',
  nothingNew: 'Nada mudou: este arquivo não acrescenta nenhum resultado aos já importados.',
  started: (amount) => `Importando ${results(amount)}. Uma mensagem aqui mostra o progresso.`,
  settling: (amount, percent) => `Importando ${results(amount)}: ${percent}%`,
  done: (amount) => `Importei ${results(amount)} de um arquivo.`,
  outranked: (amount) =>
    `Em ${results(amount)}, vale o que a pessoa postou ou a moderação decidiu.`,
  abandoned: 'Uma importação foi interrompida e nada dela foi salvo. Envie o arquivo de novo.',

  undoButton: 'Desfazer',
  importOf: (amount, moment) => `${results(amount)}, importação de ${moment}`,
  confirmUndo: (what) =>
    `Desfazer esta importação?\n**${what}**\n-# O que cada pessoa postou continua valendo.`,
  confirmUndoButton: 'Sim, desfazer',
  nothingToUndo: 'Não há importação para desfazer.',
  undoStarted: (amount) => `Tirando ${results(amount)} das tabelas.`,
  undoing: (amount, percent) => `Desfazendo a importação de ${results(amount)}: ${percent}%`,
  undone: (amount) => `A importação de ${results(amount)} foi desfeita.`,
};
