import type { GuideCatalogue } from '../guide-text';

export const messages: GuideCatalogue = ({ tools, settings, hint, erase, pause, cellSize, win }) => ({
  contents: 'Neste guia',
  headings: {
    controls: 'Controlos',
    levels: 'O que significam os níveis',
    techniques: 'Técnicas',
    making: 'Como se fazem as grelhas',
    names: 'Nomes e parentes',
    questions: 'Perguntas',
  },
  firstGame: 'Aprender com um primeiro jogo',
  backToGame: 'Voltar ao jogo',
  controls: [
    [
      'Quando não consegue avançar',
      `*${tools.hint}* começa por dizer onde procurar. A seguir, *${hint.explain}* indica a técnica e realça as células, e pode fazer a jogada por si ou carregar em *${hint.apply}*. Se houver um erro na grelha, é a primeira coisa que a dica aponta. Em *${tools.more}*, *${tools.askForHelp}* dá uma ligação para a sua posição, para enviar a alguém, e *${tools.solver}* explica cada passo a partir daí. As dicas nunca se esgotam: se uma grelha de outra origem resistir a todas as técnicas, a dica di-lo e oferece uma célula da solução.`,
    ],
    [
      'Voltar atrás',
      `*${tools.undo}* recua até à primeira jogada. Em *${tools.more}*, *${tools.checkpoint}* assinala uma posição à qual regressar, e *${tools.lastCorrect}* recua até mesmo antes do primeiro erro.`,
    ],
    [
      'Grelhas grandes e o relógio',
      `*${tools.focus}* (em *${tools.more}*) dá o ecrã todo à grelha, com o cursor *${cellSize}*; o botão Retroceder fecha esse modo. *${settings.hideClock}* está em *${tools.more}*.`,
    ],
    [
      'Partilha e sequências',
      `Depois de ganhar, *${win.share}* envia o seu tempo sem revelar nada. Um desafio começado no próprio dia conta para a sequência até uma hora depois da meia-noite.`,
    ],
  ],
  questions: [
    [
      'Alguma vez é preciso adivinhar?',
      'Nunca. Todas as grelhas feitas aqui têm uma única solução, e as técnicas desta página chegam lá. Nem o «e se…?» é um palpite: segue-se uma jogada até ela infringir uma regra, o que prova que estava errada.',
    ],
    [
      'O que conta como melhor tempo?',
      `Só uma grelha resolvida sem dicas, e *${tools.lastCorrect}* conta como dica. O relógio para quando carrega em *${pause}*, muda de separador ou tira a grelha do ecrã, pelo que não perde nada por estar a ler isto.`,
    ],
    [
      'O que fica guardado?',
      'Todas as jogadas, à medida que as faz. Cada tamanho guarda a sua grelha, com o relógio e o histórico, e nem o jogo do dia nem um jogo partilhado a substituem. Fica tudo neste navegador. Para levar o seu progresso para outro dispositivo, exporte-o na página de estatísticas.',
    ],
  ],
  keyboard: {
    title: 'Teclado',
    names: {
      Ctrl: 'Ctrl',
      Shift: 'Shift',
      Space: 'Espaço',
      Enter: 'Enter',
      Backspace: 'Retrocesso',
      Delete: 'Delete',
    },
    effects: {
      step: 'Percorrer a grelha',
      piece: 'Pôr um disco, um anel',
      cycle: 'Alternar disco, anel e vazio',
      digit: 'Introduzir um algarismo',
      note: 'Introduzir uma nota',
    },
  },
  levels: {
    lead: 'O nível indica a técnica mais difícil de que vai precisar. Não depende do tamanho da grelha nem do que já vem preenchido: uma grelha grande e fácil é um longo passeio; uma pequena de especialista, uma subida curta e íngreme.',
    stars:
      'As estrelas, de uma a sete, dizem quão difícil uma grelha parece, seja qual for o tamanho. Aparecem depois de uma vitória e na página «Resolver». Vêm de um modelo da forma como uma pessoa resolve: um passo pesa tanto mais quanto mais difícil for a técnica e menos passos houver disponíveis. O modelo foi comparado com os níveis de editoras, mas não com tempos de pessoas reais.',
    figures: 'Os níveis em números',
    columns: { stars: 'Estrelas', givens: 'Fixas', steps: 'Passos' },
    method: (puzzles, size) =>
      `Médias de ${puzzles} grelhas de ${size}×${size} por nível, do mesmo gerador com que joga. Cada passo é uma dica. Os desafios do dia seguem apenas o nível, pelo que as suas estrelas podem variar.`,
  },
  example: {
    title: 'exemplo resolvido',
    back: 'Anterior',
    next: 'Passo seguinte',
    again: 'Recomeçar',
    practise: 'Praticar esta técnica',
  },

  takuzu: {
    title: 'Como se joga Takuzu',
    lead: 'Dois tipos de peça, três regras e nada de contas. Aprende-se num minuto e, um mês depois, ainda se estão a descobrir truques.',
    rules:
      'Preencha cada célula com um disco ou um anel. As regras aplicam-se na horizontal e na vertical, nunca na diagonal, e o que aqui se diz das linhas vale também para as colunas. As peças das células sombreadas são fixas e não se podem alterar.',
    controls: [
      [
        'Pôr as peças',
        'Toque ou clique numa célula uma vez para pôr um disco, outra para um anel e uma terceira para a esvaziar. Um toque prolongado ou o botão direito do rato faz o percurso inverso, direito ao anel. Arraste ao longo de uma linha para repetir a peça em várias células; basta anular uma vez para retirar o traço inteiro.',
      ],
      ['Escolher um jogo', 'Escolha o tamanho e o nível nas duas listas.'],
    ],
    levels: {
      easy: 'Pares, intervalos e contagem.',
      medium: 'Perceber onde cabe o último disco ou anel de uma linha.',
      hard: 'Comparar linhas e pensar com duas peças de avanço.',
      expert: 'Ler uma linha inteira ou seguir uma hipótese.',
      master: 'Uma hipótese que exige as técnicas mais difíceis pelo caminho.',
    },
    strategyTitle: 'Estratégia',
    strategy: [
      [
        'Olhe antes de contar',
        'Comece por percorrer a grelha à procura de pares e intervalos, que saltam à vista sem ser preciso pensar. Cada peça que põe pertence também a uma linha no outro sentido: espreite-a antes de continuar.',
      ],
      [
        'A seguir, as linhas mais cheias',
        'Quando os padrões se esgotarem, conte, a começar pelas linhas com menos células vazias. Veja qual dos tipos está a acabar. É o tipo escasso que decide.',
      ],
      [
        'Deixe as contas para o jogo',
        `*${tools.counters}* mostra o que ainda falta a cada linha. Um 0 quer dizer que pode completá-la de uma assentada. Um 1 ou um 2 ao lado de um número maior costuma esconder a dedução seguinte.`,
      ],
      [
        'Compare tarde, suponha no fim',
        'A terceira regra só se faz sentir quando há uma linha completa; sempre que acabar uma, procure outra parecida ainda por acabar. Guarde as hipóteses para quando tudo o resto falhar.',
      ],
    ],
    techniquesLead:
      'Estas nove, da mais simples à mais difícil, resolvem todas as grelhas sem sinais. As células designam-se pela coluna e pela linha: C2 é a terceira célula da segunda linha. Nos exemplos, a moldura fina assinala os indícios e a tracejada, a conclusão.',
    techniques: {
      pair: {
        summary: 'Duas peças iguais lado a lado pedem o outro tipo em ambas as pontas.',
        text: 'É a primeira regra posta em prática, e a jogada que fará mais vezes. Não se esqueça das duas pontas nem das colunas: os pares na vertical passam muito mais despercebidos.',
      },
      gap: {
        summary: 'Uma célula vazia entre duas peças iguais leva o outro tipo.',
        text: 'Três seguidas também se podem formar pelo meio. Preencher um intervalo cria muitas vezes um par na linha que o cruza, e um padrão vai puxando o outro pela grelha fora.',
      },
      count: {
        summary: 'Uma linha que já tem todas as peças de um tipo leva o outro nas restantes células.',
        text: 'Cada tipo fica com metade da linha: três células em seis, cinco em dez. Mal um deles atinja a sua quota, a linha está resolvida, por mais células que ainda estejam vazias.',
      },
      'last-of-kind': {
        summary: 'Na linha só cabe mais uma peça de um tipo, e faz falta num certo troço.',
        text: 'Procure três células seguidas sem nenhuma peça do tipo escasso. Têm de receber uma, ou ficariam três iguais. Como só resta uma, já tem destino, e todas as células vazias fora desse troço levam o outro tipo. Nem precisa de saber ao certo onde ela fica.',
      },
      'twin-lines': {
        summary: 'Uma linha com duas células vazias não pode tornar-se cópia de uma já completa.',
        text: 'Uma linha a que faltam um disco e um anel pode acabar-se de duas maneiras. Se até aqui coincide com uma paralela já completa, uma delas é proibida. Copie as duas peças da linha completa, mas ao contrário.',
      },
      'two-of-kind': {
        summary: 'Na linha cabem mais duas peças de um tipo, e ambas já têm destino.',
        text: 'É o raciocínio da última peça a dobrar. Encontre dois troços separados que precisem, cada um, de uma peça do tipo escasso. Gastam as que há, e não sobra nenhuma para as células de fora. Aparece sobretudo nas linhas compridas.',
      },
      'line-analysis': {
        summary: 'Aquilo em que coincidem todas as maneiras válidas de acabar uma linha é certo.',
        text: 'Aqui, as três regras trabalham juntas numa só linha. Imagine o tipo escasso numa célula e acabe a linha de cabeça. Se todas as tentativas derem três iguais, peças a mais de um tipo ou a cópia de uma linha completa, a célula leva o outro tipo.',
      },
      'what-if': {
        summary: 'Suponha uma peça, siga o que ela impõe e dê com uma regra infringida.',
        text: 'Quando nenhuma linha revela nada por si só, escolha uma célula onde uma peça desencadearia pares, intervalos e contagens, e siga-os. Se uma regra for infringida, a hipótese era falsa. Se não for, nada ficou provado: anule tudo e tente noutro sítio.',
      },
      'deep-what-if': {
        summary: 'Suponha uma peça e siga-a também com as técnicas mais difíceis, até algo falhar.',
        text: 'Um «e se…?» simples só segue pares, intervalos e contagens, e numa grelha de mestre estes podem esgotar-se antes de alguma regra ser infringida. Continue então com as outras técnicas, como se a peça suposta fosse certa. Uma linha que já não se consegue completar também é um beco sem saída. Continua a supor-se apenas uma peça de cada vez.',
      },
      sign: {
        summary: 'Uma peça decide a célula do outro lado do sinal: o mesmo tipo com =, o outro com\u00a0×.',
        text: 'Comece por aqui e volte depois de cada jogada. Um sinal vale nos dois sentidos e, quando há vários seguidos, uma só peça resolve toda a cadeia, mesmo que ela mude de direção.',
      },
      'equal-pair': {
        summary: 'Duas células vazias ligadas por = são diferentes da peça vizinha na mesma linha.',
        text: 'As duas células já são um par, mesmo sem se saber de que tipo. Se fossem como a peça vizinha, ficariam três iguais seguidas. Só conta uma peça alinhada com o par, e não uma que lhe fique de lado.',
      },
    },
    signs: {
      title: 'Takuzu com sinais',
      lead: `Ative *${settings.signs}* por baixo do tabuleiro, e surgem pequenos sinais entre algumas células. Há grelhas destas em todos os tamanhos e níveis, com jogos guardados e estatísticas próprios.`,
      otherRules:
        'As duas primeiras regras do Takuzu mantêm-se, mas a terceira não: as linhas podem repetir-se. Células vizinhas sem sinal podem ser iguais ou diferentes.',
      techniquesLead:
        'Os sinais trazem duas técnicas fáceis. As outras continuam a servir, exceto a comparação de linhas, e uma suposição também se segue através dos sinais.',
      patternsTitle: 'Padrões numa linha',
      patternsSummary:
        'A partir do nível médio, conta-se também com os sinais cujas células ainda estão vazias.',
      patternsLead: 'Cada exemplo é uma linha de seis, que leva três discos e três anéis.',
      patterns: {
        'cross-and-last': [
          'Um × gasta a última peça',
          'Seja qual for a ordem, um × leva um disco e um anel, por isso conte já com os dois. Se esse for o último disco da linha, todas as outras células vazias dela são anéis.',
        ],
        'two-crosses': [
          'Dois × contam a dobrar',
          'Dois × sem célula em comum levam dois discos e dois anéis. Numa linha de seis sobra um de cada, pelo que as outras duas células são diferentes.',
        ],
        'equal-and-last': [
          'Um = não pode levar a última peça',
          'Um = pede duas peças do mesmo tipo. Se na linha só cabe mais um disco, as duas células são anéis.',
        ],
        'equal-at-end': [
          'Um = na ponta de uma linha de seis',
          'O par é diferente da célula da outra ponta. Se as três fossem discos, as três células do meio seriam anéis. Em linhas mais compridas isto não se aplica.',
        ],
        'equal-and-sides': [
          'Um = e as células de ambos os lados',
          'As células antes e depois de um par levam o outro tipo. Assim, as quatro somam dois discos e dois anéis, tal como dois ×, e numa linha de seis as outras duas são diferentes.',
        ],
      },
      extraDisc: [
        'Outra regra adicional: o disco a mais',
        'Uma linha de comprimento ímpar não se divide ao meio, pelo que um tipo fica com uma peça a mais. Há editoras que admitem qualquer dos dois, e outras que a dão sempre aos discos, ou uns: quatro discos e três anéis numa linha de sete. Conte com essas quotas, e as técnicas funcionam como antes. Na página Resolver pode escolher esta regra.',
      ],
    },
    making: [
      'Cada grelha é feita no seu navegador, só para si. O gerador começa pelo fim, com uma grelha completa tirada ao acaso que cumpre as três regras, e vai retirando as peças uma a uma.',
      'Depois de retirar cada peça, volta a resolver a grelha apenas com as técnicas do nível escolhido. Se encravar, repõe a peça. O que fica resolve-se só com raciocínio, o que prova também que a solução é única. Uma grelha que saia mais fácil do que pediu é deitada fora. A partir do nível difícil, cada grelha nova é também avaliada, e só fica se tiver as estrelas do seu nível.',
    ],
    names:
      'O Takuzu também se publica como Binairo, Binero, Binoxxo, Tic-Tac-Logic, Tohu-Wa-Vohu ou simplesmente puzzle binário. As peças vão do 1 e 0 ao X e O, mas o jogo é o mesmo.',
    relatives: [
      [
        'Sem a terceira regra',
        'Há editoras que admitem linhas iguais. Tudo o que aqui se diz vale para as suas grelhas, exceto os raciocínios que comparam uma linha com outra.',
      ],
      [
        'Sudoku',
        'Há quem chame ao Takuzu Sudoku binário, mas pouco têm em comum além do quadrado. O Sudoku pergunta qual de nove algarismos serve. Aqui, cada célula só tem duas opções: excluir uma é o mesmo que pôr a outra, e não são precisas notas.',
      ],
    ],
    questions: [
      [
        'Porquê discos e anéis?',
        `Uma forma cheia e outra oca criam padrões que se veem de relance, no tema claro ou no escuro, mesmo para quem é daltónico. Se preferir 1 e 0, ou X e O, altere *${settings.symbols}* em *${tools.more}*.`,
      ],
      [
        'Porque é que uma linha ficou vermelha?',
        `Três peças iguais ficam elas próprias vermelhas. A linha ganha um fundo vermelho às riscas quando tem peças a mais de um tipo, ou quando está completa e é igual a outra. O vermelho só mostra regras infringidas, pelo que uma peça pode estar errada sem ele. Para jogar sem estas marcas, desative *${settings.showErrors}*.`,
      ],
      [
        'O que querem dizer os números da contagem?',
        'Os dois números ao lado de uma linha, ou por baixo de uma coluna, são os discos e os anéis que ainda lhe faltam. Aparecem riscados quando a linha está completa, e com um contorno vermelho quando tem peças a mais de um tipo. Usá-los não afeta os tempos nem os recordes.',
      ],
    ],
  },

  suguru: {
    title: 'Como se joga Suguru',
    lead: 'Algarismos pequenos, formas irregulares e duas regras. Tudo se passa entre vizinhos, e cada algarismo que põe diz alguma coisa sobre as células à volta.',
    rules:
      'As regiões são as formas delimitadas pelos traços grossos, e cada célula leva um algarismo. Uma célula toca em oito outras, no máximo, sejam de que região forem. As linhas e as colunas não contam: um algarismo pode repetir-se na mesma linha as vezes que calhar.',
    controls: [
      [
        'Introduzir algarismos',
        `Escolha uma célula e depois um algarismo. A grelha sombreia a região e as vizinhas dessa célula, e o teclado só propõe os algarismos que cabem na região. Repetir o algarismo, ou carregar em *${erase}*, esvazia a célula. Com a opção *${settings.digitFirst}*, em *${tools.more}*, escolhe um algarismo e depois toca nas células. As teclas numéricas passam a escolher, e Espaço ou Enter introduz o algarismo.`,
      ],
      [
        'Tomar notas',
        `Com a opção *${tools.notes}* ativa, os algarismos entram em pequeno, como a lápis. *${tools.autoNotes}* (em *${tools.more}*) escreve por si todos os candidatos. Quando põe um algarismo, ele desaparece das notas da região e das células que lhe tocam.`,
      ],
      [
        'As dicas e as suas notas',
        'Não precisa de anotar todos os candidatos. Uma dica só se apoia nas notas de uma célula se as técnicas conseguirem excluir tudo o que nelas falta. Se faltar às notas o algarismo certo, a dica repõe todos os candidatos que nada exclui, para não o revelar.',
      ],
      [
        'Erros',
        `*${settings.showErrors}*, em *${tools.more}*, tem três opções: *${settings.errorMarks.wrong}*, *${settings.errorMarks.rules}* e *${settings.errorMarks.none}*. *${tools.check}* (em *${tools.more}*) encontra os algarismos errados e também as notas que perderam o algarismo certo.`,
      ],
    ],
    levels: {
      easy: 'Uma só célula para um algarismo, ou um só algarismo para uma célula.',
      medium: 'Cerco e, por vezes, um par ou trio dentro de uma região.',
      hard: 'Pares e trios de células que se tocam.',
      expert: 'Seguir uma hipótese até ao beco sem saída.',
      master: 'Uma hipótese sobre qualquer candidato, seguida com qualquer técnica.',
    },
    strategyTitle: 'Por onde começar',
    strategy: [
      [
        'Pelas regiões mais pequenas',
        'Uma região de uma só célula é um 1, e tira o 1 a todas as células em redor. Uma de duas leva 1 e 2, pelo que um único vizinho pode resolver ambas. Vá avançando a partir daí.',
      ],
      [
        'Pelo algarismo mais alto da região',
        'Todas as regiões precisam de um 1, mas só as grandes precisam de um 4 ou de um 5. Onde se encontram regiões grandes, pegue no algarismo mais alto e veja onde ainda cabe: um 5 ao lado de uma região toca muitas vezes na maior parte das suas células. Junto das regiões pequenas, os algarismos baixos ficam sem lugar e sobram os altos.',
      ],
      [
        'Pelas notas, quando o óbvio se esgota',
        `Uma grelha fácil dispensa notas. A partir do nível seguinte, começam a compensar: assinale primeiro os algarismos que só têm dois ou três lugares numa região. Das difíceis em diante, carregue em *${tools.autoNotes}* e procure células com dois candidatos.`,
      ],
    ],
    techniquesLead:
      'Estas onze, da mais simples à mais difícil, resolvem todas as grelhas deste sítio. Os candidatos de uma célula são os algarismos que ainda lá cabem. As células designam-se pela coluna e pela linha, e as regiões pela primeira célula na ordem de leitura, como em «a região de B1». Nos exemplos, a moldura fina assinala os indícios e a tracejada, a conclusão.',
    techniques: {
      'hidden-single': {
        summary: 'Um algarismo só cabe numa célula da sua região.',
        text: 'Pegue num algarismo que ainda falte à região e exclua todas as células que toquem nesse mesmo algarismo do lado de fora. Se restar uma, é aí que ele fica, caiba lá o que mais couber. As diagonais são o que mais escapa. As dicas chamam aos dois casos mais simples «Última célula» e «Célula única».',
      },
      'naked-single': {
        summary: 'A uma célula só resta um candidato.',
        text: 'Faça agora a pergunta ao contrário: o que pode levar esta célula? Conte até ao tamanho da região e exclua cada algarismo que já lá esteja ou que toque na célula. Experimente as células com muitas vizinhas preenchidas.',
      },
      pointing: {
        summary:
          'Uma célula que toca em todos os lugares possíveis de um algarismo de outra região não o pode levar.',
        text: 'É a técnica que faz do Suguru o que ele é. Pode não saber onde fica um algarismo de uma região, mas, se os lugares possíveis estiverem juntos, há uma célula do outro lado da fronteira que toca em todos. Essa perde o algarismo, seja como for. Se perder vários algarismos dessa região, uma só dica risca-os todos.',
      },
      'naked-pair': {
        summary: 'Duas células de uma região com os mesmos dois candidatos ficam com eles.',
        text: 'Uma célula leva o primeiro algarismo e a outra o segundo. A ordem, para já, não interessa: estão ambos gastos, e pode riscá-los do resto da região.',
      },
      'hidden-pair': {
        summary: 'Dois algarismos que só cabem nas mesmas duas células da região ocupam-nas.',
        text: 'O par está escondido entre outros candidatos, por isso procure por algarismo e não por célula. Quando dois algarismos têm os mesmos dois lugares e mais nenhum, não há aí espaço para mais nada.',
      },
      'naked-triple': {
        summary: 'Três células de uma região com três candidatos ao todo gastam os três.',
        text: 'Nenhuma célula tem de mostrar os três: 1 ou 2, 2 ou 3 e 1 ou 3 fazem um trio perfeito. Risque esses algarismos das outras células da região. Numa região clássica, um par faz o mesmo trabalho; é nas regiões maiores que o trio mostra o que vale.',
      },
      'hidden-triple': {
        summary: 'Três algarismos que só cabem nas mesmas três células da região ocupam-nas.',
        text: 'É a ave mais rara do jogo: só numa região com sete células vazias é que não há nada mais simples que sirva. Anote os lugares de cada algarismo, encontre três limitados a três células e risque delas todos os outros candidatos.',
      },
      'touching-pair': {
        summary:
          'Duas células que se tocam, com os mesmos dois candidatos, gastam ambos, mesmo em regiões diferentes.',
        text: 'As células que se tocam têm de ser diferentes, tal como as da mesma região, e por isso também podem formar um par. Qualquer célula ligada às duas, por lhes tocar ou por ser da mesma região, perde os dois algarismos.',
      },
      'touching-triple': {
        summary: 'Três células que se tocam todas, com três candidatos ao todo, gastam os três.',
        text: 'Três células tocam-se todas quando formam um L dentro de um quadrado de quatro. Se, juntas, só tiverem três candidatos, qualquer célula ligada às três perde esses algarismos. Comece pela quarta célula do quadrado.',
      },
      'what-if': {
        summary:
          'Experimente um dos dois candidatos de uma célula e siga as consequências até um beco sem saída.',
        text: 'Escolha uma célula de dois candidatos rodeada de outras que tenham poucos. Suponha um deles e siga os algarismos que ele impõe. Se uma célula ficar sem algarismo, ou uma região sem lugar para algum, o certo é o outro candidato. Nunca é precisa uma hipótese dentro de outra.',
      },
      'deep-what-if': {
        summary: 'Suponha qualquer candidato e siga-o com qualquer técnica até um beco sem saída.',
        text: 'Um «e se…?» simples parte de uma célula com dois candidatos e só segue os algarismos que ficam obrigatórios. Quando nenhum resulta, parta de qualquer candidato e use todas as outras técnicas pelo caminho. Um beco sem saída exclui esse candidato. Se restar um só algarismo para a célula, ou um só lugar para o algarismo na região, pode preencher uma célula. Compensa começar por um algarismo que só tenha dois lugares.',
      },
    },
    making: [
      'O mais óbvio seria desenhar as regiões e procurar depois os algarismos. Quase nunca resulta: em cem desenhos de 8×8 feitos ao acaso, só uns poucos se conseguem preencher, e em 12×12 praticamente nenhum. As regiões pequenas querem todas os mesmos algarismos baixos, que depressa acabam por se tocar.',
      'Por isso, o gerador, que corre no seu navegador, faz crescer cada região juntamente com os seus algarismos. Quando fica encurralado, arranca algumas regiões e volta a fazê-las.',
      'Depois vai retirando algarismos, um a um, enquanto as técnicas do seu nível chegarem para acabar a grelha. Isso prova também que a solução é única. No fim, repõe alguns para a grelha não parecer despida, mas só onde não alteram o nível. A partir do nível difícil, cada grelha nova é também avaliada, e só fica se tiver as estrelas do seu nível.',
    ],
    names:
      'O jogo foi inventado pelo japonês Naoki Inaba, autor de passatempos, e é também conhecido por Number Blocks. Nos Países Baixos, na Bélgica e na Alemanha chama-se Tectonic.',
    relatives: [
      [
        'Sudoku',
        'Posições únicas, pares e trios funcionam da mesma maneira. O hábito a perder é o de percorrer linhas e colunas: no Suguru, um algarismo só alcança a sua região e as células vizinhas.',
      ],
      [
        'Sudoku irregular (Jigsaw)',
        'Também tem regiões irregulares, mas são todas do mesmo tamanho, e cada linha e coluna continua a levar cada algarismo uma vez.',
      ],
      [
        'Ripple Effect',
        'O primo mais chegado. As regiões preenchem-se da mesma forma, mas entre algarismos iguais de uma linha ou coluna tem de haver pelo menos esse número de células: três células entre dois 3.',
      ],
      [
        'Fillomino',
        'O Suguru virado do avesso. É quem joga que desenha as regiões, e cada célula mostra o tamanho da região a que pertence.',
      ],
    ],
    questions: [
      [
        'Porque está o meu algarismo a vermelho, se não infringe nenhuma regra?',
        `Os algarismos são comparados com a solução, pelo que o vermelho pode avisar de um conflito que ainda vem a muitas jogadas de distância. Se preferir descobri-lo por si, escolha *${settings.errorMarks.rules}* em *${settings.showErrors}*.`,
      ],
      [
        'O que muda com as regiões maiores?',
        `As regiões clássicas têm até cinco células. Com *${settings.largerRegions}*, chegam às sete, e entram em jogo o 6 e o 7. As regras e os níveis mantêm-se, mas há mais candidatos a ter em conta.`,
      ],
    ],
  },
});
