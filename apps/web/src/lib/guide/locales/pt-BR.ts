import type { GuideCatalogue } from '../guide-text';

export const messages: GuideCatalogue = ({ tools, settings, hint, erase, pause, cellSize, win }) => ({
  contents: 'Neste guia',
  headings: {
    controls: 'Controles',
    levels: 'O que os níveis significam',
    techniques: 'Técnicas',
    making: 'Como os jogos são feitos',
    names: 'Nomes e parentes',
    questions: 'Dúvidas',
  },
  firstGame: 'Aprenda jogando a primeira partida',
  backToGame: 'Voltar ao jogo',
  controls: [
    [
      'Quando você travar',
      `*${tools.hint}* primeiro diz onde olhar. Depois, *${hint.explain}* dá o nome da técnica e destaca as casas, e você mesmo faz a jogada ou aperta *${hint.apply}*. Se houver um erro na grade, a dica aponta isso antes de tudo. Em *${tools.more}*, *${tools.askForHelp}* dá um link da sua posição para você mandar a alguém, e *${tools.solver}* explica cada passo a partir dali. As dicas nunca acabam: se um jogo de outro lugar resistir a todas as técnicas, a dica avisa e oferece uma casa da solução.`,
    ],
    [
      'Voltando atrás',
      `*${tools.undo}* vai até a primeira jogada. Em *${tools.more}*, *${tools.checkpoint}* guarda uma posição para você retomar, e *${tools.lastCorrect}* recua até logo antes do seu primeiro erro.`,
    ],
    [
      'Grades grandes e o relógio',
      `*${tools.focus}* (em *${tools.more}*) dá a tela inteira à grade, com o controle *${cellSize}*; o botão Voltar fecha esse modo. *${settings.hideClock}* fica em *${tools.more}*.`,
    ],
    [
      'Compartilhamento e sequências',
      `Depois de vencer, *${win.share}* envia o seu tempo sem revelar nada. Um desafio começado no próprio dia vale para a sequência até uma hora depois da meia-noite.`,
    ],
  ],
  questions: [
    [
      'Alguma vez preciso chutar?',
      'Nunca. Todo jogo feito aqui tem uma única solução, e as técnicas desta página chegam a ela. Nem o “e se…?” é chute: você segue uma jogada até ela quebrar uma regra, o que prova que estava errada.',
    ],
    [
      'O que vale como melhor tempo?',
      `Só um jogo resolvido sem dicas, e *${tools.lastCorrect}* conta como dica. O relógio para quando você aperta *${pause}*, troca de aba ou rola a página até a grade sumir da tela, então ler isto não custa nada.`,
    ],
    [
      'O que fica salvo?',
      'Cada jogada, na hora. Cada tamanho guarda sua própria grade, com o relógio e o histórico, e nem o jogo do dia nem um jogo compartilhado toma o lugar dela. Tudo fica neste navegador. Para levar seu progresso a outro aparelho, exporte-o na página de estatísticas.',
    ],
  ],
  keyboard: {
    title: 'Teclado',
    names: {
      Ctrl: 'Ctrl',
      Shift: 'Shift',
      Space: 'Espaço',
      Enter: 'Enter',
      Backspace: 'Backspace',
      Delete: 'Delete',
    },
    effects: {
      step: 'Andar pela grade',
      piece: 'Colocar um disco, um anel',
      cycle: 'Alternar disco, anel e vazio',
      digit: 'Colocar um número',
      note: 'Fazer uma anotação',
    },
  },
  levels: {
    lead: 'O nível indica a técnica mais difícil de que você vai precisar. Não depende do tamanho da grade nem de quanto já vem preenchido: um jogo grande e fácil é uma longa caminhada; um pequeno de especialista, uma subida curta e íngreme.',
    stars:
      'As estrelas, de uma a sete, dizem o quanto um jogo parece difícil, seja qual for o tamanho. Você as vê ao vencer e na página “Resolver”. Elas vêm de um modelo de como uma pessoa resolve: um passo pesa mais quanto mais difícil é a técnica e quanto menos passos há disponíveis. O modelo foi comparado com os níveis de editoras, mas não com tempos de pessoas reais.',
    figures: 'Os níveis em números',
    columns: { stars: 'Estrelas', givens: 'Fixas', steps: 'Passos' },
    method: (puzzles, size) =>
      `Médias de ${puzzles} jogos de ${size}×${size} por nível, do mesmo gerador que você usa. Cada passo é uma dica. Os desafios do dia seguem só o nível, então as estrelas deles podem variar.`,
  },
  example: {
    title: 'exemplo resolvido',
    back: 'Voltar',
    next: 'Próximo passo',
    again: 'Recomeçar',
    practise: 'Treinar esta técnica',
  },

  takuzu: {
    title: 'Como jogar Takuzu',
    lead: 'Dois tipos de peça, três regras e nenhuma conta. Dá para aprender em um minuto e continuar descobrindo truques um mês depois.',
    rules:
      'Preencha cada casa com um disco ou um anel. As regras valem na horizontal e na vertical, nunca na diagonal, e o que se diz aqui das linhas vale também para as colunas. As peças das casas sombreadas são fixas e não podem ser mudadas.',
    controls: [
      [
        'Colocando as peças',
        'Toque ou clique em uma casa uma vez para pôr um disco, de novo para um anel e uma terceira vez para esvaziá-la. Um toque longo ou o botão direito faz o caminho inverso, direto para o anel. Arraste ao longo de uma linha para repetir a peça em várias casas; basta desfazer uma vez para apagar o traço todo.',
      ],
      ['Escolhendo um jogo', 'Escolha o tamanho e o nível nas duas listas.'],
    ],
    levels: {
      easy: 'Duplas, intervalos e contagem.',
      medium: 'Descobrir onde cabe o último disco ou anel de uma linha.',
      hard: 'Comparar linhas e pensar duas peças à frente.',
      expert: 'Ler uma linha inteira ou seguir uma suposição.',
      master: 'Uma suposição que exige as técnicas mais difíceis pelo caminho.',
    },
    strategyTitle: 'Estratégia',
    strategy: [
      [
        'Olhe antes de contar',
        'Comece varrendo a grade atrás de duplas e intervalos, que o olho acha sem esforço. Toda peça que você coloca também está em uma linha no outro sentido: dê uma olhada nela antes de seguir.',
      ],
      [
        'Depois, as linhas mais cheias',
        'Quando os padrões acabarem, conte, começando pelas linhas com menos casas vazias. Veja qual tipo está acabando. É o tipo escasso que decide.',
      ],
      [
        'Deixe a conta com o jogo',
        `*${tools.counters}* mostra o que ainda falta em cada linha. Um 0 quer dizer que dá para completar a linha de uma vez. Um 1 ou um 2 ao lado de um número maior costuma esconder a próxima dedução.`,
      ],
      [
        'Compare tarde, suponha por último',
        'A terceira regra só pesa quando há uma linha completa; sempre que fechar uma, procure outra parecida ainda aberta. Guarde a suposição para quando nada mais funcionar.',
      ],
    ],
    techniquesLead:
      'Estas nove, da mais simples à mais difícil, resolvem todos os jogos sem sinais. As casas são chamadas pela coluna e pela linha: C2 é a terceira casa da segunda linha. Nos exemplos, a moldura fina marca as pistas, e a tracejada, a conclusão.',
    techniques: {
      pair: {
        summary: 'Duas peças iguais lado a lado pedem o outro tipo nas duas pontas.',
        text: 'É a primeira regra em ação, e a jogada que você mais vai fazer. Lembre-se das duas pontas e das colunas: as duplas em pé passam batido com muito mais facilidade.',
      },
      gap: {
        summary: 'Uma casa vazia entre duas peças iguais leva o outro tipo.',
        text: 'Um trio também pode se fechar pelo meio. Preencher um intervalo muitas vezes cria uma dupla na linha que cruza, e um padrão vai puxando o outro pela grade afora.',
      },
      count: {
        summary: 'Uma linha que já tem todas as peças de um tipo leva o outro nas casas restantes.',
        text: 'Cada tipo fica com metade da linha: três casas em seis, cinco em dez. Assim que um deles completa sua cota, a linha está resolvida, não importa quantas casas ainda estejam vazias.',
      },
      'last-of-kind': {
        summary: 'Só cabe mais uma peça de um tipo na linha, e ela faz falta em um trecho certo.',
        text: 'Procure três casas seguidas sem nenhuma peça do tipo escasso. Elas precisam de uma, senão seriam três iguais. Como só resta uma, ela já tem destino, e toda casa vazia fora desse trecho leva o outro tipo. Nem é preciso saber onde exatamente ela fica.',
      },
      'twin-lines': {
        summary: 'Uma linha com duas casas vazias não pode virar cópia de uma linha pronta.',
        text: 'Uma linha em que faltam um disco e um anel pode ser fechada de dois jeitos. Se até aqui ela é igual a uma paralela já pronta, um deles é proibido. Copie as duas peças da linha pronta, só que trocadas.',
      },
      'two-of-kind': {
        summary: 'Cabem mais duas peças de um tipo na linha, e as duas já têm destino.',
        text: 'É o raciocínio da última peça em dose dupla. Ache dois trechos separados que precisem, cada um, de uma peça do tipo escasso. Eles esgotam o estoque, e não sobra nada para as casas de fora. Aparece mais nas linhas compridas.',
      },
      'line-analysis': {
        summary: 'Aquilo em que todos os jeitos válidos de fechar uma linha concordam é certo.',
        text: 'Aqui as três regras trabalham juntas em uma linha só. Imagine o tipo escasso em uma casa e feche a linha de cabeça. Se toda tentativa acabar em três iguais, em peças demais de um tipo ou na cópia de uma linha pronta, a casa leva o outro tipo.',
      },
      'what-if': {
        summary: 'Suponha uma peça, siga o que ela obriga e esbarre em uma regra quebrada.',
        text: 'Quando nenhuma linha entrega nada sozinha, escolha uma casa em que uma peça dispararia duplas, intervalos e contagens, e vá seguindo. Se uma regra for quebrada, a suposição era falsa. Se nada quebrar, você não provou nada: desfaça tudo e tente em outro lugar.',
      },
      'deep-what-if': {
        summary: 'Suponha uma peça e siga também com as técnicas mais difíceis, até algo dar errado.',
        text: 'Um “e se…?” simples só segue duplas, intervalos e contagens, e em um jogo de mestre eles podem acabar antes que alguma regra seja quebrada. Continue então com as outras técnicas, como se a peça suposta fosse certa. Uma linha que não dá mais para completar também é um beco sem saída. Você continua supondo só uma peça de cada vez.',
      },
      sign: {
        summary: 'Uma peça decide a casa do outro lado do sinal: o mesmo tipo com =, o outro com\u00a0×.',
        text: 'Comece por aqui e volte depois de cada jogada. Um sinal vale nos dois sentidos e, quando há vários seguidos, uma só peça resolve a corrente inteira, mesmo que ela faça curvas.',
      },
      'equal-pair': {
        summary: 'Duas casas vazias ligadas por = são diferentes da peça vizinha na mesma linha.',
        text: 'As duas casas já são uma dupla, mesmo sem você saber de que tipo. Se fossem como a peça vizinha, haveria três iguais seguidas. Só conta uma peça alinhada com a dupla, não uma que fique na lateral.',
      },
    },
    signs: {
      title: 'Takuzu com sinais',
      lead: `Ative *${settings.signs}* abaixo do tabuleiro, e pequenos sinais aparecem entre algumas casas. Há jogos assim em todos os tamanhos e níveis, com partidas salvas e estatísticas próprias.`,
      otherRules:
        'As duas primeiras regras do Takuzu continuam valendo, mas a terceira não: as linhas podem se repetir. Casas vizinhas sem sinal podem ser iguais ou diferentes.',
      techniquesLead:
        'Os sinais trazem duas técnicas fáceis. As outras continuam servindo, menos a comparação de linhas, e uma suposição também segue pelos sinais.',
      patternsTitle: 'Padrões em uma linha',
      patternsSummary:
        'Do nível médio em diante, você conta também com os sinais cujas casas ainda estão vazias.',
      patternsLead: 'Cada exemplo é uma linha de seis, que leva três discos e três anéis.',
      patterns: {
        'cross-and-last': [
          'Um × gasta a última peça',
          'Seja qual for a ordem, um × leva um disco e um anel, então já conte os dois. Se esse for o último disco da linha, todas as outras casas vazias dela são anéis.',
        ],
        'two-crosses': [
          'Dois × contam em dobro',
          'Dois × sem casa em comum levam dois discos e dois anéis. Em uma linha de seis sobra um de cada, então as outras duas casas são diferentes.',
        ],
        'equal-and-last': [
          'Um = não pode levar a última peça',
          'Um = pede duas peças do mesmo tipo. Se só cabe mais um disco na linha, as duas casas são anéis.',
        ],
        'equal-at-end': [
          'Um = na ponta de uma linha de seis',
          'A dupla é diferente da casa da outra ponta. Se as três fossem discos, as três casas do meio seriam anéis. Em linhas mais longas isso não vale.',
        ],
        'equal-and-sides': [
          'Um = e as casas dos dois lados',
          'As casas antes e depois de uma dupla levam o outro tipo. Assim, as quatro somam dois discos e dois anéis, como dois ×, e em uma linha de seis as outras duas são diferentes.',
        ],
      },
      extraDisc: [
        'Outra regra adicional: o disco a mais',
        'Uma linha de tamanho ímpar não se divide ao meio, então um tipo fica com uma peça a mais. Algumas editoras aceitam qualquer um dos dois, e outras a dão sempre aos discos, ou uns: quatro discos e três anéis em uma linha de sete. Conte com essas cotas, e as técnicas funcionam como antes. Na página Resolver você pode escolher essa regra.',
      ],
    },
    making: [
      'Cada jogo é feito no seu navegador, só para você. O gerador começa pelo fim, com uma grade completa sorteada que respeita as três regras, e vai tirando as peças uma a uma.',
      'A cada peça retirada, ele resolve a grade de novo só com as técnicas do nível escolhido. Se empacar, a peça volta. O que sobra se resolve só com raciocínio, o que também prova que a solução é única. Um jogo que sai mais fácil do que você pediu é descartado. Do difícil em diante, cada jogo novo também é avaliado, e só fica se tiver as estrelas do seu nível.',
    ],
    names:
      'O Takuzu também é publicado como Binairo, Binero, Binoxxo, Tic-Tac-Logic, Tohu-Wa-Vohu ou simplesmente jogo binário. As peças vão de 1 e 0 a X e O, mas o jogo é o mesmo.',
    relatives: [
      [
        'Sem a terceira regra',
        'Algumas editoras permitem linhas iguais. Tudo o que está aqui vale para os jogos delas, menos os raciocínios que comparam uma linha com outra.',
      ],
      [
        'Sudoku',
        'Há quem chame o Takuzu de Sudoku binário, mas os dois têm pouco em comum além do quadrado. O Sudoku pergunta qual de nove números serve. Aqui cada casa só tem duas opções: descartar uma é o mesmo que colocar a outra, e você não precisa de anotações.',
      ],
    ],
    questions: [
      [
        'Por que discos e anéis?',
        `Uma forma cheia e outra vazada criam padrões que saltam aos olhos, no tema claro ou no escuro, inclusive para quem é daltônico. Se preferir 1 e 0, ou X e O, mude *${settings.symbols}* em *${tools.more}*.`,
      ],
      [
        'Por que uma linha ficou vermelha?',
        `Três peças iguais ficam elas mesmas vermelhas. A linha ganha um fundo vermelho hachurado quando tem peças demais de um tipo, ou quando está completa e igual a outra. O vermelho só mostra regras quebradas, então uma peça pode estar errada sem ele. Para jogar sem essas marcas, desligue *${settings.showErrors}*.`,
      ],
      [
        'O que são os números da contagem?',
        'Os dois números ao lado de uma linha, ou embaixo de uma coluna, são os discos e os anéis que ainda faltam nela. Ficam riscados quando a linha está pronta e ganham uma borda vermelha quando há peças demais de um tipo. Usá-los não afeta seus tempos nem seus recordes.',
      ],
    ],
  },

  suguru: {
    title: 'Como jogar Suguru',
    lead: 'Números pequenos, formas irregulares e duas regras. Tudo se passa entre vizinhos, e cada número que você coloca diz algo sobre as casas em volta.',
    rules:
      'As regiões são as formas cercadas por traços grossos, e cada casa leva um número. Uma casa encosta em até oito outras, sejam de que região forem. Linhas e colunas não contam: um número pode se repetir à vontade na mesma linha.',
    controls: [
      [
        'Colocando os números',
        `Escolha uma casa e depois um número. A grade sombreia a região e as vizinhas dessa casa, e o teclado só oferece os números que cabem na região. Repetir o número, ou apertar *${erase}*, esvazia a casa. Com a opção *${settings.digitFirst}*, em *${tools.more}*, você escolhe um número e depois toca nas casas. As teclas numéricas passam a escolher, e Espaço ou Enter coloca o número.`,
      ],
      [
        'Fazendo anotações',
        `Com *${tools.notes}* ligado, os números entram pequenos, como a lápis. *${tools.autoNotes}* (em *${tools.more}*) escreve todos os candidatos para você. Quando você coloca um número, ele some das anotações da região e das casas que encostam nele.`,
      ],
      [
        'As dicas e as suas anotações',
        'Você não precisa anotar todos os candidatos. Uma dica só se apoia nas anotações de uma casa se as técnicas puderem eliminar tudo o que falta nelas. Se faltar o número certo nas anotações, a dica devolve todos os candidatos que nada elimina, para não entregar qual é.',
      ],
      [
        'Erros',
        `*${settings.showErrors}*, em *${tools.more}*, tem três opções: *${settings.errorMarks.wrong}*, *${settings.errorMarks.rules}* e *${settings.errorMarks.none}*. *${tools.check}* (em *${tools.more}*) encontra os números errados e também as anotações que perderam o número certo.`,
      ],
    ],
    levels: {
      easy: 'Uma só casa para um número, ou um só número para uma casa.',
      medium: 'Cerco e, às vezes, um par ou trio dentro de uma região.',
      hard: 'Pares e trios de casas que se encostam.',
      expert: 'Seguir uma suposição até o beco sem saída.',
      master: 'Uma suposição sobre qualquer candidato, seguida com qualquer técnica.',
    },
    strategyTitle: 'Por onde começar',
    strategy: [
      [
        'Pelas menores regiões',
        'Uma região de uma casa só é um 1, e tira o 1 de todas as casas em volta. Uma de duas casas leva 1 e 2, então um único vizinho pode resolver as duas. Vá abrindo caminho a partir daí.',
      ],
      [
        'Pelo número mais alto da região',
        'Toda região precisa de um 1, mas só as grandes precisam de um 4 ou de um 5. Onde regiões grandes se encontram, pegue o número mais alto e veja onde ele ainda cabe: um 5 ao lado de uma região costuma encostar em boa parte das casas dela. Perto das regiões pequenas, os números baixos ficam sem espaço e sobram os altos.',
      ],
      [
        'Pelas anotações, quando o óbvio acabar',
        `Um jogo fácil dispensa anotações. Do médio em diante, elas começam a compensar: marque primeiro os números que só têm duas ou três casas possíveis na região. A partir do difícil, aperte *${tools.autoNotes}* e procure casas com dois candidatos.`,
      ],
    ],
    techniquesLead:
      'Estas onze, da mais simples à mais difícil, resolvem todos os jogos daqui. Os candidatos de uma casa são os números que ainda cabem nela. As casas são chamadas pela coluna e pela linha, e as regiões, pela primeira casa na ordem de leitura, como em “a região de B1”. Nos exemplos, a moldura fina marca as pistas, e a tracejada, a conclusão.',
    techniques: {
      'hidden-single': {
        summary: 'Um número só cabe em uma casa da região.',
        text: 'Pegue um número que ainda falta na região e descarte toda casa que encoste nesse mesmo número do lado de fora. Se sobrar uma casa, é ali, não importa o que mais caberia nela. As diagonais são o que mais escapa. As dicas chamam os dois casos mais simples de “Última casa” e “Região de uma casa”.',
      },
      'naked-single': {
        summary: 'Só resta um candidato para a casa.',
        text: 'Agora faça a pergunta contrária: o que cabe nesta casa? Conte até o tamanho da região e descarte cada número que já esteja nela ou que encoste na casa. Vale tentar as casas com muitas vizinhas preenchidas.',
      },
      pointing: {
        summary:
          'Uma casa que encosta em todos os lugares possíveis de um número de outra região não pode levar esse número.',
        text: 'É a técnica que dá cara ao Suguru. Você pode não saber onde fica um número da região, mas, se os lugares possíveis estão juntos, alguma casa do outro lado da divisa encosta em todos. Ela perde esse número de qualquer jeito. Se ela perder vários números dessa região, uma só dica risca todos.',
      },
      'naked-pair': {
        summary: 'Duas casas de uma região com os mesmos dois candidatos ficam com eles.',
        text: 'Uma casa leva o primeiro número, e a outra, o segundo. A ordem ainda não importa: os dois estão ocupados, e você pode riscá-los do resto da região.',
      },
      'hidden-pair': {
        summary: 'Dois números que só cabem nas mesmas duas casas da região ocupam essas casas.',
        text: 'O par fica oculto entre outros candidatos, então procure por número, e não por casa. Quando dois números têm os mesmos dois lugares e nenhum outro, não sobra espaço ali para mais nada.',
      },
      'naked-triple': {
        summary: 'Três casas de uma região com três candidatos ao todo ficam com os três.',
        text: 'Nenhuma casa precisa mostrar os três: 1 ou 2, 2 ou 3 e 1 ou 3 formam um trio perfeito. Risque esses números das outras casas da região. Em uma região clássica, um par faz o mesmo serviço; é nas regiões maiores que o trio brilha.',
      },
      'hidden-triple': {
        summary: 'Três números que só cabem nas mesmas três casas da região ocupam essas casas.',
        text: 'É a figurinha mais rara do jogo: só em uma região com sete casas vazias não há nada mais simples que resolva. Anote os lugares de cada número, ache três números restritos a três casas e risque delas todos os outros candidatos.',
      },
      'touching-pair': {
        summary:
          'Duas casas encostadas com os mesmos dois candidatos ficam com os dois, mesmo em regiões diferentes.',
        text: 'Casas que se encostam têm de ser diferentes, como as de uma mesma região, e por isso também podem formar um par. Qualquer casa ligada às duas, por encostar ou por ser da mesma região, perde os dois números.',
      },
      'touching-triple': {
        summary: 'Três casas que se encostam entre si, com três candidatos ao todo, ficam com os três.',
        text: 'Três casas se encostam entre si quando formam um L dentro de um quadrado de quatro. Se juntas só têm três candidatos, qualquer casa ligada às três perde esses números. Comece pela quarta casa do quadrado.',
      },
      'what-if': {
        summary: 'Teste um dos dois candidatos de uma casa e siga as consequências até um beco sem saída.',
        text: 'Escolha uma casa de dois candidatos cercada de outras que tenham poucos. Suponha um deles e siga os números que ele obriga. Se uma casa ficar sem número, ou uma região sem lugar para algum, o certo é o outro candidato. Nunca é preciso supor dentro de uma suposição.',
      },
      'deep-what-if': {
        summary: 'Suponha qualquer candidato e siga com qualquer técnica até um beco sem saída.',
        text: 'Um “e se…?” simples parte de uma casa de dois candidatos e só segue os números que ficam obrigatórios. Quando nenhum dá resultado, parta de qualquer candidato e use todas as outras técnicas pelo caminho. Um beco sem saída elimina esse candidato. Se sobrar um só número para a casa, ou um só lugar para o número na região, você pode preencher uma casa. Vale começar por um número que só tenha dois lugares.',
      },
    },
    making: [
      'O caminho óbvio seria desenhar as regiões e depois procurar os números. Quase nunca dá certo: de cada cem desenhos de 8×8 feitos ao acaso, só uns poucos podem ser preenchidos, e em 12×12, praticamente nenhum. As regiões pequenas querem todas os mesmos números baixos, que logo acabam se encostando.',
      'Por isso o gerador, que roda no seu navegador, faz cada região crescer junto com seus números. Quando fica encurralado, arranca algumas regiões e as refaz.',
      'Depois vai tirando números, um a um, enquanto as técnicas do seu nível ainda derem conta da grade. Isso também prova que a solução é única. No fim, alguns números voltam para a grade não ficar pelada, mas só onde não alteram o nível. Do difícil em diante, cada jogo novo também é avaliado, e só fica se tiver as estrelas do seu nível.',
    ],
    names:
      'O jogo foi inventado pelo japonês Naoki Inaba, criador de passatempos, e também é conhecido como Number Blocks. Na Holanda, na Bélgica e na Alemanha, chama-se Tectonic.',
    relatives: [
      [
        'Sudoku',
        'Posições únicas, pares e trios funcionam do mesmo jeito. O hábito a perder é o de varrer linhas e colunas: no Suguru, um número só alcança a própria região e as casas vizinhas.',
      ],
      [
        'Sudoku irregular (Jigsaw)',
        'Também tem regiões irregulares, mas todas do mesmo tamanho, e cada linha e coluna continua levando cada número uma vez.',
      ],
      [
        'Ripple Effect',
        'O primo mais próximo. As regiões são preenchidas do mesmo jeito, mas entre números iguais de uma linha ou coluna tem de haver pelo menos aquele número de casas: três casas entre dois 3.',
      ],
      [
        'Fillomino',
        'O Suguru do avesso. Você mesmo desenha as regiões, e cada casa mostra o tamanho da região a que pertence.',
      ],
    ],
    questions: [
      [
        'Por que meu número ficou vermelho se não quebra nenhuma regra?',
        `Os números são comparados com a solução, então o vermelho pode avisar de um conflito que ainda está a muitas jogadas de distância. Se preferir descobrir por conta própria, escolha *${settings.errorMarks.rules}* em *${settings.showErrors}*.`,
      ],
      [
        'O que muda com as regiões maiores?',
        `As regiões clássicas têm até cinco casas. Com *${settings.largerRegions}*, chegam a sete, e entram em jogo o 6 e o 7. As regras e os níveis são os mesmos, mas há mais candidatos para acompanhar.`,
      ],
    ],
  },
});
