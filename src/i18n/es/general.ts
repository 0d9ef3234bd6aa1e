import type { Translation } from '../en/messages.ts';
import { list, plural } from './grammar.ts';

export const general: Translation['general'] = {
  locale: 'es',
  labelled: (label, value) => `${label}: ${value}`,
  andMore: (others) => `${others} más`,
  someone: 'Alguien',
  player: 'Alguien',
  trouble: {
    failed: 'Algo falló de mi lado, así que puede que no se haya guardado. Inténtalo de nuevo.',
    flooded: 'Eso es mucho a la vez. Espera diez segundos e inténtalo de nuevo.',
    slow: 'No pude abrir el formulario a tiempo. Inténtalo de nuevo.',
    unknown: 'No conozco ese comando o botón. `/help` muestra lo que sé hacer.',
  },
  needsBot: (link) =>
    `Para esto tengo que ser miembro del servidor, y aquí solo están mis comandos. Quien lo gestiona puede [añadirme](<${link}>). \`/wordle play\`, \`practice\`, \`grid\`, \`share\` y \`stats\` funcionan en cualquier parte.`,
  needsServer: 'Esto es para grupos, así que úsalo en un servidor en el que yo esté.',
  needsManager: 'Para eso necesitas el permiso Gestionar servidor.',
  mayNotSend: 'No puedes escribir en este canal, así que no puedes empezar nada aquí.',
  lockedThread: 'Este hilo está bloqueado, así que no puedo publicar en él.',
  notInThread:
    'No puedo ver este canal. Si es un hilo privado, mencióname en él una vez e inténtalo de nuevo.',
  missingPermissions: (channel, names) =>
    `En ${channel} me ${plural(names.length, 'falta el permiso', 'faltan los permisos')} ${list(names)}. Quien gestiona el servidor puede arreglarlo.`,
  permissions: {
    ViewChannel: 'Ver canal',
    SendMessages: 'Enviar mensajes',
    SendMessagesInThreads: 'Enviar mensajes en hilos',
    EmbedLinks: 'Insertar enlaces',
    AttachFiles: 'Adjuntar archivos',
    ReadMessageHistory: 'Leer el historial de mensajes',
    Connect: 'Conectar',
    AddReactions: 'Añadir reacciones',
  },
  meaningButton: 'Significado',
  editButton: 'Corregir',
  draftGone: 'Ya no tengo lo que escribiste. Vuelve a usar el comando.',
  gameGone: 'Esa partida ya no existe o no es tuya.',
  offensive: 'Eso puede ofender y no se permite en este servidor. Elige otra cosa.',
  switchToGreek:
    'Esta partida es en griego, así que cambia tu teclado al griego. No perdiste nada.',
  otherAlphabet: 'Esta palabra se escribe con otro alfabeto. No perdiste nada.',
};
