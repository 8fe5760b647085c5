import type { GuideCatalogue } from '../guide-text';

export const messages: GuideCatalogue = ({ tools, settings, hint, erase, pause, cellSize, win }) => ({
  contents: 'In deze uitleg',
  headings: {
    controls: 'Bediening',
    levels: 'Wat de niveaus betekenen',
    techniques: 'Technieken',
    making: 'Zo worden de puzzels gemaakt',
    names: 'Namen en familie',
    questions: 'Vragen',
  },
  firstGame: 'Leer het met een eerste puzzel',
  backToGame: 'Terug naar het spel',
  controls: [
    [
      'Als je vastzit',
      `*${tools.hint}* vertelt eerst waar je moet kijken. *${hint.explain}* noemt daarna de techniek en licht de vakjes op; je doet de zet zelf of drukt op *${hint.apply}*. Staat er een fout in het diagram, dan wijst de hint die als eerste aan. Onder *${tools.more}* geeft *${tools.askForHelp}* een link naar je stand om door te sturen, en legt *${tools.solver}* vanaf daar elke stap uit. De hints raken nooit op: helpt bij een puzzel van elders geen enkele techniek meer, dan zegt de hint dat en biedt hij één vakje uit de oplossing aan.`,
    ],
    [
      'Teruggaan',
      `*${tools.undo}* gaat terug tot de eerste zet. Onder *${tools.more}* onthoudt *${tools.checkpoint}* een stand om naar terug te keren, en spoelt *${tools.lastCorrect}* terug tot vlak voor je eerste fout.`,
    ],
    [
      'Grote diagrammen en de klok',
      `*${tools.focus}* (onder *${tools.more}*) geeft het diagram het hele scherm, met een schuif voor de *${cellSize}*; met de terugknop sluit je dat weer. *${settings.hideClock}* staat onder *${tools.more}*.`,
    ],
    [
      'Delen en reeksen',
      `Na het oplossen geeft *${win.share}* je tijd door zonder iets te verklappen. Een dagpuzzel waaraan je op de dag zelf begon, telt tot een uur na middernacht voor je reeks.`,
    ],
  ],
  questions: [
    [
      'Moet ik ooit gokken?',
      'Nooit. Elke puzzel die hier gemaakt wordt heeft één oplossing, en met de technieken op deze pagina kom je er. Ook ‘stel dat’ is geen gok: je volgt een zet tot hij een regel overtreedt, en daarmee is bewezen dat hij fout is.',
    ],
    [
      'Wat telt als beste tijd?',
      `Alleen een puzzel die je zonder hints oplost, en *${tools.lastCorrect}* telt als hint. De klok staat stil als je op *${pause}* drukt, van tabblad wisselt of het diagram uit beeld scrolt. Dit lezen kost je dus niets.`,
    ],
    [
      'Wat wordt er bewaard?',
      'Elke zet, zodra je hem doet. Elk formaat houdt zijn eigen diagram, met klok en zettenlijst, en een dagpuzzel of gedeelde puzzel komt er nooit voor in de plaats. Alles blijft in deze browser. Wil je je voortgang meenemen naar een ander apparaat, exporteer die dan op de pagina met statistieken.',
    ],
  ],
  keyboard: {
    title: 'Toetsenbord',
    names: {
      Ctrl: 'Ctrl',
      Shift: 'Shift',
      Space: 'Spatie',
      Enter: 'Enter',
      Backspace: 'Backspace',
      Delete: 'Delete',
    },
    effects: {
      step: 'Verplaatsen',
      piece: 'Een stip, een ring zetten',
      cycle: 'Om beurten stip, ring, leeg',
      digit: 'Een cijfer invullen',
      note: 'Eén notitie maken',
    },
  },
  levels: {
    lead: 'Het niveau noemt de moeilijkste techniek die je nodig hebt. Het hangt niet af van het formaat of van hoeveel er gegeven is: een grote makkelijke puzzel is een lange wandeling, een kleine voor experts een korte, steile klim.',
    stars:
      'Sterren, van één tot zeven, zeggen hoe moeilijk een puzzel aanvoelt, ongeacht het formaat. Je ziet ze als je klaar bent en in de oplosser. Ze komen uit een model van hoe een mens puzzelt: een stap telt zwaarder naarmate de techniek moeilijker is en er minder andere stappen mogelijk zijn. Het model is getoetst aan de niveaus van uitgevers, maar niet aan de oplostijden van mensen.',
    figures: 'De niveaus in cijfers',
    columns: { stars: 'Sterren', givens: 'Gegeven', steps: 'Stappen' },
    method: (puzzles, size) =>
      `Gemiddelden van ${puzzles} puzzels van ${size}×${size} per niveau, uit de generator waarmee je speelt. Een stap is één hint. Dagpuzzels volgen alleen het niveau, dus hun sterren kunnen afwijken.`,
  },
  example: {
    title: 'uitgewerkt voorbeeld',
    back: 'Terug',
    next: 'Volgende stap',
    again: 'Van voren af',
    practise: 'Oefen deze techniek',
  },

  takuzu: {
    title: 'Zo speel je Binairo',
    lead: 'Twee symbolen, drie regels en geen rekenwerk. Je leert het in een minuut, en een maand later ontdek je nog steeds nieuwe trucs.',
    rules:
      'Vul elk vakje met een stip of een ring. De regels gelden horizontaal en verticaal, nooit schuin, en met een lijn bedoelen we een rij of een kolom. De symbolen in de getinte vakjes zijn gegeven en kun je niet veranderen.',
    controls: [
      [
        'Symbolen zetten',
        'Tik of klik één keer op een vakje voor een stip, nog eens voor een ring en een derde keer om het leeg te maken. Lang indrukken of rechts klikken gaat andersom, meteen naar de ring. Sleep langs een lijn om hetzelfde symbool in meer vakjes te zetten; de hele streek maak je in één keer ongedaan.',
      ],
      ['Een puzzel kiezen', 'Kies grootte en niveau in de twee lijsten.'],
    ],
    levels: {
      easy: 'Duo’s, gaten en tellen.',
      medium: 'Uitzoeken waar de laatste stip of ring van een lijn kan staan.',
      hard: 'Lijnen vergelijken en twee symbolen vooruitdenken.',
      expert: 'Een hele lijn doorzien of een aanname volgen.',
      master: 'Een aanname die onderweg de moeilijkere technieken vraagt.',
    },
    strategyTitle: 'Strategie',
    strategy: [
      [
        'Eerst kijken, dan tellen',
        'Speur het diagram eerst af naar duo’s en gaten, want die ziet je oog zonder nadenken. Elk symbool dat je zet ligt ook in een lijn die de andere kant op loopt: kijk daar even langs voor je verdergaat.',
      ],
      [
        'Daarna de volste lijnen',
        'Zijn de patronen op, ga dan tellen, te beginnen bij de lijnen met de minste lege vakjes. Vraag je af welke soort opraakt. De schaarse soort geeft de doorslag.',
      ],
      [
        'Laat de tellers het werk doen',
        `*${tools.counters}* laat zien wat elke lijn nog mist. Bij een 0 kun je de rest van de lijn meteen invullen. Achter een 1 of 2 naast een groter getal schuilt meestal de volgende stap.`,
      ],
      [
        'Vergelijk laat, neem als laatste iets aan',
        'De derde regel gaat pas tellen als een lijn vol is. Zoek dus bij elke lijn die je afmaakt een onvoltooide die erop lijkt. Bewaar ‘stel dat’ voor als niets anders meer helpt.',
      ],
    ],
    techniquesLead:
      'Met deze negen, van eenvoudig naar moeilijk, los je elke puzzel zonder tekens op. Vakjes heten naar hun kolom en rij: C2 is het derde vakje van de tweede rij. In de voorbeelden staat een dunne rand om de aanwijzingen en een streepjesrand om de conclusie.',
    techniques: {
      pair: {
        summary: 'Twee dezelfde naast elkaar krijgen aan beide kanten de andere soort.',
        text: 'Dit is de eerste regel in de praktijk, en de zet die je het vaakst doet. Denk aan beide kanten, en denk aan de kolommen: een staand duo zie je veel sneller over het hoofd.',
      },
      gap: {
        summary: 'In een leeg vakje tussen twee dezelfde komt de andere soort.',
        text: 'Drie op een rij kan ook vanuit het midden ontstaan. Een gevuld gat levert vaak een nieuw duo op in de kruisende lijn, en zo kunnen de twee patronen elkaar het hele diagram door achternazitten.',
      },
      count: {
        summary: 'Heeft een lijn alles van één soort, dan komt in de rest de andere.',
        text: 'Elke soort krijgt de helft van een lijn: drie van de zes vakjes, vijf van de tien. Zodra een van beide haar deel heeft, is de lijn zo goed als af, hoeveel vakjes er ook nog leeg zijn.',
      },
      'last-of-kind': {
        summary: 'In een lijn past er nog maar één van een soort, en die is op een bepaalde plek nodig.',
        text: 'Zoek drie vakjes naast elkaar waar de schaarse soort ontbreekt. Daar moet er één komen, anders worden het drie dezelfde. Omdat er nog maar één over is, is die vergeven, en krijgt elk leeg vakje buiten dat stuk de andere soort. Waar hij precies komt, hoef je niet te weten.',
      },
      'twin-lines': {
        summary: 'Een lijn met twee lege vakjes mag geen kopie worden van een volle lijn.',
        text: 'Een lijn die nog één stip en één ring mist, kun je op twee manieren afmaken. Is hij tot nu toe gelijk aan een volle lijn in dezelfde richting, dan is een van die manieren verboden. Neem de twee symbolen van de volle lijn over, maar dan omgewisseld.',
      },
      'two-of-kind': {
        summary: 'In een lijn passen er nog twee van een soort, en die zijn allebei vergeven.',
        text: 'Dezelfde gedachte als bij de laatste, maar dan dubbel. Zoek twee aparte stukken die er elk één van de schaarse soort nodig hebben. Ze maken de voorraad op, en voor de vakjes daarbuiten blijft niets over. In lange lijnen komt dit het meest voor.',
      },
      'line-analysis': {
        summary: 'Wat alle toegestane manieren om een lijn af te maken gemeen hebben, staat vast.',
        text: 'Hier werken alle drie de regels samen in één lijn. Probeer de schaarse soort in een vakje en maak de lijn in je hoofd af. Loopt elke poging uit op drie dezelfde, te veel van een soort of een kopie van een volle lijn, dan krijgt het vakje de andere soort.',
      },
      'what-if': {
        summary: 'Neem een symbool aan, volg wat het afdwingt en stuit op een overtreden regel.',
        text: 'Geeft geen enkele lijn nog iets prijs, kies dan een vakje waar een symbool duo’s, gaten en telwerk in gang zou zetten, en volg die. Wordt er een regel overtreden, dan was de aanname fout. Zo niet, dan is er niets bewezen: draai alles terug en probeer het ergens anders.',
      },
      'deep-what-if': {
        summary: 'Neem een symbool aan en volg het ook met de moeilijkere technieken, tot het vastloopt.',
        text: 'Een gewoon ‘stel dat’ volgt alleen duo’s, gaten en telwerk, en in een meesterpuzzel kunnen die opdrogen voordat er een regel is overtreden. Ga dan verder met de andere technieken, alsof het aangenomen symbool vaststaat. Ook bij een lijn die niet meer af te maken is, loopt de aanname dood. Je neemt nog steeds maar één symbool tegelijk aan.',
      },
      sign: {
        summary:
          'Een symbool bepaalt het vakje achter zijn teken: dezelfde soort bij =, de andere bij\u00a0×.',
        text: 'Begin hiermee, en kom er na elke zet op terug. Een teken werkt in beide richtingen, en waar er meer op elkaar volgen, beslist één symbool de hele ketting, ook de hoek om.',
      },
      'equal-pair': {
        summary: 'Twee lege vakjes met = ertussen verschillen van een symbool ernaast in hun lijn.',
        text: 'De twee vakjes zijn al een duo voordat je weet van welke soort. Waren ze gelijk aan het symbool ernaast, dan stonden er drie dezelfde op een rij. Alleen een symbool in het verlengde van het duo telt, niet een aan de zijkant.',
      },
    },
    signs: {
      title: 'Binairo met tekens',
      lead: `Zet *${settings.signs}* aan onder het diagram, en tussen sommige vakjes staan kleine tekens. Deze puzzels zijn er in elk formaat en op elk niveau, met hun eigen bewaarde spellen en statistieken.`,
      otherRules:
        'De eerste twee regels van Binairo blijven gelden, maar de derde niet: lijnen mogen gelijk zijn. Buren zonder teken ertussen kunnen gelijk of verschillend zijn.',
      techniquesLead:
        'Met de tekens komen er twee makkelijke technieken bij. De andere werken nog steeds, op het vergelijken van lijnen na, en ook een aanname volg je over de tekens heen.',
      patternsTitle: 'Patronen in een lijn',
      patternsSummary: 'Vanaf gemiddeld tel je ook tekens mee waarvan de vakjes nog leeg zijn.',
      patternsLead: 'Elk voorbeeld is één rij van zes, met dus drie stippen en drie ringen.',
      patterns: {
        'cross-and-last': [
          'Een × gebruikt de laatste',
          'Hoe het ook uitvalt, bij een × horen één stip en één ring, dus tel ze alvast mee. Is dat de laatste stip van de lijn, dan zijn al haar andere lege vakjes ringen.',
        ],
        'two-crosses': [
          'Twee × tellen dubbel',
          'Bij twee × zonder gedeeld vakje horen twee stippen en twee ringen. In een lijn van zes blijft er van elk één over, dus de andere twee vakjes verschillen.',
        ],
        'equal-and-last': [
          'Een = kan de laatste niet krijgen',
          'Een = vraagt er twee van één soort tegelijk. Past er in de lijn nog maar één stip, dan zijn beide vakjes ringen.',
        ],
        'equal-at-end': [
          'Een = aan het eind van een lijn van zes',
          'Het duo verschilt van het vakje aan het andere eind. Waren het alle drie stippen, dan werden de drie vakjes ertussen allemaal ringen. In langere lijnen gaat dit niet op.',
        ],
        'equal-and-sides': [
          'Een = en de vakjes aan weerszijden',
          'De vakjes voor en na een duo krijgen allebei de andere soort. In deze vier vakjes staan dus twee stippen en twee ringen, net als bij twee ×, en in een lijn van zes verschillen de andere twee.',
        ],
      },
      extraDisc: [
        'Nog een extra regel: een stip meer',
        'Een lijn van oneven lengte kun je niet halveren, dus krijgt één soort er een meer. Sommige uitgevers laten vrij welke, bij andere zijn het altijd de stippen of enen: vier stippen en drie ringen in een lijn van zeven. Tel met die aantallen, en de technieken werken als altijd. In de oplosser kun je deze regel kiezen.',
      ],
    },
    making: [
      'Elke puzzel wordt in je browser gemaakt, speciaal voor jou. De generator begint bij het eind, met een willekeurig vol diagram dat aan alle drie de regels voldoet, en haalt de symbolen er dan een voor een uit.',
      'Na elk symbool lost hij het diagram opnieuw op, met alleen de technieken van het gekozen niveau. Loopt hij vast, dan gaat het symbool terug. Wat overblijft is met redeneren alleen op te lossen, en dat bewijst meteen dat er maar één oplossing is. Valt een puzzel makkelijker uit dan je vroeg, dan wordt hij weggegooid. Vanaf moeilijk wordt een nieuwe puzzel ook beoordeeld, en alleen bewaard als hij de sterren van zijn niveau heeft.',
    ],
    names:
      'Binairo verschijnt ook als Takuzu, Binero, Binoxxo, Tic-Tac-Logic, Tohu-Wa-Vohu of gewoon als binaire puzzel. De symbolen lopen uiteen van 1 en 0 tot X en O, maar het spel is hetzelfde.',
    relatives: [
      [
        'Zonder de derde regel',
        'Sommige uitgevers staan gelijke lijnen toe. Alles hier geldt ook voor hun puzzels, behalve de redeneringen die de ene lijn met de andere vergelijken.',
      ],
      [
        'Sudoku',
        'Binairo wordt wel binaire sudoku genoemd, maar veel meer dan het vierkant hebben ze niet gemeen. Sudoku vraagt welk van negen cijfers past. Hier heeft een vakje maar twee mogelijkheden: de ene uitsluiten is de andere invullen, en notities heb je niet nodig.',
      ],
    ],
    questions: [
      [
        'Waarom stippen en ringen?',
        `Een dichte en een open vorm maken patronen die je in één oogopslag ziet, in een licht of donker thema en ook als je kleurenblind bent. Heb je liever 1 en 0, of X en O, verander dan *${settings.symbols}* onder *${tools.more}*.`,
      ],
      [
        'Waarom is een lijn rood geworden?',
        `Drie dezelfde worden zelf rood. Een lijn krijgt een rood gearceerde achtergrond als er te veel van één soort in staan, of als hij vol is en gelijk aan een andere. Rood toont alleen overtreden regels, dus een symbool kan ook zonder rood fout zijn. Wil je zonder deze markeringen spelen, zet dan *${settings.showErrors}* uit.`,
      ],
      [
        'Wat betekenen de tellers?',
        'De twee getallen naast een rij of onder een kolom zijn de stippen en de ringen die er nog ontbreken. Ze worden doorgestreept als de lijn af is, en rood omrand als er te veel van een soort in staan. Voor je tijden en records maakt het niet uit of je ze gebruikt.',
      ],
    ],
  },

  suguru: {
    title: 'Zo speel je Tectonic',
    lead: 'Kleine cijfers, grillige vormen en twee regels. Alles speelt zich af tussen buren, dus elk cijfer dat je invult zegt iets over de vakjes eromheen.',
    rules:
      'Blokken zijn de vormen binnen de dikke lijnen, en in elk vakje komt één cijfer. Een vakje raakt hooguit acht andere, in welk blok ze ook liggen. Rijen en kolommen doen niet mee: een cijfer mag in een rij zo vaak voorkomen als het wil.',
    controls: [
      [
        'Cijfers invullen',
        `Kies een vakje en dan een cijfer. Het diagram kleurt het blok en de buren van dat vakje, en de cijfertoetsen bieden alleen de cijfers die in het blok passen. Nog eens hetzelfde cijfer, of *${erase}*, maakt het vakje leeg. Met de schakelaar *${settings.digitFirst}* onder *${tools.more}* kies je eerst een cijfer en tik je dan op vakjes. De cijfertoetsen kiezen dan, en Spatie of Enter vult het cijfer in.`,
      ],
      [
        'Notities maken',
        `Staat *${tools.notes}* aan, dan komen cijfers er klein in, als met potlood. *${tools.autoNotes}* (onder *${tools.more}*) schrijft alle kandidaten voor je op. Vul je een cijfer in, dan verdwijnt het uit de notities van zijn blok en van de vakjes die het raken.`,
      ],
      [
        'Hints en je notities',
        'Je hoeft niet elke kandidaat te noteren. Een hint beroept zich alleen op de notities van een vakje als de technieken alles kunnen uitsluiten wat erin ontbreekt. Missen de notities het juiste cijfer, dan zet de hint alle kandidaten terug die door niets worden uitgesloten, zodat hij het cijfer niet verklapt.',
      ],
      [
        'Fouten',
        `*${settings.showErrors}*, onder *${tools.more}*, heeft drie keuzes: *${settings.errorMarks.wrong}*, *${settings.errorMarks.rules}* en *${settings.errorMarks.none}*. *${tools.check}* (onder *${tools.more}*) vindt foute cijfers, en ook notities waarin het juiste cijfer ontbreekt.`,
      ],
    ],
    levels: {
      easy: 'Eenlingen: één plek voor een cijfer, of één cijfer voor een vakje.',
      medium: 'Aanwijzen, en soms een paar of trio binnen een blok.',
      hard: 'Paren en trio’s van vakjes die elkaar raken.',
      expert: 'Een aanname volgen tot ze doodloopt.',
      master: 'Een aanname over een willekeurige kandidaat, gevolgd met alle technieken.',
    },
    strategyTitle: 'Waar begin je',
    strategy: [
      [
        'Bij de kleinste blokken',
        'Een blok van één vakje is een 1, en verjaagt de 1 uit alle vakjes eromheen. Een blok van twee bevat 1 en 2, dus één buur kan ze allebei vastleggen. Werk van daaruit naar buiten.',
      ],
      [
        'Bij het hoogste cijfer van een blok',
        'Elk blok heeft een 1 nodig, maar alleen de grote een 4 of een 5. Neem waar grote blokken aan elkaar grenzen het hoogste cijfer en kijk waar het nog kan staan: één 5 naast een blok raakt vaak de meeste vakjes ervan. Naast kleine blokken worden de lage cijfers verdrongen en blijven de hoge over.',
      ],
      [
        'Bij notities, als de eenlingen op zijn',
        `Een makkelijke puzzel kan zonder notities. Vanaf gemiddeld gaan ze lonen: noteer eerst de cijfers die in een blok maar twee of drie plekken hebben. Druk vanaf moeilijk op *${tools.autoNotes}* en zoek vakjes met twee kandidaten.`,
      ],
    ],
    techniquesLead:
      'Met deze elf, van eenvoudig naar moeilijk, los je elke puzzel hier op. De kandidaten van een vakje zijn de cijfers die er nog in passen. Vakjes heten naar hun kolom en rij, blokken naar hun eerste vakje in leesvolgorde, zoals ‘het blok van B1’. In de voorbeelden staat een dunne rand om de aanwijzingen en een streepjesrand om de conclusie.',
    techniques: {
      'hidden-single': {
        summary: 'Een cijfer past in maar één vakje van zijn blok.',
        text: 'Neem een cijfer dat een blok nog mist, en streep elk vakje weg dat datzelfde cijfer buiten het blok raakt. Blijft er één over, dan komt het daar, wat er verder ook had gepast. De schuine buren worden het vaakst vergeten. De twee eenvoudigste gevallen heten in de hints ‘Laatste vakje’ en ‘Blok van één vakje’.',
      },
      'naked-single': {
        summary: 'Een vakje heeft nog maar één kandidaat.',
        text: 'Stel nu de omgekeerde vraag: wat kan er in dit vakje? Tel tot de grootte van het blok en sla elk cijfer over dat al in het blok staat of het vakje raakt. Probeer vooral vakjes met veel ingevulde buren.',
      },
      pointing: {
        summary:
          'Een vakje dat alle mogelijke plekken van een cijfer in een buurblok raakt, kan dat cijfer niet bevatten.',
        text: 'Deze techniek maakt Tectonic tot wat het is. Misschien weet je niet waar een cijfer in zijn blok komt, maar liggen de mogelijke plekken dicht bijeen, dan raakt een vakje over de grens ze allemaal. Dat vakje verliest het cijfer hoe dan ook. Verliest het meer cijfers van dat blok, dan streept één hint ze allemaal weg.',
      },
      'naked-pair': {
        summary: 'Twee vakjes van een blok met dezelfde twee kandidaten houden die voor zichzelf.',
        text: 'Het ene vakje krijgt het eerste cijfer en het andere het tweede. De volgorde doet er nog niet toe: beide cijfers zijn bezet, en je kunt ze in de rest van het blok doorstrepen.',
      },
      'hidden-pair': {
        summary: 'Twee cijfers die alleen in dezelfde twee vakjes van een blok passen, bezetten die.',
        text: 'Het paar zit verborgen tussen andere kandidaten, dus werk per cijfer en niet per vakje. Hebben twee cijfers dezelfde twee plekken en geen andere, dan is daar voor niets anders ruimte.',
      },
      'naked-triple': {
        summary: 'Drie vakjes van een blok met samen drie kandidaten gebruiken ze alle drie.',
        text: 'Geen vakje hoeft ze alle drie te hebben: 1 of 2, 2 of 3 en 1 of 3 vormen een prima trio. Streep die cijfers door in de andere vakjes van het blok. In een klassiek blok doet een paar hetzelfde werk; pas in grotere blokken komt het trio tot zijn recht.',
      },
      'hidden-triple': {
        summary: 'Drie cijfers die alleen in dezelfde drie vakjes van een blok passen, bezetten die.',
        text: 'De witte raaf van het spel, want pas in een blok met zeven lege vakjes helpt er niets eenvoudigers. Noteer de plekken van elk cijfer, zoek drie cijfers die zich tot drie vakjes beperken, en streep daar alle andere kandidaten door.',
      },
      'touching-pair': {
        summary:
          'Twee rakende vakjes met dezelfde twee kandidaten gebruiken ze allebei, ook over een grens heen.',
        text: 'Vakjes die elkaar raken moeten verschillen, net als vakjes van één blok, dus ook zij kunnen een paar vormen. Elk vakje dat met beide verbonden is, doordat het ze raakt of in hetzelfde blok ligt, verliest beide cijfers.',
      },
      'touching-triple': {
        summary: 'Drie vakjes die elkaar allemaal raken, met samen drie kandidaten, gebruiken ze alle drie.',
        text: 'Drie vakjes raken elkaar allemaal als ze een L vormen binnen een vierkant van vier. Hebben ze samen maar drie kandidaten, dan verliest elk vakje dat met alle drie verbonden is die cijfers. Kijk eerst naar het vierde vakje van het vierkant.',
      },
      'what-if': {
        summary: 'Probeer een van de twee kandidaten van een vakje en volg de eenlingen tot het doodloopt.',
        text: 'Kies een vakje met twee kandidaten, tussen andere die er weinig hebben. Neem er één aan en volg de eenlingen die dat afdwingt. Houdt een vakje geen cijfer over, of een blok geen plek voor een cijfer, dan is de andere kandidaat de juiste. Een aanname binnen een aanname is nooit nodig.',
      },
      'deep-what-if': {
        summary: 'Neem een willekeurige kandidaat aan en volg die met alle technieken tot het doodloopt.',
        text: 'Een gewoon ‘stel dat’ begint in een vakje met twee kandidaten en volgt alleen eenlingen. Levert dat nergens iets op, begin dan bij een willekeurige kandidaat en gebruik onderweg ook alle andere technieken. Loopt het dood, dan valt die kandidaat af. Houdt zijn vakje dan één cijfer over, of zijn cijfer één plek in het blok, dan kun je een vakje invullen. Een cijfer met maar twee plekken is een goed begin.',
      },
    },
    making: [
      'Het ligt voor de hand om eerst de blokken te tekenen en dan cijfers te zoeken. Dat lukt bijna nooit: van honderd willekeurige indelingen van 8×8 zijn er maar een paar in te vullen, en bij 12×12 vrijwel geen. Kleine blokken willen allemaal dezelfde lage cijfers, en die raken elkaar al gauw.',
      'Daarom laat de generator, die in je browser draait, elk blok samen met zijn cijfers groeien. Werkt hij zich klem, dan rooit hij een paar blokken en laat hij ze opnieuw groeien.',
      'Daarna haalt hij een voor een cijfers weg, zolang de technieken van jouw niveau het diagram nog afkrijgen. Dat bewijst meteen dat er maar één oplossing is. Tot slot gaan er een paar terug, zodat het diagram niet kaal oogt, maar alleen waar ze het niveau niet veranderen. Vanaf moeilijk wordt een nieuwe puzzel ook beoordeeld, en alleen bewaard als hij de sterren van zijn niveau heeft.',
    ],
    names:
      'De Japanse puzzelmaker Naoki Inaba bedacht het spel, dat ook bekend is als Number Blocks. In Nederland, België en Duitsland heet het Tectonic, elders meestal Suguru.',
    relatives: [
      [
        'Sudoku',
        'Eenlingen, paren en trio’s werken precies zo. Wat je moet afleren is het aflopen van rijen en kolommen: bij Tectonic reikt een cijfer niet verder dan zijn eigen blok en de vakjes ernaast.',
      ],
      [
        'Vormsudoku (Jigsaw)',
        'Die heeft ook grillige blokken, maar ze zijn allemaal even groot, en elke rij en kolom bevat nog steeds elk cijfer één keer.',
      ],
      [
        'Ripple Effect',
        'Het naaste familielid. De blokken vul je op dezelfde manier, maar tussen gelijke cijfers in een rij of kolom moeten minstens zoveel vakjes liggen als het cijfer aangeeft: drie vakjes tussen twee drieën.',
      ],
      [
        'Fillomino',
        'Tectonic binnenstebuiten. Je tekent de blokken zelf, en elk vakje toont de grootte van het blok waar het bij hoort.',
      ],
    ],
    questions: [
      [
        'Waarom is mijn cijfer rood terwijl het geen regel overtreedt?',
        `Cijfers worden met de oplossing vergeleken, dus rood kan waarschuwen voor een botsing die nog vele zetten ver weg is. Kom je er liever zelf achter, zet *${settings.showErrors}* dan op *${settings.errorMarks.rules}*.`,
      ],
      [
        'Wat verandert er met grotere blokken?',
        `Klassieke blokken hebben hooguit vijf vakjes. Met *${settings.largerRegions}* zijn het er hooguit zeven, en doen ook de 6 en de 7 mee. De regels en niveaus blijven gelijk, maar er zijn meer kandidaten om bij te houden.`,
      ],
    ],
  },
});
