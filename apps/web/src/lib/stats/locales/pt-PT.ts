import { grammarOf } from '@puzzles/grid/internal';
import type { StatsMessages } from '../messages';

const { plural } = grammarOf('pt-PT');

export const messages: StatsMessages = {
  description: 'Os seus resultados em cada tamanho e nível. Só conta como recorde uma resolução sem dicas.',
  solved: 'Resolvidos',
  best: 'Melhor tempo',
  mean: 'Tempo médio',
  noRecord: 'Ainda sem recorde',
  nothingYet: 'Resolva um jogo e os seus tempos aparecem aqui.',
  transfer: 'Leve o seu progresso consigo',
  transferText:
    'O seu progresso fica guardado apenas neste navegador. Exporte-o como cópia de segurança ou para o juntar ao de outro dispositivo.',
  export: 'Exportar progresso',
  import: 'Importar progresso',
  added: (count: number): string =>
    plural(
      count,
      'Foi acrescentado um item (jogo, resultado ou treino).',
      `Foram acrescentados ${count} itens (jogos, resultados e treinos).`,
    ),
  nothingNew: 'Não havia nada de novo neste ficheiro.',
  unsaved: (count: number): string =>
    plural(
      count,
      'Não foi possível guardar um item, porque o armazenamento deste navegador está cheio ou bloqueado. Conserve o ficheiro e volte a importá-lo quando houver espaço.',
      `Não foi possível guardar ${count} itens, porque o armazenamento deste navegador está cheio ou bloqueado. Conserve o ficheiro e volte a importá-lo quando houver espaço.`,
    ),
  diverged: (count: number): string =>
    plural(
      count,
      'Um jogo seguiu caminhos diferentes aqui e lá. As duas tentativas ficam guardadas, e pode alternar entre elas no jogo.',
      `${count} jogos seguiram caminhos diferentes aqui e lá. Todas as tentativas ficam guardadas, e pode alternar entre elas em cada jogo.`,
    ),
  damaged: (count: number): string =>
    plural(count, 'Um item danificado ficou de fora.', `${count} itens danificados ficaram de fora.`),
  notAnExport: 'Este ficheiro não foi exportado por este site ou está incompleto. Nada foi alterado.',
  newer: 'Este ficheiro vem de uma versão mais recente. Recarregue a página e tente novamente.',
  tooLarge: 'Este ficheiro é demasiado grande para ser uma exportação. Nada foi alterado.',
  safety: {
    title: 'Proteja o seu progresso',
    clearing: 'O seu progresso é apagado se limpar os dados do navegador ou fechar uma janela privada.',
    persistent: 'Este navegador aceitou não o apagar por iniciativa própria.',
    notPersistent: 'Este navegador não prometeu conservá-lo e pode apagá-lo quando faltar espaço.',
    safari:
      'O Safari apaga-o ao fim de sete dias de utilização sem uma visita a este site. Adicionar o site ao ecrã principal ou à Dock evita isso. A aplicação pode começar vazia, por isso exporte aqui e importe lá.',
  },
  remove: 'Remover',
  removeGame: (game: string): string => `Remover ${game}`,
  removed: 'O jogo foi removido.',
};
