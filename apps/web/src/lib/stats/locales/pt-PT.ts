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
    'Guarde os seus jogos, resultados, sequências e treinos num ficheiro e abra-o noutro dispositivo. Junta-se ao que já lá estiver, e nada se perde.',
  export: 'Exportar progresso',
  import: 'Importar progresso',
  added: (count: number): string =>
    plural(count, 'Foi acrescentado um item.', `Foram acrescentados ${count} itens.`),
  nothingNew: 'Não havia nada de novo neste ficheiro.',
  damaged: (count: number): string =>
    plural(count, 'Um item danificado ficou de fora.', `${count} itens danificados ficaram de fora.`),
  notAnExport: 'Este ficheiro não foi exportado por este site ou está incompleto. Nada foi alterado.',
  newer: 'Este ficheiro vem de uma versão mais recente. Recarregue a página e tente novamente.',
  tooLarge: 'Este ficheiro é demasiado grande para ser uma exportação. Nada foi alterado.',
};
