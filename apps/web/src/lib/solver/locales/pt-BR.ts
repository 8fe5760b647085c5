import { grammarOf } from '@puzzles/grid/internal';
import type { SolverMessages } from '../messages';

const { plural } = grammarOf('pt-BR');

export const messages: SolverMessages = {
  title: 'Resolva Takuzu e Suguru por foto, passo a passo',
  description:
    'Fotografe, digite ou cole qualquer Takuzu (Binairo) ou Suguru (Tectonic). Veja se a solução é única, qual é o nível e o motivo de cada passo.',
  heading: 'Resolver',
  lead: 'Empacou? Fotografe ou copie o jogo e veja o motivo de cada passo.',

  game: 'Jogo',
  columns: 'Colunas',
  rows: 'Linhas',
  distinctLines: 'Sem linhas repetidas',
  options: 'Mais opções',
  extraDisc: {
    shapes: 'Um disco a mais que anéis por linha',
    digits: 'Um 1 a mais que 0 por linha',
    letters: 'Um X a mais que O por linha',
  },
  pen: 'Desenhar região',
  penDown: 'Desenhando uma região. Adicione casas com as setas ou tocando nelas e termine com Enter.',
  clear: 'Limpar',
  signs: {
    tool: 'Sinais',
    pointer: 'Toque entre duas casas: uma vez para =, duas para ×. Desative “Sinais” para colocar peças.',
    pans: 'Arraste a grade se ela não couber.',
    keys: 'Com “Sinais” ativado, digite = ou x e depois a seta para aquele lado da casa. Shift e uma seta alternam entre =, × e nenhum. Esc desativa.',
    repeatedLines: 'Com sinais, as linhas podem se repetir',
    whichSide: (sign) => `Agora pressione a seta para o lado onde fica o ${sign}.`,
    place: (first, second, sign) => `Entre ${first} e ${second}: ${sign}`,
    none: 'sem sinal',
    same: 'sinal de igual, iguais',
    different: 'sinal de vezes, diferentes',
  },
  help: {
    takuzu: {
      pointer: 'Toque uma ou duas vezes em uma casa para colocar uma peça. Preencha só as casas fixas.',
      keys: 'Ou digite as linhas em sequência: 1 e 0 ou X e O, com Espaço para as casas vazias.',
    },
    suguru: {
      pointer:
        'Arraste pelas casas de cada região, ou aperte “Desenhar região” e toque nelas. Para corrigir uma região, desenhe de novo. Depois toque em uma casa e escolha o número.',
      keys: 'No teclado: Enter começa uma região, as setas adicionam casas e Enter termina. Digite os números em sequência, com Espaço para as casas vazias.',
    },
  },

  givens: {
    tool: 'Gerador',
    make: 'Novas casas fixas',
    level: 'Nível',
    symmetry: 'Simetria das casas fixas',
    symmetries: { none: 'Sem simetria', rotate: 'Meia-volta', mirror: 'Espelhada' },
    help: 'Desenhe todas as regiões, escolha um nível e aperte “Novas casas fixas”. Elas substituem os números da grade, e “Desfazer” os traz de volta.',
    made: (level) =>
      `Seu jogo está pronto. Nível: ${level}. Aperte “Novas casas fixas” para ter outras, ou “Resolver” para ver os passos, jogar ou salvar.`,
    offer: 'Estas regiões ainda não têm casas fixas.',
    unfillable: (names) =>
      `Não dá para preencher todas as regiões marcadas (${names}): números iguais se tocariam. Desenhe uma delas de novo.`,
    tooLarge: (most) => `Divida primeiro a área marcada. Uma região tem no máximo ${most} casas.`,
    size: (min, max) => `É possível criar jogos em grades de ${min} a ${max} linhas e colunas.`,
    undecided:
      'A busca terminou sem saber se estas regiões podem ser preenchidas. Tente uma grade menor ou regiões maiores.',
    noPuzzle:
      'Estas regiões podem ser preenchidas, mas não saiu nenhum jogo deste nível. Tente de novo, ou mude o nível ou a simetria.',
    noOther: 'Não saíram outras casas fixas deste nível para estas regiões.',
  },

  paste: {
    open: 'Colar ou abrir',
    title: 'Colar ou abrir um jogo',
    label: 'Uma grade, um link ou um código',
    help: 'O que posso colar?',
    formats:
      'Uma grade em texto ou de uma planilha, um link ou código deste site, um endereço do puzz.link, um ID do Unruly ou do Seismic, ou JSON.',
    quoted: (text) => `“${text}”`,
    signs:
      'Se houver sinais, liste-os abaixo da grade: A1=B1 para casas iguais, B2xB3 para diferentes. A1 fica no canto superior esquerdo.',
    read: 'Ler o jogo',
    file: 'Abrir arquivo',
    line: (line) => `Linha ${line}`,
    which: 'Este texto pode ser lido de mais de um jeito. Qual é o seu jogo?',
    reading: (number) => `Usar a leitura ${number}`,
    failed: 'Não foi possível ler o jogo agora. Tente de novo.',
    faults: {
      notText: () => 'Isto não é texto nem imagem. Salve a planilha como CSV.',
      tooLong: () => 'O texto de um jogo pode ter no máximo 1 MB.',
      tooManyRows: () => 'É grande demais para um jogo: um lado tem no máximo 50 casas.',
      noGrid: () => 'Não há grade, código nem link neste texto.',
      unknownForm: () =>
        'Isto não é um jogo em um formato conhecido. São lidos: um Takuzu de 1, 0 e “.”; um Suguru com as bordas desenhadas, ou como casas fixas e nomes de regiões; JSON; nossos códigos e links; IDs do Unruly, do Seismic e do puzz.link.',
      secondPuzzle: () => 'Aqui começa um segundo jogo. Cole um de cada vez.',
      eitherGame: () => 'Esta grade pode ser lida como Takuzu e como Suguru.',
      otherGame: () => 'Esta grade é do outro jogo.',
      formNotRead: (name) => `Jogos em ${name} não são lidos. Escreva a grade como texto.`,
      otherPuzzle: (name) => `Este é um jogo do tipo ${name}, que não é lido neste formato.`,
      notTectonic: () => 'Sem um T depois do tamanho, um ID do Seismic é de outro jogo, não de Suguru.',
      variant: () => 'Este jogo é uma variante com regras próprias, que não são lidas.',
      holes: () => 'Esta grade tem buracos, o que não é possível aqui.',
      unknownGiven: () => 'Esta grade tem uma casa fixa de valor desconhecido, o que não é possível aqui.',
      randomSeed: (program) =>
        `Isto é só uma semente aleatória, que precisa do próprio ${program}. Copie o ID que tem “:”.`,
      dailyLink: () => 'Este link leva a um jogo diário que ainda não existe.',
      damagedId: (program) => `Este texto do ${program} está cortado ou mal escrito.`,
      damagedLink: () => 'Este link está cortado ou mal escrito.',
      jsonSyntax: () => 'Neste JSON falta um colchete, uma aspa ou uma vírgula.',
      jsonShape: () =>
        'Este JSON não é um jogo em um formato conhecido. É preciso uma lista de linhas, ou um objeto com “game”, “width”, “height”, “givens” e, em um Suguru, “regions”.',
      jsonValue: () =>
        'Neste JSON falta um valor, ou os valores não combinam. Verifique “game”, “width”, “height”, “givens” e, em um Suguru, “regions”.',
      sides: (width, height) => `Esta grade mede ${width}×${height}, mas um lado tem de 2 a 50 casas.`,
      rowLength: (cells, width) =>
        `Esta linha tem ${cells} ${cells === 1 ? 'casa' : 'casas'}, mas a grade tem ${width} de largura.`,
      wrongSize: (stated, width, height) =>
        `O tamanho indicado é ${stated}, mas a grade tem ${width} de largura e ${height} de altura.`,
      sizeHeadings: () => 'Indique “width” e “height”, cada um com seu número, ou nenhum dos dois.',
      padding: () =>
        'Os campos vazios na borda podem ser casas ou margem. Escreva “.” nas casas vazias, ou o tamanho acima da grade.',
      underline: () =>
        'Esta linha pode ser um enfeite ou uma linha de casas vazias. Apague-a, ou escreva o tamanho acima da grade.',
      wordsInRow: () =>
        'Esta linha tem palavras entre as casas. Coloque-as em uma linha à parte, acima ou abaixo da grade.',
      labelsOrCells: () =>
        'A primeira linha ou coluna pode ter casas ou rótulos. Escreva o tamanho, como “6 6”, em uma linha própria acima da grade.',
      notSquare: (cells) =>
        `Uma grade em uma só linha precisa de um número quadrado de casas, como 36, e não ${cells}.`,
      secondGrid: () =>
        'Aqui as linhas continuam depois de um intervalo. Apague-o se for uma só grade, ou cole apenas uma.',
      oneGridOrSeveral: () =>
        'Isto pode ser uma grade ou várias. Cole apenas uma, ou escreva o tamanho acima dela.',
      spacesAsCells: () => 'Um espaço não pode indicar uma casa vazia. Escreva “.” em cada uma.',
      notTakuzuCell: (symbol) =>
        `${symbol} não é uma casa de Takuzu. Use 1 e 0, ou X e O, e “.” para as vazias.`,
      rareSymbol: (symbol, usual) =>
        `${symbol} não pertence a esta grade, que usa ${usual} para esse tipo de peça.`,
      tooCommon: (symbol) =>
        `${symbol} está em casas demais para ser uma peça. Se significa vazia, escreva “.” no lugar.`,
      zeroOrOther: (other) =>
        `Ou ${other} é uma casa vazia e 0 um anel, ou o contrário. Escreva “.” nas casas vazias.`,
      crossOrEmpty: () =>
        'X pode ser um disco ou uma casa vazia. Escreva 1 para os discos e “.” para as vazias.',
      straySign: () =>
        'Um sinal desta linha não está entre duas casas. Coloque-o entre duas casas vizinhas ou, entre duas linhas, logo abaixo de uma casa.',
      crossOrSign: () =>
        'Aqui um x pode ser um sinal ou uma casa. Alinhe as colunas ou escreva 1, 0 e “.” nas casas.',
      signEntry: () =>
        'Esta linha parece indicar sinais, mas não pode ser lida. Escreva cada um como A1=B1 ou A1xA2. Se for uma observação, ponha # antes dela.',
      signFiller: () =>
        'Esta linha da grade está incompleta. Se ela traz os sinais entre duas linhas, escreva traços no lugar dos pontos.',
      signNumbering: () =>
        'As linhas e colunas desta lista podem ser contadas a partir de 0 ou de 1. Use os nomes das casas, como em A1=B1.',
      signsAlone: () => 'Falta a grade destes sinais. Coloque-a logo acima deles.',
      signOffBoard: (cell, width, height) =>
        `Um sinal cita ${cell}, mas a grade tem ${width} de largura e ${height} de altura.`,
      signApart: (cell, other) =>
        `${cell} e ${other} não têm um lado em comum, então não pode haver um sinal entre elas.`,
      signsDiffer: (cell, other) => `Há um = e um × entre ${cell} e ${other}. Deixe só um.`,
      jsonSign: (key) =>
        `Neste JSON, há um erro em ${key}. Cada sinal é como {"cells":[0,1],"same":true}, com duas casas da grade, contadas a partir de 0.`,
      extraDiscSides: (width, height) =>
        `Só um quadrado de lado ímpar pode ter um 1 a mais do que zeros em cada linha e coluna, e esta grade é ${width}×${height}.`,
      needsRegions: () =>
        'Um Suguru também precisa das regiões. Abaixo das casas fixas, deixe uma linha em branco e acrescente um bloco da mesma forma com a região de cada casa, como “A A B B”.',
      needsGivens: () =>
        'Parecem as regiões de um Suguru. Depois de uma linha em branco, acrescente as casas fixas em um bloco da mesma forma.',
      eitherBlock: () =>
        'Qualquer um dos dois blocos pode ser o das regiões. Escreva a palavra “regions” acima do bloco certo.',
      takuzuBlocks: () =>
        'Estes blocos parecem dois Takuzu. Se forem um Suguru, escreva a palavra “regions” acima das regiões.',
      thirdBlock: () => 'Aqui começa um terceiro bloco. Um Suguru tem dois: casas fixas e regiões.',
      blockHeights: (givens, regions) =>
        `As casas fixas e as regiões não têm o mesmo número de linhas: ${givens} e ${regions}.`,
      noLabel: (cell) => `Falta o nome da região de ${cell}.`,
      notLabel: (symbol) => `O nome de uma região tem letras ou números, não ${symbol}.`,
      notGiven: (symbol) => `${symbol} não é um número de Suguru. Use de 1 a 9, e “.” para as casas vazias.`,
      digitTooHigh: (cell, digit, size) => `${cell} tem um ${digit}, mas sua região só vai até ${size}.`,
      regionTooLarge: (cell, size) => `A região de ${cell} tem ${size} casas; o máximo é 9.`,
      drawing: () =>
        'O desenho tem um erro aqui. Todas as linhas devem ter o mesmo comprimento, com “+” nos cantos e “|” ou “-” nas bordas.',
      looseBorder: (cell, other) => `A borda entre ${cell} e ${other} não fecha nenhuma região. Falta outra?`,
    },
  },

  solve: 'Resolver',
  cancel: 'Cancelar',
  working: 'Calculando…',
  failures: {
    blank: 'Primeiro preencha a grade ou tire uma foto dela.',
    cancelled: 'Cancelado.',
    failed: 'Não foi possível fazer o cálculo. Verifique a conexão e tente de novo.',
    damagedLink: 'Este link está incompleto ou tem um erro, por isso o jogo não abriu.',
  },

  oneSolution: 'Solução única',
  lineMissing: (size) => `A grade é de ${size}. Falta uma linha ou coluna?`,
  deducedShown: 'A grade mostra também o que se deduz das casas fixas.',
  repaired: 'Mudança feita:',
  showOther: 'Mostrar a outra solução',

  edit: 'Editar',
  steps: 'Passos',
  start: 'Início',
  back: 'Voltar',
  next: 'Avançar',
  solution: 'Solução',
  stepOf: (step, steps) => `Passo ${step} de ${steps}`,
  reasoned: (steps) =>
    steps === 0
      ? 'A grade já está completa.'
      : `Só a lógica resolve, em ${steps} ${plural(steps, 'passo', 'passos')}. Veja um de cada vez e pare quando puder continuar por conta própria.`,
  beyond:
    'Este jogo exige mais do que as técnicas deste site. Onde elas não encontram nada, um passo copia uma casa da solução.',
  position: {
    title: 'Sua posição',
    right: 'Nenhum erro até aqui.',
    wrong: (count) => plural(count, 'Uma casa está errada.', `${count} casas estão erradas.`),
    lostNotes: (count) =>
      plural(
        count,
        'Falta o número certo nas anotações de uma casa.',
        `Falta o número certo nas anotações de ${count} casas.`,
      ),
    corrected: 'Os passos começam corrigindo o que está marcado.',
    fromGivens: 'Começar pelas casas fixas',
    damaged: 'A posição neste link está incompleta ou tem um erro, por isso o jogo começa pelas casas fixas.',
  },
  finished: 'Todas as casas estão preenchidas, sem nenhum chute.',
  searched:
    'Todas as casas estão preenchidas. Onde as técnicas não bastaram, a casa foi encontrada testando todas as possibilidades.',
  play: 'Jogar esta grade',
  playFromHere: 'Jogar a partir daqui',
  downloadPdf: 'Baixar PDF',
  savedPicture: 'A imagem mostra a grade neste passo.',
  saveAs: (format) => `Salvar ${format}`,
};
