import type { Translation } from '../en/messages.ts';
import { count, results } from './grammar.ts';

export const historyImport: Translation['historyImport'] = {
  command: 'Leia o histórico de um canal e registre os resultados que houver nele',
  button: 'Importar anteriores',
  channelOption: 'O canal a ler (padrão: este)',
  started: (channel) =>
    `Estou lendo ${channel} e vou mostrar o progresso aqui. Só guardo os resultados.`,
  alreadyRunning: (channel) => `Já estou lendo ${channel}.`,
  notVisible: 'Você só pode importar um canal se puder ver o histórico dele.',
  needsIntent:
    'Não consigo ler mensagens: quem hospeda o bot precisa ativar o intent Message Content.',
  tally: (scanned, found) =>
    `${count(scanned, 'mensagem lida', 'mensagens lidas')}, ${count(found, 'resultado encontrado', 'resultados encontrados')}`,
  ofGame: (game, amount) => `${game}: ${results(amount)}`,
  skipped: (amount) =>
    `Fora da conta: ${results(amount)} (por repetição, anulação ou edição antiga, ou de uma pessoa excluída, desconhecida ou que desativou o registro).`,
  reading: (channel, tally) => `⏳ Importando ${channel}: ${tally} até agora.`,
  done: (channel, tally) => `✅ Importação de ${channel} concluída: ${tally}.`,
  refused: (channel, tally) =>
    `⚠️ A importação de ${channel} parou porque não consigo mais ler o canal: ${tally}. Isso fica salvo.`,
};
