import type { Translation } from '../en/messages.ts';
import { count, results } from './grammar.ts';

export const moderation: Translation['moderation'] = {
  voidCommand: 'Anule um resultado de alguém nas tabelas deste servidor',
  excludeCommand: 'Deixe alguém fora das tabelas deste servidor',
  restoreCommand: 'Desfaça a exclusão e as anulações de alguém',
  exportCommand: 'Baixe os resultados deste servidor em um arquivo CSV',
  playerOption: 'A pessoa',
  gameOption: 'O jogo',
  dayOption: 'A data da edição como AAAA-MM-DD, ou o número dela (padrão: a de hoje)',
  yearOption: 'Só este ano (padrão: tudo)',
  today: 'hoje',
  yesterday: 'ontem',
  unknownGame: (typed) =>
    `Não sei que jogo é “${typed}”. Escolha um na lista que aparece enquanto você digita.`,
  badDay: 'Não entendi esse dia. Informe uma data como `2026-10-31` ou o número da edição.',
  nothingToVoid: (name, puzzle) => `${name} não tem resultado de ${puzzle} que conte aqui.`,
  latestIs: (puzzle, date) => `O mais recente é de ${puzzle}: use \`day:${date}\`.`,
  voided: (name, puzzle, score) =>
    `Resultado de ${name} anulado: ${puzzle}, ${score}. Colar de novo não muda nada. \`/results restore\` desfaz isso.`,
  excluded: (name) =>
    `${name} está fora das tabelas deste servidor, com os resultados passados e futuros. \`/results restore\` desfaz isso.`,
  readmitted: (name) => `${name} voltou às tabelas deste servidor.`,
  unvoided: (name, amount) =>
    `Restaurei ${count(amount, 'resultado anulado', 'resultados anulados')} de ${name}.`,
  nothingToRestore: (name) => `${name} não está fora das tabelas nem tem resultados anulados.`,
  exported: (amount) => `Este arquivo contém ${results(amount)}.`,
  exportAlt: 'Os resultados deste servidor em CSV',
  exportTooLarge: (amount) =>
    `Um arquivo com ${results(amount)} é grande demais para o Discord. Exporte um ano por vez com \`year\`.`,
};
