import { grammarOf } from '@puzzles/grid/internal';
import type { StatsMessages } from '../messages';

const { plural } = grammarOf('pt-BR');

export const messages: StatsMessages = {
  description: 'Seus resultados em cada tamanho e nível. Só vale recorde quando você resolve sem dicas.',
  solved: 'Resolvidos',
  best: 'Melhor tempo',
  mean: 'Tempo médio',
  noRecord: 'Ainda sem recorde',
  nothingYet: 'Resolva um jogo e seus tempos aparecem aqui.',
  transfer: 'Leve seu progresso com você',
  transferText:
    'Seu progresso fica salvo só neste navegador. Exporte-o como backup ou para juntá-lo ao de outro aparelho.',
  export: 'Exportar progresso',
  import: 'Importar progresso',
  added: (count: number): string =>
    plural(
      count,
      'Um item foi adicionado (jogo, resultado ou treino).',
      `${count} itens foram adicionados (jogos, resultados e treinos).`,
    ),
  nothingNew: 'Não havia nada de novo neste arquivo.',
  unsaved: (count: number): string =>
    plural(
      count,
      'Um item não pôde ser salvo, porque o armazenamento deste navegador está cheio ou bloqueado. Guarde o arquivo e importe-o de novo quando houver espaço.',
      `${count} itens não puderam ser salvos, porque o armazenamento deste navegador está cheio ou bloqueado. Guarde o arquivo e importe-o de novo quando houver espaço.`,
    ),
  diverged: (count: number): string =>
    plural(
      count,
      'Um jogo seguiu caminhos diferentes aqui e lá. As duas tentativas foram mantidas, e você pode alternar entre elas no jogo.',
      `${count} jogos seguiram caminhos diferentes aqui e lá. Todas as tentativas foram mantidas, e você pode alternar entre elas em cada jogo.`,
    ),
  damaged: (count: number): string =>
    plural(count, 'Um item danificado ficou de fora.', `${count} itens danificados ficaram de fora.`),
  notAnExport: 'Este arquivo não foi exportado por este site ou está incompleto. Nada foi alterado.',
  newer: 'Este arquivo vem de uma versão mais nova. Recarregue a página e tente de novo.',
  tooLarge: 'Este arquivo é grande demais para ser uma exportação. Nada foi alterado.',
  safety: {
    title: 'Proteja seu progresso',
    clearing: 'Seu progresso é apagado se você limpar os dados do navegador ou fechar uma janela anônima.',
    persistent: 'Este navegador concordou em não apagá-lo por conta própria.',
    notPersistent: 'Este navegador não prometeu guardá-lo e pode apagá-lo quando faltar espaço.',
    safari:
      'O Safari o apaga depois de sete dias de uso sem uma visita a este site. Adicionar o site à Tela de Início ou ao Dock evita isso. O app pode começar vazio, então exporte aqui e importe lá.',
  },
  remove: 'Remover',
  removeGame: (game: string): string => `Remover ${game}`,
  removed: 'O jogo foi removido.',
};
