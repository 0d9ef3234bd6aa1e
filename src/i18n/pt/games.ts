import type { Translation } from '../en/messages.ts';
import { count, results } from './grammar.ts';

export const games: Translation['games'] = {
  command: 'Veja quais jogos diários este servidor joga e quais você já jogou hoje',
  button: 'Jogos',
  title: 'Os jogos deste servidor',
  legend: '✅ jogado hoje · ⬜ ainda não',
  off: 'desativado',
  paste: 'Cole um resultado no chat para ele contar.',
  teachMore:
    'Falta algum? Use **Buscar mais**, ou **Apps > Registrar este jogo** em um resultado colado.',
  manage: 'Renomear, desativar ou esquecer…',
  taught: 'Ensinado neste servidor',
  builtIn: 'Integrado',
  byPlacing: 'Pontos por colocação',
  addedForms: (forms) =>
    `${count(forms, 'formato de resultado adicionado', 'formatos de resultado adicionados')} aqui.`,
  isOn: 'Novos resultados contam.',
  isOff: 'Desativado: novos resultados não contam, e os anteriores ficam.',
  renameButton: 'Renomear',
  onButton: 'Ativar',
  offButton: 'Desativar',
  dropFormsButton: 'Remover formatos',
  forgetButton: 'Esquecer',
  keepButton: 'Manter',
  backButton: 'Voltar',
  formTitle: 'Renomear este jogo',
  nameLabel: 'Nome',
  forget: (game, amount) =>
    `Esquecer **${game}**? Isso apaga ${results(amount)} deste servidor e não pode ser desfeito.`,
  staysOff: 'É um jogo integrado, então continua na lista, desativado.',
  forgotten: (game) => `Esqueci **${game}** e estou apagando os resultados dele.`,
  gone: 'Este servidor não tem mais esse jogo.',
  badName: "Um nome começa com letra ou número, e também pode ter espaços e `' & ! ? . , + ( ) -`.",
  nameTaken: 'Outro jogo daqui já tem esse nome. Escolha outro.',
  tooManyGames: (most) =>
    `Um servidor pode me ensinar ${most} jogos. Esqueça um em \`/games\` primeiro.`,
  tooManyForms: (most) =>
    `Um jogo pode ter ${most} formatos adicionados. Remova-os em \`/games\` primeiro.`,
};
