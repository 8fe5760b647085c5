import type { GuideCatalogue } from '../guide-text';

export const messages: GuideCatalogue = ({ tools, settings, hint, erase, pause, cellSize, win }) => ({
  contents: 'Dans ce guide',
  headings: {
    controls: 'Commandes',
    levels: 'Ce que disent les niveaux',
    techniques: 'Techniques',
    making: 'Comment naissent les grilles',
    names: 'Noms et cousins',
    questions: 'Questions',
  },
  firstGame: 'Apprendre avec une première partie',
  backToGame: 'Retour à la partie',
  controls: [
    [
      'Quand vous séchez',
      `*${tools.hint}* vous dit d’abord où regarder. *${hint.explain}* nomme ensuite la technique et éclaire les cases\u00a0: à vous de jouer le coup, ou d’appuyer sur *${hint.apply}*. S’il y a une erreur dans la grille, l’indice commence par la signaler. Sous *${tools.more}*, *${tools.askForHelp}* donne un lien vers votre position, à envoyer à un proche, et *${tools.solver}* explique chaque étape à partir de là. Les indices ne s’épuisent jamais\u00a0: si une grille venue d’ailleurs résiste à toutes les techniques, l’indice le dit et propose une case de la solution.`,
    ],
    [
      'Revenir en arrière',
      `*${tools.undo}* remonte jusqu’au premier coup. Sous *${tools.more}*, *${tools.checkpoint}* retient une position où revenir, et *${tools.lastCorrect}* vous ramène juste avant votre première erreur.`,
    ],
    [
      'Grandes grilles et chronomètre',
      `*${tools.focus}* (sous *${tools.more}*) donne tout l’écran à la grille, avec un curseur *${cellSize}*\u00a0; le bouton Retour y met fin. *${settings.hideClock}* se trouve sous *${tools.more}*.`,
    ],
    [
      'Partage et séries',
      `Après une victoire, *${win.share}* transmet votre temps sans rien dévoiler. Une grille du jour commencée le jour même compte pour votre série jusqu’à une heure après minuit.`,
    ],
  ],
  questions: [
    [
      'Faut-il parfois deviner\u00a0?',
      'Jamais. Chaque grille créée ici a une seule solution, et les techniques de cette page y mènent. Même une hypothèse n’est pas un pari\u00a0: vous suivez un coup jusqu’à ce qu’il enfreigne une règle, ce qui prouve qu’il est faux.',
    ],
    [
      'Qu’est-ce qui compte comme meilleur temps\u00a0?',
      `Seulement une grille résolue sans indice, et *${tools.lastCorrect}* compte comme un indice. Le chronomètre s’arrête quand vous appuyez sur *${pause}*, changez d’onglet ou faites sortir la grille de l’écran\u00a0: lire ces lignes ne vous coûte donc rien.`,
    ],
    [
      'Qu’est-ce qui est enregistré\u00a0?',
      'Chaque coup, dès que vous le jouez. Chaque taille garde sa propre grille, avec son chronomètre et son historique, et ni la grille du jour ni une grille partagée ne la remplacent. Tout reste dans ce navigateur. Pour emporter votre progression sur un autre appareil, exportez-la depuis la page des statistiques.',
    ],
  ],
  keyboard: {
    title: 'Clavier',
    names: {
      Ctrl: 'Ctrl',
      Shift: 'Maj',
      Space: 'Espace',
      Enter: 'Entrée',
      Backspace: 'Retour arrière',
      Delete: 'Suppr',
    },
    effects: {
      step: 'Se déplacer',
      piece: 'Poser un disque, un anneau',
      cycle: 'Disque, anneau, vide tour à tour',
      digit: 'Saisir un chiffre',
      note: 'Saisir une note',
    },
  },
  levels: {
    lead: 'Le niveau indique la technique la plus difficile dont vous aurez besoin. Il ne dépend ni de la taille de la grille ni du nombre de cases de départ\u00a0: une grande grille facile est une longue promenade, une petite grille d’expert un raidillon.',
    stars:
      'Les étoiles, de une à sept, disent la difficulté ressentie d’une grille, quelle que soit sa taille. Vous les voyez après une victoire et dans le solveur. Elles viennent d’un modèle de la façon dont une personne résout\u00a0: une étape compte d’autant plus que sa technique est ardue et que les autres étapes possibles sont rares. Ce modèle a été comparé aux niveaux d’éditeurs, mais pas aux temps de vrais joueurs.',
    figures: 'Les niveaux en chiffres',
    columns: { stars: 'Étoiles', givens: 'Rempli', steps: 'Étapes' },
    method: (puzzles, size) =>
      `Moyennes sur ${puzzles} grilles de ${size}×${size} par niveau, issues du générateur avec lequel vous jouez. Une étape correspond à un indice. Les grilles du jour ne suivent que le niveau\u00a0: leurs étoiles peuvent différer.`,
  },
  example: {
    title: 'exemple commenté',
    back: 'Retour',
    next: 'Étape suivante',
    again: 'Recommencer',
    practise: 'S’exercer à cette technique',
  },

  takuzu: {
    title: 'Comment jouer au Takuzu',
    lead: 'Deux sortes de pions, trois règles et aucun calcul. Cela s’apprend en une minute, et l’on y découvre encore des astuces un mois plus tard.',
    rules:
      'Remplissez chaque case d’un disque ou d’un anneau. Les règles valent à l’horizontale et à la verticale, jamais en diagonale, et ce qui est dit ici des lignes vaut aussi pour les colonnes. Les pions des cases grisées sont donnés au départ et ne peuvent pas être changés.',
    controls: [
      [
        'Poser les pions',
        'Touchez une case, ou cliquez dessus, une fois pour un disque, une deuxième pour un anneau, une troisième pour la vider. Un appui long ou un clic droit tourne dans l’autre sens, droit vers l’anneau. Glissez le long d’une ligne pour poser le même pion dans plusieurs cases\u00a0; une seule annulation efface tout le trait.',
      ],
      ['Choisir une grille', 'Choisissez la taille et le niveau dans les deux listes.'],
    ],
    levels: {
      easy: 'Paires, sandwichs et comptage.',
      medium: 'Trouver où peut aller le dernier disque ou anneau d’une ligne.',
      hard: 'Comparer des lignes, et prévoir deux pions à l’avance.',
      expert: 'Lire une ligne entière, ou suivre une hypothèse.',
      master: 'Une hypothèse qui demande en chemin les techniques plus ardues.',
    },
    strategyTitle: 'Stratégie',
    strategy: [
      [
        'Regardez avant de compter',
        'Balayez d’abord la grille à la recherche des paires et des sandwichs, que l’œil repère sans réfléchir. Chaque pion posé appartient aussi à une ligne dans l’autre sens\u00a0: jetez-y un coup d’œil avant de continuer.',
      ],
      [
        'Passez aux lignes les plus pleines',
        'Quand les motifs se tarissent, comptez, en commençant par les lignes qui ont le moins de cases vides. Demandez-vous quelle sorte vient à manquer. C’est la plus rare qui décide.',
      ],
      [
        'Laissez compter les compteurs',
        `*${tools.counters}* affiche ce qui manque encore à chaque ligne. Un 0 signifie que vous pouvez la finir d’un coup. Un 1 ou un 2 à côté d’un nombre plus grand cache souvent la prochaine déduction.`,
      ],
      [
        'Comparez tard, supposez en dernier',
        'La troisième règle n’agit qu’une fois une ligne complète\u00a0: dès que vous en finissez une, cherchez une ligne inachevée qui lui ressemble. Gardez l’hypothèse pour le moment où tout le reste a échoué.',
      ],
    ],
    techniquesLead:
      'Ces neuf techniques, de la plus simple à la plus ardue, viennent à bout de toutes les grilles sans signes. Les cases sont désignées par colonne et par ligne\u00a0: C2 est la troisième case de la deuxième ligne. Dans les exemples, un cadre fin signale les cases utiles, un cadre en pointillé la conclusion.',
    techniques: {
      pair: {
        summary: 'Deux pions identiques côte à côte appellent l’autre sorte aux deux bouts.',
        text: 'C’est la première règle mise en pratique, et le coup que vous jouerez le plus souvent. Pensez aux deux bouts, et pensez aux colonnes\u00a0: les paires verticales passent bien plus facilement inaperçues.',
      },
      gap: {
        summary: 'Une case vide entre deux pions identiques prend l’autre sorte.',
        text: 'Un trio peut aussi se compléter par le milieu. Garnir un sandwich crée souvent une paire dans la ligne qui le croise, et les deux motifs se relaient parfois d’un bout à l’autre de la grille.',
      },
      count: {
        summary: 'Une ligne qui a tous ses pions d’une sorte prend l’autre partout ailleurs.',
        text: 'Chaque sorte a droit à la moitié d’une ligne\u00a0: trois cases sur six, cinq sur dix. Dès que l’une a son compte, la ligne est pour ainsi dire finie, quel que soit le nombre de cases encore vides.',
      },
      'last-of-kind': {
        summary:
          'Une ligne n’a plus de place que pour un pion d’une sorte, et il le faut à un endroit précis.',
        text: 'Cherchez trois cases voisines sans aucun pion de la sorte rare. Il leur en faut un, sinon elles seraient identiques. Comme il n’en reste qu’un, il est réservé, et toutes les cases vides hors de ce tronçon prennent l’autre sorte. Inutile de savoir où il va au juste.',
      },
      'twin-lines': {
        summary: 'Une ligne à deux cases vides ne doit pas devenir la copie d’une ligne complète.',
        text: 'Une ligne à laquelle manquent un disque et un anneau peut se finir de deux façons. Si elle est jusqu’ici identique à une parallèle complète, l’une des deux est interdite. Recopiez les deux pions de la ligne complète en les inversant.',
      },
      'two-of-kind': {
        summary: 'Une ligne a de la place pour deux pions d’une sorte, et tous deux sont réservés.',
        text: 'Le raisonnement du dernier pion, en double. Trouvez deux tronçons distincts qui réclament chacun un pion de la sorte rare. Ils épuisent le stock et ne laissent rien aux autres cases. C’est sur les longues lignes que cela se voit le plus.',
      },
      'line-analysis': {
        summary: 'Ce qu’ont en commun toutes les façons permises de finir une ligne est acquis.',
        text: 'Ici, les trois règles travaillent ensemble sur une seule ligne. Essayez la sorte rare dans une case et finissez la ligne de tête. Si chaque essai aboutit à trois pions identiques, à trop de pions d’une sorte ou à la copie d’une ligne complète, la case prend l’autre sorte.',
      },
      'what-if': {
        summary: 'Supposez un pion, suivez ce qu’il impose, et butez sur une règle enfreinte.',
        text: 'Quand aucune ligne ne livre plus rien, choisissez une case où un pion déclencherait paires, sandwichs et comptages, et suivez-les. Si une règle est enfreinte, l’hypothèse était fausse. Sinon, vous n’avez rien prouvé\u00a0: annulez tout et essayez ailleurs.',
      },
      'deep-what-if': {
        summary: 'Supposez un pion, et suivez-le aussi avec les techniques plus ardues, jusqu’à l’impasse.',
        text: 'Une hypothèse simple ne suit que les paires, les sandwichs et les comptages, et dans une grille de maître ils peuvent se tarir avant qu’une règle soit enfreinte. Continuez alors avec les autres techniques, comme si le pion supposé était acquis. Une ligne qui ne peut plus être terminée est aussi une impasse. Vous ne supposez toujours qu’un pion à la fois.',
      },
      sign: {
        summary:
          'Un pion donne la case de l’autre côté de son signe\u00a0: la même sorte pour =, l’autre pour\u00a0×.',
        text: 'Commencez par là, et revenez-y après chaque coup. Un signe se lit dans les deux sens, et quand plusieurs se suivent, un seul pion règle toute la chaîne, même si elle tourne.',
      },
      'equal-pair': {
        summary: 'Deux cases vides reliées par = diffèrent du pion qui les jouxte dans leur ligne.',
        text: 'Ces deux cases forment une paire avant même que vous en connaissiez la sorte. Si elles étaient comme le pion voisin, trois pions identiques se suivraient. Seul compte un pion dans le prolongement de la paire, pas un pion sur son flanc.',
      },
    },
    signs: {
      title: 'Takuzu avec signes',
      lead: `Activez *${settings.signs}* sous la grille, et de petits signes apparaissent entre certaines cases. Ces grilles existent dans toutes les tailles et à tous les niveaux, avec leurs propres sauvegardes et statistiques.`,
      otherRules:
        'Les deux premières règles du Takuzu valent toujours, mais pas la troisième\u00a0: les lignes peuvent se répéter. Deux cases voisines sans signe peuvent être identiques ou non.',
      techniquesLead:
        'Les signes ajoutent deux techniques faciles. Les autres servent toujours, sauf la comparaison des lignes, et une hypothèse se suit aussi à travers les signes.',
      patternsTitle: 'Motifs dans une ligne',
      patternsSummary:
        'Dès le niveau moyen, on compte aussi avec les signes dont les cases sont encore vides.',
      patternsLead: 'Chaque exemple est une ligne de six cases, qui contient trois disques et trois anneaux.',
      patterns: {
        'cross-and-last': [
          'Un × prend le dernier pion',
          'Dans un sens ou dans l’autre, un × contient un disque et un anneau\u00a0: comptez-les dès maintenant. Si c’est le dernier disque de la ligne, toutes ses autres cases vides sont des anneaux.',
        ],
        'two-crosses': [
          'Deux × comptent double',
          'Deux × sans case commune contiennent deux disques et deux anneaux. Dans une ligne de six, il reste un pion de chaque sorte\u00a0: les deux autres cases diffèrent.',
        ],
        'equal-and-last': [
          'Un = ne peut pas prendre le dernier pion',
          'Un = demande deux pions de la même sorte. Si la ligne n’a plus de place que pour un disque, ses deux cases sont des anneaux.',
        ],
        'equal-at-end': [
          'Un = au bout d’une ligne de six',
          'La paire diffère de la case située à l’autre bout. Si toutes trois étaient des disques, les trois cases qui les séparent seraient des anneaux. Cela ne vaut pas pour les lignes plus longues.',
        ],
        'equal-and-sides': [
          'Un = et les cases qui l’encadrent',
          'Les cases avant et après une paire prennent toutes deux l’autre sorte. Ces quatre cases contiennent donc deux disques et deux anneaux, tout comme deux ×, et dans une ligne de six les deux autres diffèrent.',
        ],
      },
      extraDisc: [
        'Une autre règle ajoutée\u00a0: le disque en plus',
        'Une ligne de longueur impaire ne se partage pas en deux\u00a0: une sorte a donc un pion de plus. Certains éditeurs admettent l’une ou l’autre, d’autres le donnent toujours aux disques, c’est-à-dire aux 1\u00a0: quatre disques et trois anneaux dans une ligne de sept. Comptez ainsi, et les techniques servent comme avant. Le solveur permet de choisir cette règle.',
      ],
    },
    making: [
      'Chaque grille est créée dans votre navigateur, rien que pour vous. Le générateur commence par la fin, avec une grille pleine tirée au hasard qui respecte les trois règles, puis il retire les pions un à un.',
      'Après chaque retrait, il résout de nouveau la grille avec les seules techniques du niveau choisi. S’il bloque, le pion est remis. Ce qui reste se résout par le seul raisonnement, ce qui prouve aussi que la solution est unique. Une grille plus facile que demandé part à la corbeille. À partir du niveau difficile, une nouvelle grille est aussi évaluée, et n’est gardée que si elle a les étoiles de son niveau.',
    ],
    names:
      'Le Takuzu paraît aussi sous les noms de Binero, Binairo, Binoxxo, Tic-Tac-Logic, Tohu-Wa-Vohu ou tout simplement de jeu binaire. Les pions vont du 1 et du 0 au X et au O, mais le jeu reste le même.',
    relatives: [
      [
        'Sans la troisième règle',
        'Certains éditeurs admettent les lignes identiques. Tout ce guide vaut pour leurs grilles, sauf les raisonnements qui comparent une ligne à une autre.',
      ],
      [
        'Sudoku',
        'On appelle parfois le Takuzu «\u00a0sudoku binaire\u00a0», mais ils n’ont guère que le carré en commun. Le sudoku demande lequel de neuf chiffres convient. Ici, une case n’a que deux choix\u00a0: écarter l’un revient à poser l’autre, et les notes sont inutiles.',
      ],
    ],
    questions: [
      [
        'Pourquoi des disques et des anneaux\u00a0?',
        `Une forme pleine et une forme creuse dessinent des motifs qui sautent aux yeux, en thème clair comme en thème sombre, que l’on distingue ou non les couleurs. Si vous préférez 1 et 0, ou X et O, changez *${settings.symbols}* sous *${tools.more}*.`,
      ],
      [
        'Pourquoi une ligne devient-elle rouge\u00a0?',
        `Trois pions identiques rougissent eux-mêmes. Une ligne prend un fond rouge hachuré quand elle a trop de pions d’une sorte, ou quand elle est complète et identique à une autre. Le rouge ne montre que les règles enfreintes\u00a0: un pion peut être faux sans lui. Pour jouer sans ces marques, désactivez *${settings.showErrors}*.`,
      ],
      [
        'Que signifient les compteurs\u00a0?',
        'Les deux nombres à côté d’une ligne, ou sous une colonne, sont les disques et les anneaux qui lui manquent encore. Ils sont barrés quand elle est complète, et encadrés de rouge quand elle a trop de pions d’une sorte. Ils ne changent rien à vos temps ni à vos records.',
      ],
    ],
  },

  suguru: {
    title: 'Comment jouer au Suguru',
    lead: 'De petits chiffres, des formes biscornues et deux règles. Tout se joue entre voisins\u00a0: chaque chiffre posé vous apprend quelque chose sur les cases qui l’entourent.',
    rules:
      'Les zones sont les formes délimitées par les traits épais, et chaque case reçoit un chiffre. Une case en touche jusqu’à huit autres, quelle que soit leur zone. Lignes et colonnes ne jouent aucun rôle\u00a0: un chiffre peut s’y répéter à loisir.',
    controls: [
      [
        'Saisir les chiffres',
        `Choisissez une case, puis un chiffre. La grille teinte sa zone et ses voisines, et le pavé ne propose que les chiffres que la zone peut contenir. Le même chiffre une seconde fois, ou *${erase}*, vide la case. Avec l’interrupteur *${settings.digitFirst}*, sous *${tools.more}*, vous choisissez un chiffre, puis touchez des cases. Les touches de chiffres servent alors à choisir, et Espace ou Entrée inscrit le chiffre.`,
      ],
      [
        'Prendre des notes',
        `En mode *${tools.notes}*, les chiffres s’inscrivent en petit, comme au crayon. *${tools.autoNotes}* (sous *${tools.more}*) inscrit pour vous tous les candidats. Quand vous posez un chiffre, il disparaît des notes de sa zone et des cases qui le touchent.`,
      ],
      [
        'Les indices et vos notes',
        'Inutile de noter tous les candidats. Un indice ne s’appuie sur les notes d’une case que si les techniques permettent d’éliminer tout ce qu’elles omettent. Si le bon chiffre manque aux notes, l’indice remet tous les candidats que rien n’élimine, pour ne pas le dévoiler.',
      ],
      [
        'Erreurs',
        `*${settings.showErrors}*, sous *${tools.more}*, offre trois choix\u00a0: *${settings.errorMarks.wrong}*, *${settings.errorMarks.rules}* et *${settings.errorMarks.none}*. *${tools.check}* (sous *${tools.more}*) trouve les chiffres faux, ainsi que les notes qui ont perdu le bon chiffre.`,
      ],
    ],
    levels: {
      easy: 'Les singletons\u00a0: une seule place pour un chiffre, ou un seul chiffre pour une case.',
      medium: 'L’encerclement, et parfois une paire ou un triplet dans une zone.',
      hard: 'Des paires et des triplets de cases qui se touchent.',
      expert: 'Suivre une hypothèse jusqu’à l’impasse.',
      master: 'Une hypothèse sur n’importe quel candidat, suivie avec toutes les techniques.',
    },
    strategyTitle: 'Par où commencer',
    strategy: [
      [
        'Par les plus petites zones',
        'Une zone d’une case est un 1, et chasse le 1 de toutes les cases alentour. Une zone de deux contient 1 et 2\u00a0: un seul voisin peut suffire à régler les deux. Progressez à partir de là.',
      ],
      [
        'Par le plus grand chiffre d’une zone',
        'Il faut un 1 à toutes les zones, mais un 4 ou un 5 seulement aux grandes. Là où de grandes zones se rencontrent, prenez le plus grand chiffre et voyez où il peut encore aller\u00a0: un 5 qui borde une zone en touche souvent la plupart des cases. Près des petites zones, les petits chiffres n’ont plus de place et il reste les grands.',
      ],
      [
        'Par les notes, quand les singletons manquent',
        `Une grille facile se passe de notes. Dès le niveau moyen, elles deviennent payantes\u00a0: notez d’abord les chiffres qui n’ont que deux ou trois places dans une zone. À partir du niveau difficile, appuyez sur *${tools.autoNotes}* et cherchez les cases à deux candidats.`,
      ],
    ],
    techniquesLead:
      'Ces onze techniques, de la plus simple à la plus ardue, viennent à bout de toutes les grilles du site. Les candidats d’une case sont les chiffres qui peuvent encore y aller. Les cases sont désignées par colonne et par ligne, les zones par leur première case dans l’ordre de lecture, comme «\u00a0la zone de B1\u00a0». Dans les exemples, un cadre fin signale les cases utiles, un cadre en pointillé la conclusion.',
    techniques: {
      'hidden-single': {
        summary: 'Un chiffre n’a qu’une place dans sa zone.',
        text: 'Prenez un chiffre qui manque à une zone, et écartez chaque case qui touche ce même chiffre à l’extérieur. S’il en reste une, il va là, quels que soient ses autres candidats. Ce sont les diagonales que l’on oublie. Les indices appellent les deux cas les plus simples «\u00a0Dernière case\u00a0» et «\u00a0Zone d’une case\u00a0».',
      },
      'naked-single': {
        summary: 'Il ne reste qu’un candidat à une case.',
        text: 'Posez maintenant la question inverse\u00a0: que peut contenir cette case\u00a0? Comptez jusqu’à la taille de sa zone, en écartant chaque chiffre qui y figure déjà ou qui touche la case. Essayez celles qui ont beaucoup de voisines remplies.',
      },
      pointing: {
        summary:
          'Une case qui touche toutes les places d’un chiffre dans une autre zone ne peut pas le contenir.',
        text: 'C’est la technique qui fait tout le sel du Suguru. Vous ignorez peut-être où va un chiffre dans une zone, mais si ses places sont groupées, une case de l’autre côté de la frontière les touche toutes. Elle perd ce chiffre dans tous les cas. Si elle perd plusieurs chiffres de cette zone, un seul indice les barre tous.',
      },
      'naked-pair': {
        summary: 'Deux cases d’une zone qui ont les deux mêmes candidats se les réservent.',
        text: 'L’une prend le premier chiffre, l’autre le second. L’ordre importe peu pour l’instant\u00a0: les deux sont pris, et vous pouvez les barrer dans le reste de la zone.',
      },
      'hidden-pair': {
        summary: 'Deux chiffres qui n’ont que les deux mêmes places dans une zone les occupent.',
        text: 'La paire se cache parmi d’autres candidats\u00a0: procédez donc chiffre par chiffre plutôt que case par case. Quand deux chiffres ont les deux mêmes places et aucune autre, rien d’autre ne peut s’y loger.',
      },
      'naked-triple': {
        summary: 'Trois cases d’une zone qui n’ont que trois candidats à elles trois les prennent tous.',
        text: 'Aucune case n’a besoin de les avoir tous les trois\u00a0: 1 ou 2, 2 ou 3 et 1 ou 3 forment un triplet parfait. Barrez ces chiffres dans les autres cases de la zone. Dans une zone classique, une paire fait le même travail\u00a0; c’est dans les grandes que le triplet prend tout son sens.',
      },
      'hidden-triple': {
        summary: 'Trois chiffres qui n’ont que les trois mêmes places dans une zone les occupent.',
        text: 'C’est l’oiseau rare du jeu\u00a0: il faut une zone à sept cases vides pour que rien de plus simple ne suffise. Notez les places de chaque chiffre, trouvez-en trois qui s’en tiennent à trois cases, et barrez-y tous les autres candidats.',
      },
      'touching-pair': {
        summary:
          'Deux cases qui se touchent et ont les deux mêmes candidats les prennent, même par-delà une frontière.',
        text: 'Des cases qui se touchent doivent différer, comme celles d’une même zone\u00a0: elles aussi peuvent donc former une paire. Toute case liée aux deux, par contact ou par sa zone, perd ces deux chiffres.',
      },
      'touching-triple': {
        summary: 'Trois cases qui se touchent toutes et n’ont que trois candidats les prennent tous.',
        text: 'Trois cases se touchent toutes quand elles forment un L dans un carré de quatre. Si elles n’ont que trois candidats à elles trois, toute case liée aux trois perd ces chiffres. Commencez par la quatrième case du carré.',
      },
      'what-if': {
        summary: 'Essayez l’un des deux candidats d’une case, et suivez les singletons jusqu’à l’impasse.',
        text: 'Choisissez une case à deux candidats, parmi d’autres qui en ont peu. Supposez l’un d’eux et suivez les singletons qu’il entraîne. Si une case n’a plus de chiffre, ou une zone plus de place pour l’un des siens, l’autre candidat est le bon. Il ne faut jamais d’hypothèse dans l’hypothèse.',
      },
      'deep-what-if': {
        summary:
          'Supposez n’importe quel candidat, et suivez-le avec toutes les techniques jusqu’à l’impasse.',
        text: 'Une hypothèse simple part d’une case à deux candidats et ne suit que les singletons. Quand aucune n’aboutit, partez de n’importe quel candidat et servez-vous en chemin de toutes les autres techniques. Une impasse élimine ce candidat. S’il ne reste alors qu’un chiffre à sa case, ou qu’une place à son chiffre dans la zone, vous pouvez remplir une case. Un chiffre qui n’a que deux places est un bon point de départ.',
      },
    },
    making: [
      'Le plus naturel serait de tracer les zones, puis de chercher les chiffres. Cela ne marche presque jamais\u00a0: sur cent découpages de 8×8 tirés au hasard, quelques-uns seulement peuvent être remplis, et pratiquement aucun en 12×12. Les petites zones réclament toutes les mêmes petits chiffres, qui finissent vite par se toucher.',
      'Le générateur, qui tourne dans votre navigateur, fait donc pousser chaque zone avec ses chiffres. Quand il se retrouve coincé, il arrache quelques zones et les fait repousser.',
      'Il retire ensuite les chiffres un à un, tant que les techniques de votre niveau suffisent à finir la grille. Cela prouve aussi que la solution est unique. Il en remet enfin quelques-uns pour que la grille ne paraisse pas nue, mais seulement là où le niveau n’en est pas changé. À partir du niveau difficile, une nouvelle grille est aussi évaluée, et n’est gardée que si elle a les étoiles de son niveau.',
    ],
    names:
      'Le jeu a été inventé par le créateur japonais Naoki Inaba, et porte aussi le nom de Number Blocks. En Belgique, aux Pays-Bas et en Allemagne, on l’appelle Tectonic.',
    relatives: [
      [
        'Sudoku',
        'Singletons, paires et triplets se transposent tels quels. L’habitude à perdre est de balayer lignes et colonnes\u00a0: au Suguru, un chiffre n’agit que sur sa zone et sur les cases voisines.',
      ],
      [
        'Sudoku irrégulier (Jigsaw)',
        'Ses zones sont irrégulières aussi, mais toutes de même taille, et chaque ligne et chaque colonne contient toujours chaque chiffre une fois.',
      ],
      [
        'Ripple Effect',
        'Le plus proche cousin. Les zones se remplissent de la même façon, mais deux chiffres identiques d’une ligne ou d’une colonne doivent être séparés par au moins autant de cases\u00a0: trois cases entre deux 3.',
      ],
      [
        'Fillomino',
        'Le Suguru à l’envers. C’est vous qui tracez les zones, et chaque case indique la taille de la sienne.',
      ],
    ],
    questions: [
      [
        'Pourquoi mon chiffre est-il rouge alors qu’il n’enfreint aucune règle\u00a0?',
        `Les chiffres sont comparés à la solution\u00a0: le rouge peut donc annoncer un conflit qui ne surviendrait que bien des coups plus tard. Si vous préférez le découvrir vous-même, réglez *${settings.showErrors}* sur *${settings.errorMarks.rules}*.`,
      ],
      [
        'Que changent les grandes zones\u00a0?',
        `Les zones classiques ont jusqu’à cinq cases. Avec *${settings.largerRegions}*, elles vont jusqu’à sept, ce qui fait entrer en jeu le 6 et le 7. Règles et niveaux restent les mêmes, mais il y a plus de candidats à surveiller.`,
      ],
    ],
  },
});
