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
    'Salve seus jogos, resultados, sequências e treinos em um arquivo e abra-o em outro aparelho. Ele se junta ao que já estiver lá, e nada se perde.',
  export: 'Exportar progresso',
  import: 'Importar progresso',
  added: (count: number): string =>
    plural(count, 'Um item foi adicionado.', `${count} itens foram adicionados.`),
  nothingNew: 'Não havia nada de novo neste arquivo.',
  damaged: (count: number): string =>
    plural(count, 'Um item danificado ficou de fora.', `${count} itens danificados ficaram de fora.`),
  notAnExport: 'Este arquivo não foi exportado por este site ou está incompleto. Nada foi alterado.',
  newer: 'Este arquivo vem de uma versão mais nova. Recarregue a página e tente de novo.',
  tooLarge: 'Este arquivo é grande demais para ser uma exportação. Nada foi alterado.',
};
