import type { Translation } from '../en/messages.ts';
import { count, list, plural } from './grammar.ts';

export const season: Translation['season'] = {
  button: 'Temporada',
  start: {
    command: 'Abre una temporada, con un podio al final',
    nameOption: 'El nombre de la temporada',
    endsOption: 'Su último día, como AAAA-MM-DD',
    gameOption: 'Qué juego cuenta (el más jugado por defecto)',
    roleOption: 'Un rol para quien gane',
    repeatOption: 'Abre la siguiente temporada automáticamente',
    repeats: { month: 'Cada mes', quarter: 'Cada trimestre' },
    ends: {
      week: 'Final de esta semana',
      month: 'Final de este mes',
      nextMonth: 'Final del próximo mes',
      quarter: 'Final de este trimestre',
      year: 'Final de este año',
    },
    noName: 'Una temporada necesita un nombre con alguna letra o número.',
    noDate: (typed, example) =>
      `No puedo leer “${typed}” como fecha. Indica el último día como AAAA-MM-DD, por ejemplo \`${example}\`.`,
    past: (date) => `El ${date} ya pasó. Una temporada termina hoy como muy pronto.`,
    tooLong: (days) => `Una temporada dura como máximo ${count(days, 'día', 'días')}.`,
    running: (name) => `**${name}** sigue en curso. Ciérrala con \`/season end\`.`,
    started: (name) => `🏁 Empieza **${name}**. Los resultados de hoy ya cuentan.`,
  },
  role: {
    refused: (role, cause) => `No puedo dar ${role} a quien gane. ${cause}`,
    causes: {
      gone: 'Ese rol se eliminó.',
      everyone: 'Ya lo tiene todo el mundo.',
      managed: 'Discord o una aplicación decide quién lo tiene.',
      permissions:
        'Tiene permisos, y nadie debería ganarlos en un juego. Quítaselos o crea un rol sin ninguno.',
      overwrites:
        'Tiene permisos en un canal, y nadie debería ganarlos en un juego. Quítaselos o crea un rol sin ninguno.',
      managerLacks: 'Para eso necesitas el permiso Gestionar roles.',
      aboveManager: 'No está por debajo de tu rol más alto, así que tú tampoco podrías darlo.',
      botLacks:
        'Necesito el permiso Gestionar roles. Dáselo a mi rol en Ajustes del servidor, Roles.',
      aboveBot:
        'No está por debajo de mi rol más alto. Arrastra el mío por encima en Ajustes del servidor, Roles.',
      twoFactor:
        'Para eso este servidor exige la autenticación en dos pasos, y la cuenta propietaria del bot no la tiene.',
    },
    prize: (role) => `Quien gane se lleva ${role}.`,
  },
  show: {
    command: 'Mira la clasificación de la temporada, los días que quedan y los títulos anteriores',
    daysLeft: (days) => `${plural(days, 'Queda', 'Quedan')} ${count(days, 'día', 'días')}`,
    lastDay: 'Último día',
    ended: 'Terminada',
    empty: 'Nadie tiene puesto aún',
    pastWinners: 'Títulos anteriores',
    forgotten: 'Un juego olvidado',
    repeats: {
      month: 'Cada mes empieza una temporada nueva.',
      quarter: 'Cada trimestre empieza una temporada nueva.',
    },
    podiumAt: (name, when) => `El podio de **${name}** llega ${when}.`,
  },
  end: {
    command: 'Cierra la temporada antes de tiempo',
    none: 'No hay ninguna temporada en curso.',
    confirm: (name) =>
      `¿Cerrar **${name}** ahora? Publico su podio enseguida y no empieza otra temporada. Hoy sería su último día, así que un resultado de hoy que llegue más tarde aún corrige el podio.\n**Descartar** elimina la temporada sin podio ni título.`,
    nowButton: 'Cerrar ahora',
    lastButton: 'Que sea la última',
    discardButton: 'Descartar',
    ended: (name, channel) => `**${name}** terminó. Su podio está en ${channel}.`,
    endedEmpty: (name) => `**${name}** terminó. Nadie logró un puesto, así que no hay podio.`,
    last: (name) => `**${name}** sigue hasta su último día, y después no empieza otra temporada.`,
    discarded: (name) => `Descarté **${name}**.`,
    over: 'Esa temporada ya terminó.',
  },
  won: (name, names, score) =>
    `🏆 ${list(names)} ${plural(names.length, 'gana', 'ganan')} **${name}** con ${score}.`,
  lead: (name, names, score) =>
    `📈 ${list(names)} ${plural(names.length, 'toma', 'comparten')} el primer puesto de **${name}** con ${score}.`,
  titles: {
    won: { week: 'Semanas ganadas', month: 'Meses ganados', season: 'Temp. ganadas' },
    week: (weeks) => count(weeks, 'semana', 'semanas'),
    month: (months) => count(months, 'mes', 'meses'),
  },
};
