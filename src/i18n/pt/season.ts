import type { Translation } from '../en/messages.ts';
import { count, list, plural } from './grammar.ts';

export const season: Translation['season'] = {
  button: 'Temporada',
  start: {
    command: 'Abra uma temporada, com um pódio no final',
    nameOption: 'O nome da temporada',
    endsOption: 'O último dia, como AAAA-MM-DD',
    gameOption: 'Qual jogo conta (padrão: o mais jogado)',
    roleOption: 'Um cargo para quem vencer',
    repeatOption: 'Abrir a próxima temporada automaticamente',
    repeats: { month: 'Todo mês', quarter: 'Todo trimestre' },
    ends: {
      week: 'Fim desta semana',
      month: 'Fim deste mês',
      nextMonth: 'Fim do mês que vem',
      quarter: 'Fim deste trimestre',
      year: 'Fim deste ano',
    },
    noName: 'Uma temporada precisa de um nome com alguma letra ou número.',
    noDate: (typed, example) =>
      `Não consigo ler “${typed}” como data. Informe o último dia como AAAA-MM-DD, por exemplo \`${example}\`.`,
    past: (date) => `${date} já passou. Uma temporada não pode terminar antes de hoje.`,
    tooLong: (days) => `Uma temporada dura no máximo ${count(days, 'dia', 'dias')}.`,
    running: (name) => `**${name}** ainda está em andamento. Encerre com \`/season end\`.`,
    started: (name) => `🏁 **${name}** começou. Os resultados de hoje já contam.`,
  },
  role: {
    refused: (role, cause) => `Não posso dar ${role} a quem vencer. ${cause}`,
    causes: {
      gone: 'Esse cargo foi excluído.',
      everyone: 'Todo mundo já tem esse cargo.',
      managed: 'O Discord ou um app decide quem tem esse cargo.',
      permissions:
        'Ele dá permissões, e ninguém deveria ganhá-las em um jogo. Remova-as ou crie um cargo sem nenhuma.',
      overwrites:
        'Ele dá permissões em um canal, e ninguém deveria ganhá-las em um jogo. Remova-as ou crie um cargo sem nenhuma.',
      managerLacks: 'Para isso você precisa da permissão Gerenciar cargos.',
      aboveManager:
        'Ele não está abaixo do seu cargo mais alto, então você também não poderia dá-lo.',
      botLacks:
        'Preciso da permissão Gerenciar cargos. Ative-a no meu cargo em Configurações do servidor, Cargos.',
      aboveBot:
        'Ele não está abaixo do meu cargo mais alto. Arraste o meu para cima dele em Configurações do servidor, Cargos.',
      twoFactor:
        'Para isso este servidor exige autenticação de dois fatores, e a conta dona do bot não tem.',
    },
    prize: (role) => `Quem vencer leva ${role}.`,
  },
  show: {
    command: 'Veja a classificação da temporada, os dias que faltam e os títulos anteriores',
    daysLeft: (days) => `${plural(days, 'Falta', 'Faltam')} ${count(days, 'dia', 'dias')}`,
    lastDay: 'Último dia',
    ended: 'Encerrada',
    empty: 'Ninguém se classificou ainda',
    pastWinners: 'Títulos anteriores',
    forgotten: 'Um jogo esquecido',
    repeats: {
      month: 'Todo mês começa uma nova temporada.',
      quarter: 'Todo trimestre começa uma nova temporada.',
    },
    podiumAt: (name, when) => `O pódio de **${name}** sai ${when}.`,
  },
  end: {
    command: 'Encerre a temporada antes do prazo',
    none: 'Não há temporada em andamento.',
    confirm: (name) =>
      `Encerrar **${name}** agora? Eu posto o pódio na hora, e não começa outra temporada. Hoje passa a ser o último dia, então um resultado de hoje que chegar depois ainda corrige o pódio.\n**Descartar** apaga a temporada sem pódio nem título.`,
    nowButton: 'Encerrar agora',
    lastButton: 'Que seja a última',
    discardButton: 'Descartar',
    ended: (name, channel) => `**${name}** terminou. O pódio está em ${channel}.`,
    endedEmpty: (name) => `**${name}** terminou. Ninguém se classificou, então não há pódio.`,
    last: (name) => `**${name}** vai até o último dia, e depois não começa outra temporada.`,
    discarded: (name) => `Descartei **${name}**.`,
    over: 'Essa temporada já acabou.',
  },
  won: (name, names, score) =>
    `🏆 ${list(names)} ${plural(names.length, 'venceu', 'venceram')} **${name}** com ${score}.`,
  lead: (name, names, score) =>
    `📈 ${list(names)} ${plural(names.length, 'assume', 'dividem')} a liderança de **${name}** com ${score}.`,
  titles: {
    won: { week: 'Semanas ganhas', month: 'Meses ganhos', season: 'Temp. ganhas' },
    week: (weeks) => count(weeks, 'semana', 'semanas'),
    month: (months) => count(months, 'mês', 'meses'),
  },
};
