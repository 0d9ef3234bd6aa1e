import type { Translation } from '../en/messages.ts';
import { count, results } from './grammar.ts';

export const teach: Translation['teach'] = {
  menu: 'Registrar este jogo',
  thisPaste: 'Neste resultado eu li:',
  others: (pastes) => `Achei ${count(pastes, 'resultado parecido', 'resultados parecidos')}:`,
  notRead: 'não lido',
  lowerWins: 'Vence a menor pontuação.',
  higherWins: 'Vence a maior pontuação.',
  puzzleBy: {
    number: 'As edições vão por número.',
    date: 'As edições vão por data.',
    posting: 'Um resultado conta para o dia em que é postado.',
  },
  newForm: (game) => `Ao salvar, este formato de resultado é adicionado a **${game}**.`,
  check: 'Pontuação errada? Escolha a certa abaixo.',
  places: {
    count: (emoji) => `a quantidade de ${emoji}`,
    place: (emoji) => `a posição de ${emoji}`,
    rows: (emoji) => `as linhas, até uma cheia de ${emoji}`,
    'mixed-rows': 'as linhas de cores misturadas',
    sum: 'a soma dos números da grade',
  },
  saveButton: 'Salvar',
  otherGameButton: 'Outro jogo',
  lowerButton: 'Fazer a menor vencer',
  higherButton: 'Fazer a maior vencer',
  nameHint: 'Com o nome de um jogo já registrado aqui, este resultado é adicionado a esse jogo.',
  saved: (game) => `✅ Este servidor agora registra **${game}**.`,
  mended: (game) => `✅ Agora também leio este formato de **${game}**.`,
  counting: 'Estou contando os resultados anteriores dele.',
  noHistory:
    'Não consigo ler as mensagens anteriores. Preciso da permissão Ver histórico de mensagens e do intent Message Content.',
  points:
    'Os pontos seguem a colocação do dia: até 6 com quatro pessoas, e 1 para quem joga sem rivais.',
  findButton: 'Buscar mais',
  untracked:
    'Colados aqui, mas sem registro. Quem gerencia o servidor pode tocar em um para registrá-lo:',
  pastesOf: (game, pastes) => `${game}: ${results(pastes)}`,
  noneFound: (messages) =>
    `Olhei ${count(messages, 'mensagem recente', 'mensagens recentes')} e não achei jogos sem registro. Se deixei algum passar, use **Apps > Registrar este jogo** em um resultado dele.`,
  tracked: (game) =>
    `Já leio isso como **${game}**. Se não tiver ✅, \`/wordle share\` explica o motivo a quem jogou.`,
  off: (game) => `**${game}** está desativado aqui. Ative em \`/games\`.`,
  onlyIn: (channel) => `Os resultados só contam em ${channel}. Use isto em um resultado colado lá.`,
  trackingOff: 'O registro está desativado neste servidor. Ative primeiro com `/setup`.',
  fromBot: 'Essa mensagem é de um bot. Use isto em um resultado colado por uma pessoa.',
  pasteGone: 'Não consigo mais ler esse resultado. Use **Apps > Registrar este jogo** em outro.',
  draftGone: 'Esta prévia já foi fechada. Use **Apps > Registrar este jogo** de novo.',
  refusals: {
    'no-name':
      'Não vejo o nome de nenhum jogo aí. Use isto em um resultado do jeito que o jogo compartilha, não em uma citação, uma imagem ou só um link.',
    'no-score':
      'Não vejo uma pontuação que eu consiga ler com segurança. Tente com uma partida vencida, sem conversa em volta.',
    'not-current':
      'Essa edição não era a atual quando foi colada. Tente um resultado mais recente.',
    'not-daily': 'Essa é uma partida de arquivo ou de treino. Tente um resultado da edição do dia.',
    clash:
      'Não consigo distinguir esse resultado dos de um jogo já registrado aqui, então erraria as pontuações.',
  },
};
