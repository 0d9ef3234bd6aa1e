import type { Translation } from '../en/messages.ts';

export const privacy: Translation['privacy'] = {
  command: 'Veja, exporte ou apague seus dados, ou desative o registro dos seus resultados',
  title: 'Seus dados',
  kept: (removalDays, roundDays) =>
    [
      'Guardo seu ID do Discord, seu nome e o ID do seu avatar, suas configurações, suas partidas e jogadas, e os resultados que você cola ou compartilha. Nunca guardo o chat.',
      `Treinos e rodadas de canal são apagados após ${roundDays} dias. Os dados de um servidor, ${removalDays} dias depois de me removerem dele.`,
    ].join('\n\n'),
  policy: (url) => `Política de privacidade: ${url}`,
  tracked: 'Seus resultados são registrados para classificações e resumos.',
  optedOut:
    'Você desativou o registro: nenhum resultado novo seu é registrado ou importado em nenhum servidor. Os anteriores ficam até você apagá-los.',
  exportButton: 'Exportar',
  optOutButton: 'Desativar registro',
  optInButton: 'Ativar registro',
  deleteButton: 'Apagar tudo',
  exported: 'Aqui está tudo o que guardo sobre você.',
  exportAlt: 'Seus dados do Wordhall em JSON',
  confirm:
    'Apagar suas partidas, resultados, sequências e configurações em todos os servidores? Seus cartões de resultado também somem. Isso não pode ser desfeito.\n-# Uma palavra do dia que você começou fica anotada até o dia acabar no mundo todo, para não contar duas vezes.',
  confirmButton: 'Sim, apagar tudo',
  cancelButton: 'Cancelar',
  deleted:
    'Seus dados foram apagados. Para ficar fora também do que for colado ou importado depois, toque em Desativar registro em `/privacy`.',
  deletedOptedOut: 'Seus dados foram apagados. Vou lembrar que você desativou o registro.',
};
