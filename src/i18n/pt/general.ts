import type { Translation } from '../en/messages.ts';
import { list, plural } from './grammar.ts';

export const general: Translation['general'] = {
  locale: 'pt-BR',
  labelled: (label, value) => `${label}: ${value}`,
  andMore: (others) => `mais ${others}`,
  someone: 'Alguém',
  player: 'Alguém',
  trouble: {
    failed: 'Algo deu errado do meu lado, então talvez isso não tenha sido salvo. Tente de novo.',
    flooded: 'É muita coisa de uma vez. Espere dez segundos e tente de novo.',
    slow: 'Não consegui abrir o formulário a tempo. Tente de novo.',
    unknown: 'Não conheço esse comando ou botão. `/help` mostra o que eu sei fazer.',
  },
  needsBot: (link) =>
    `Para isso preciso ser membro do servidor, e aqui só estão meus comandos. Quem gerencia o servidor pode [me adicionar](<${link}>). \`/wordle play\`, \`practice\`, \`grid\`, \`share\` e \`stats\` funcionam em qualquer lugar.`,
  needsServer: 'Isso é para grupos, então use em um servidor em que eu esteja.',
  needsManager: 'Só quem tem a permissão Gerenciar servidor pode fazer isso.',
  mayNotSend: 'Você não pode escrever neste canal, então não pode começar nada aqui.',
  lockedThread: 'Este tópico está trancado, então não posso postar nele.',
  notInThread:
    'Não consigo ver este canal. Se for um tópico privado, me mencione nele uma vez e tente de novo.',
  missingPermissions: (channel, names) =>
    `Em ${channel}, estou sem ${plural(names.length, 'a permissão', 'as permissões')} ${list(names)}. Quem gerencia o servidor pode resolver isso.`,
  permissions: {
    ViewChannel: 'Ver canal',
    SendMessages: 'Enviar mensagens',
    SendMessagesInThreads: 'Enviar mensagens em tópicos',
    EmbedLinks: 'Inserir links',
    AttachFiles: 'Anexar arquivos',
    ReadMessageHistory: 'Ver histórico de mensagens',
    Connect: 'Conectar',
    AddReactions: 'Adicionar reações',
  },
  meaningButton: 'Significado',
  editButton: 'Corrigir',
  draftGone: 'Não tenho mais o que você digitou. Use o comando de novo.',
  gameGone: 'Essa partida não existe mais ou não é sua.',
  offensive: 'Isso pode ofender e não é permitido neste servidor. Escolha outra coisa.',
  switchToGreek: 'Esta partida é em grego, então mude o teclado para grego. Você não perdeu nada.',
  otherAlphabet: 'Esta palavra é escrita em outro alfabeto. Você não perdeu nada.',
};
