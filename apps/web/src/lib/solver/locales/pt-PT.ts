import { grammarOf } from '@puzzles/grid/internal';
import type { SolverMessages } from '../messages';

const { plural } = grammarOf('pt-PT');

export const messages: SolverMessages = {
  title: 'Resolver Takuzu e Suguru por fotografia, passo a passo',
  description:
    'Fotografe, escreva ou cole qualquer Takuzu (Binairo) ou Suguru (Tectonic). Veja se a solução é única, qual é a dificuldade e a razão de cada passo.',
  heading: 'Resolver',
  lead: 'Encravou? Fotografe ou copie o jogo e veja a razão de cada passo.',

  game: 'Jogo',
  columns: 'Colunas',
  rows: 'Linhas',
  distinctLines: 'Sem linhas repetidas',
  options: 'Mais opções',
  extraDisc: {
    shapes: 'Mais um disco do que anéis por linha',
    digits: 'Mais um 1 do que 0 por linha',
    letters: 'Mais um X do que O por linha',
  },
  pen: 'Desenhar região',
  penDown: 'A desenhar uma região. Junte células com as setas ou tocando nelas e termine com Enter.',
  clear: 'Limpar',
  signs: {
    tool: 'Sinais',
    pointer: 'Toque entre duas células: uma vez para =, duas para ×. Desative «Sinais» para pôr peças.',
    pans: 'Arraste a grelha se não couber.',
    keys: 'Com «Sinais» ativado, escreva = ou x e depois prima a seta para esse lado da célula. Shift e uma seta alternam entre =, × e nenhum. Esc desativa.',
    repeatedLines: 'Com sinais, as linhas podem repetir-se',
    whichSide: (sign) => `Agora prima a seta para o lado onde fica o ${sign}.`,
    place: (first, second, sign) => `Entre ${first} e ${second}: ${sign}`,
    none: 'sem sinal',
    same: 'sinal de igual, iguais',
    different: 'sinal de vezes, diferentes',
  },
  help: {
    takuzu: {
      pointer: 'Toque uma ou duas vezes numa célula para pôr uma peça. Preencha apenas as células fixas.',
      keys: 'Ou escreva as linhas de seguida: 1 e 0 ou X e O, com Espaço para as células vazias.',
    },
    suguru: {
      pointer:
        'Arraste pelas células de cada região, ou prima «Desenhar região» e toque nelas. Para corrigir uma região, volte a desenhá-la. Depois toque numa célula e escolha o algarismo.',
      keys: 'No teclado: Enter começa uma região, as setas juntam células e Enter termina-a. Escreva os algarismos de seguida, com Espaço para as células vazias.',
    },
  },

  givens: {
    tool: 'Gerador',
    make: 'Novas células fixas',
    level: 'Nível',
    symmetry: 'Simetria das células fixas',
    symmetries: { none: 'Sem simetria', rotate: 'Meia-volta', mirror: 'Em espelho' },
    help: 'Desenhe todas as regiões, escolha um nível e prima «Novas células fixas». Estas substituem os algarismos da grelha, e «Anular» repõe-nos.',
    made: (level) =>
      `O seu jogo está pronto. Nível: ${level}. Prima «Novas células fixas» para obter outras, ou «Resolver» para ver os passos, jogar ou guardar.`,
    offer: 'Estas regiões ainda não têm células fixas.',
    unfillable: (names) =>
      `Não é possível preencher todas as regiões assinaladas (${names}): algarismos iguais teriam de se tocar. Volte a desenhar uma delas.`,
    tooLarge: (most) => `Divida primeiro a área assinalada. Uma região tem no máximo ${most} células.`,
    size: (min, max) => `É possível criar jogos em grelhas de ${min} a ${max} linhas e colunas.`,
    undecided:
      'A procura terminou sem saber se estas regiões podem ser preenchidas. Tente uma grelha mais pequena ou regiões maiores.',
    noPuzzle:
      'Estas regiões podem ser preenchidas, mas não surgiu nenhum jogo deste nível. Tente novamente, ou mude o nível ou a simetria.',
    noOther: 'Não surgiram outras células fixas deste nível para estas regiões.',
  },

  paste: {
    open: 'Colar ou abrir',
    title: 'Colar ou abrir um jogo',
    label: 'Uma grelha, uma ligação ou um código',
    help: 'O que se pode colar?',
    formats:
      'Uma grelha em texto ou de uma folha de cálculo, uma ligação ou código deste site, um endereço do puzz.link, um ID do Unruly ou do Seismic, ou JSON.',
    quoted: (text) => `«${text}»`,
    signs:
      'Se houver sinais, indique-os por baixo da grelha: A1=B1 para células iguais, B2xB3 para diferentes. A1 fica no canto superior esquerdo.',
    read: 'Ler o jogo',
    file: 'Abrir ficheiro',
    line: (line) => `Linha ${line}`,
    which: 'Este texto pode ler-se de mais de uma maneira. Qual é o seu jogo?',
    reading: (number) => `Usar a leitura ${number}`,
    failed: 'Não foi possível ler o jogo agora. Tente novamente.',
    faults: {
      notText: () => 'Isto não é texto nem imagem. Guarde a folha de cálculo como CSV.',
      tooLong: () => 'O texto de um jogo pode ter no máximo 1 MB.',
      tooManyRows: () => 'É demasiado grande para um jogo: um lado tem no máximo 50 células.',
      noGrid: () => 'Não há grelha, código nem ligação neste texto.',
      unknownForm: () =>
        'Isto não é um jogo num formato conhecido. São lidos: um Takuzu de 1, 0 e «.»; um Suguru com os limites desenhados, ou como células fixas e nomes de regiões; JSON; os nossos códigos e ligações; IDs do Unruly, do Seismic e do puzz.link.',
      secondPuzzle: () => 'Aqui começa um segundo jogo. Cole um de cada vez.',
      eitherGame: () => 'Esta grelha pode ser lida como Takuzu e como Suguru.',
      otherGame: () => 'Esta grelha é do outro jogo.',
      formNotRead: (name) => `Os jogos em ${name} não são lidos. Escreva a grelha como texto.`,
      otherPuzzle: (name) => `Este é um jogo do tipo ${name}, que não é lido neste formato.`,
      notTectonic: () => 'Snum T depois do tamanho, um ID do Seismic é de outro jogo, não de Suguru.',
      variant: () => 'Este jogo é uma variante com regras próprias, que não são lidas.',
      holes: () => 'Esta grelha tem buracos, o que não é possível aqui.',
      unknownGiven: () => 'Esta grelha tnuma célula fixa de valor desconhecido, o que não é possível aqui.',
      randomSeed: (program) =>
        `Isto é só uma semente aleatória, que precisa do próprio ${program}. Copie o ID que tem «:».`,
      dailyLink: () => 'Esta ligação leva a um jogo diário que ainda não existe.',
      damagedId: (program) => `Este texto do ${program} está cortado ou mal escrito.`,
      damagedLink: () => 'Esta ligação está cortada ou mal escrita.',
      jsonSyntax: () => 'Neste JSON falta um parêntese, uma aspa ou uma vírgula.',
      jsonShape: () =>
        'Este JSON não é um jogo num formato conhecido. É preciso uma lista de linhas, ou um objeto com «game», «width», «height», «givens» e, num Suguru, «regions».',
      jsonValue: () =>
        'Neste JSON falta um valor, ou os valores não condizem. Verifique «game», «width», «height», «givens» e, num Suguru, «regions».',
      sides: (width, height) => `Esta grelha mede ${width}×${height}, mas um lado tem de 2 a 50 células.`,
      rowLength: (cells, width) =>
        `Esta linha tem ${cells} ${cells === 1 ? 'célula' : 'células'}, mas a grelha tem ${width} de largura.`,
      wrongSize: (stated, width, height) =>
        `O tamanho indicado é ${stated}, mas a grelha tem ${width} de largura e ${height} de altura.`,
      sizeHeadings: () => 'Indique «width» e «height», cada um com o seu número, ou nenhum dos dois.',
      padding: () =>
        'Os campos vazios na orla podem ser células ou margem. Escreva «.» nas células vazias, ou o tamanho por cima da grelha.',
      underline: () =>
        'Esta linha pode ser um enfeite ou uma linha de células vazias. Apague-a, ou escreva o tamanho por cima da grelha.',
      wordsInRow: () =>
        'Esta linha tem palavras entre as células. Coloque-as numa linha à parte, por cima ou por baixo da grelha.',
      labelsOrCells: () =>
        'A primeira linha ou coluna pode ter células ou rótulos. Escreva o tamanho, como «6 6», numa linha própria por cima da grelha.',
      notSquare: (cells) =>
        `Uma grelha numa só linha precisa de um número quadrado de células, como 36, e não ${cells}.`,
      secondGrid: () =>
        'Aqui as linhas continuam depois de um intervalo. Apague-o se for uma só grelha, ou cole apenas uma.',
      oneGridOrSeveral: () =>
        'Isto pode ser uma grelha ou várias. Cole apenas uma, ou escreva o tamanho por cima dela.',
      spacesAsCells: () => 'Um espaço não pode indicar uma célula vazia. Escreva «.» em cada uma.',
      notTakuzuCell: (symbol) =>
        `${symbol} não é uma célula de Takuzu. Use 1 e 0, ou X e O, e «.» para as vazias.`,
      rareSymbol: (symbol, usual) =>
        `${symbol} não pertence a esta grelha, que usa ${usual} para esse tipo de peça.`,
      tooCommon: (symbol) =>
        `${symbol} está em demasiadas células para ser uma peça. Se significa vazia, escreva «.» no seu lugar.`,
      zeroOrOther: (other) =>
        `Ou ${other} é uma célula vazia e 0 um anel, ou o contrário. Escreva «.» nas células vazias.`,
      crossOrEmpty: () =>
        'X pode ser um disco ou uma célula vazia. Escreva 1 para os discos e «.» para as vazias.',
      straySign: () =>
        'Um sinal desta linha não está entre duas células. Coloque-o entre duas células vizinhas ou, entre duas linhas, mesmo por baixo de uma célula.',
      crossOrSign: () =>
        'Aqui um x pode ser um sinal ou uma célula. Alinhe as colunas ou escreva 1, 0 e «.» nas células.',
      signEntry: () =>
        'Esta linha parece indicar sinais, mas não se consegue ler. Escreva cada um como A1=B1 ou A1xA2. Se for uma nota, ponha # antes dela.',
      signFiller: () =>
        'Esta linha da grelha está incompleta. Se tem os sinais entre duas linhas, escreva traços em vez dos pontos.',
      signNumbering: () =>
        'As linhas e colunas desta lista podem contar-se a partir de 0 ou de 1. Use os nomes das células, como em A1=B1.',
      signsAlone: () => 'Falta a grelha destes sinais. Coloque-a mesmo por cima deles.',
      signOffBoard: (cell, width, height) =>
        `Um sinal refere ${cell}, mas a grelha tem ${width} de largura e ${height} de altura.`,
      signApart: (cell, other) =>
        `${cell} e ${other} não têm um lado em comum, por isso não pode haver um sinal entre elas.`,
      signsDiffer: (cell, other) => `Há um = e um × entre ${cell} e ${other}. Deixe só um.`,
      jsonSign: (key) =>
        `Neste JSON, há um erro em ${key}. Cada sinal é como {"cells":[0,1],"same":true}, com duas células da grelha, contadas a partir de 0.`,
      extraDiscSides: (width, height) =>
        `Só um quadrado de lado ímpar pode ter um 1 a mais do que zeros em cada linha e coluna, e esta grelha é ${width}×${height}.`,
      needsRegions: () =>
        'Um Suguru também precisa das regiões. Por baixo das células fixas, deixe uma linha em branco e acrescente um bloco da mesma forma com a região de cada célula, como «A A B B».',
      needsGivens: () =>
        'Parecem as regiões de um Suguru. Depois de uma linha em branco, acrescente as células fixas num bloco da mesma forma.',
      eitherBlock: () =>
        'Qualquer um dos dois blocos pode ser o das regiões. Escreva a palavra «regions» por cima do bloco certo.',
      takuzuBlocks: () =>
        'Estes blocos parecem dois Takuzu. Se fornum Suguru, escreva a palavra «regions» por cima das regiões.',
      thirdBlock: () => 'Aqui começa um terceiro bloco. Um Suguru tem dois: células fixas e regiões.',
      blockHeights: (givens, regions) =>
        `As células fixas e as regiões não têm o mesmo número de linhas: ${givens} e ${regions}.`,
      noLabel: (cell) => `Falta o nome da região de ${cell}.`,
      notLabel: (symbol) => `O nome de uma região tem letras ou algarismos, não ${symbol}.`,
      notGiven: (symbol) =>
        `${symbol} não é um algarismo de Suguru. Use de 1 a 9, e «.» para as células vazias.`,
      digitTooHigh: (cell, digit, size) => `${cell} tem um ${digit}, mas a sua região só vai até ${size}.`,
      regionTooLarge: (cell, size) => `A região de ${cell} tem ${size} células; o máximo é 9.`,
      drawing: () =>
        'O desenho tem um erro aqui. Todas as linhas devem ter o mesmo comprimento, com «+» nos cantos e «|» ou «-» nos limites.',
      looseBorder: (cell, other) =>
        `O limite entre ${cell} e ${other} não fecha nenhuma região. Falta outro?`,
    },
  },

  solve: 'Resolver',
  cancel: 'Cancelar',
  working: 'A calcular…',
  failures: {
    blank: 'Primeiro preencha a grelha ou tire-lhe uma fotografia.',
    cancelled: 'Cancelado.',
    failed: 'Não foi possível fazer o cálculo. Verifique a ligação e tente novamente.',
    damagedLink: 'Esta ligação está incompleta ou tem um erro, pelo que o jogo não abriu.',
  },

  oneSolution: 'Solução única',
  lineMissing: (size) => `A grelha é de ${size}. Falta uma linha ou coluna?`,
  deducedShown: 'A grelha mostra também o que se deduz das células fixas.',
  repaired: 'Alteração feita:',
  showOther: 'Mostrar a outra solução',

  edit: 'Editar',
  steps: 'Passos',
  start: 'Início',
  back: 'Anterior',
  next: 'Seguinte',
  solution: 'Solução',
  stepOf: (step, steps) => `Passo ${step} de ${steps}`,
  reasoned: (steps) =>
    steps === 0
      ? 'A grelha já está completa.'
      : `Resolve-se só com lógica, em ${steps} ${plural(steps, 'passo', 'passos')}. Veja um de cada vez e pare quando conseguir continuar sem ajuda.`,
  beyond:
    'Este jogo exige mais do que as técnicas deste site. Onde elas não encontram nada, um passo copia uma célula da solução.',
  position: {
    title: 'A sua posição',
    right: 'Até aqui não há erros.',
    wrong: (count) => plural(count, 'Uma célula está errada.', `${count} células estão erradas.`),
    lostNotes: (count) =>
      plural(
        count,
        'Falta o algarismo certo nas notas de uma célula.',
        `Falta o algarismo certo nas notas de ${count} células.`,
      ),
    corrected: 'Os passos começam por corrigir o que está marcado.',
    fromGivens: 'Começar pelas células fixas',
    damaged:
      'A posição nesta ligação está incompleta ou tem um erro, pelo que o jogo começa pelas células fixas.',
  },
  finished: 'Todas as células estão preenchidas, sem ser preciso adivinhar.',
  searched:
    'Todas as células estão preenchidas. Onde as técnicas não bastaram, a célula foi encontrada experimentando todas as hipóteses.',
  play: 'Jogar esta grelha',
  playFromHere: 'Jogar a partir daqui',
  downloadPdf: 'Transferir PDF',
  savedPicture: 'A imagem mostra a grelha neste passo.',
  saveAs: (format) => `Guardar ${format}`,
};
