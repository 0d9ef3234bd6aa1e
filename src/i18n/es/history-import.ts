import type { Translation } from '../en/messages.ts';
import { count, results } from './grammar.ts';

export const historyImport: Translation['historyImport'] = {
  command: 'Lee el historial de un canal y registra los resultados que contiene',
  button: 'Importar anteriores',
  channelOption: 'El canal que leer (este por defecto)',
  started: (channel) =>
    `Estoy leyendo ${channel} y mostraré aquí el progreso. Solo guardo los resultados.`,
  alreadyRunning: (channel) => `Ya estoy leyendo ${channel}.`,
  notVisible: 'Solo puedes importar un canal cuyo historial puedas leer.',
  needsIntent:
    'No puedo leer mensajes: quien aloja el bot tiene que activar el intent Message Content.',
  tally: (scanned, found) =>
    `${count(scanned, 'mensaje leído', 'mensajes leídos')}, ${count(found, 'resultado encontrado', 'resultados encontrados')}`,
  ofGame: (game, amount) => `${game}: ${results(amount)}`,
  skipped: (amount) =>
    `Sin contar: ${results(amount)} (por repetición, anulación o puzle antiguo, o de una persona excluida, desconocida o que desactivó el registro).`,
  reading: (channel, tally) => `⏳ Importando ${channel}: ${tally} hasta ahora.`,
  done: (channel, tally) => `✅ Terminó la importación de ${channel}: ${tally}.`,
  refused: (channel, tally) =>
    `⚠️ La importación de ${channel} se detuvo porque ya no puedo leerlo: ${tally}. Eso se conserva.`,
};
