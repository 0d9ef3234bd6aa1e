import type { Translation } from '../en/messages.ts';

export const share: Translation['share'] = {
  command: 'Transforme um resultado colado em imagem',
  resultOption:
    'O resultado. Outras pessoas veem suas opções: omita para usar um formulário privado',
  menu: 'Desenhar grade',
  formTitle: 'Compartilhar um resultado',
  formLabel: 'Cole seu resultado',
  notPlayed:
    'Só desenho uma partida do Wordhall como ela foi jogada, e não tenho nenhuma terminada assim.',
  notCounted: (puzzles, reason) => `Fora da conta: ${puzzles}. ${reason}`,
  uncounted: {
    optedOut: 'Você desativou o registro. Reative com `/privacy`.',
    untracked: 'Este servidor desativou o registro.',
    notCurrent: 'Um resultado conta de um dia antes da edição até dois dias depois.',
    ruledOut: 'A moderação anulou o resultado ou excluiu você das tabelas.',
    weaker: 'Você já tem um resultado mais completo. Compartilhe o texto inteiro para corrigi-lo.',
  },
  onlyIn: (channel) => `Neste servidor, os resultados só contam em ${channel}.`,
  ownOnly: 'Não estou neste servidor, então isso só conta nas suas estatísticas.',
  refusals: {
    'no-header':
      'Não vejo nenhum resultado aí. Cole todo o texto que o jogo compartilha, como `Wordle 1,501 4/6` e a grade.',
    quoted: 'Esse resultado está em uma citação, então entendo que é de outra pessoa.',
    'in-passing':
      'Isso parece um comentário sobre uma pontuação. Coloque-a em uma linha separada ou inclua a grade.',
    'not-daily': 'Essa é uma partida de arquivo, de treino ou ilimitada, não a diária.',
    'other-game':
      'Não conheço esse jogo ou variante. A opção `game` de `/wordle leaderboard` mostra os que conheço.',
    'bad-score': 'Essa pontuação não é possível nesse jogo.',
    'bad-date': 'Não consigo ler a data dessa edição.',
    incomplete: 'Esse resultado está incompleto, ou falta a grade ou o tempo.',
    'grid-width': 'Uma linha da grade tem o número errado de quadrados para esse jogo.',
    'grid-rows': 'O número de linhas não bate com a pontuação.',
    'grid-ending':
      'A grade não bate com a pontuação: só a última linha de uma vitória fica toda certa.',
    'grid-score': 'A grade não bate com a pontuação ou não é possível nesse jogo.',
  },
};
