import { grammarOf } from '@puzzles/grid/internal';
import type { LearnMessages } from '../messages';

const { and, plural } = grammarOf('fr');

export const messages: LearnMessages = {
  title: (takuzu, suguru) => `Apprendre le ${takuzu} et le ${suguru}`,
  heading: 'Apprendre à résoudre',
  description:
    'Découvrez les règles en jouant une première partie, puis exercez-vous à chaque technique, de la simple paire aux hypothèses des maîtres.',
  solved: (count) => `${count} ${plural(count, 'réussie', 'réussies')}`,

  firstGame: {
    title: (game) => `Votre premier ${game}`,
    description: 'Les règles, coup par coup, en deux minutes environ.',
    start: 'Commencer',
    again: 'Rejouer',
    step: (step, steps) => `Étape ${step} sur ${steps}`,
    moves: {
      takuzu: [
        'Chaque case reçoit un disque ou un anneau. Deux anneaux se suivent déjà dans la colonne D\u00a0: la case en pointillé demande donc un disque. Touchez-la une fois.',
        'Un disque entre ces deux disques en ferait trois. Placez-y un anneau\u00a0: touchez deux fois.',
        'Ici, cela fait trois disques et trois anneaux. La ligne 6 a tous ses disques. Que mettre dans ses deux dernières cases\u00a0?',
        'La colonne B est en passe de devenir une copie de la colonne E. Donnez-lui un disque et un anneau de façon qu’elles diffèrent.',
      ],
      suguru: [
        'Les traits épais découpent la grille en zones. La case en pointillé forme une zone à elle seule. Choisissez-la, puis saisissez 1.',
        'Cette zone a quatre cases\u00a0: elle contient donc 1, 2, 3 et 4. Lequel manque\u00a0?',
        'Il faut un 5 à la zone en haut à gauche. L’une de ses deux cases vides touche déjà un 5\u00a0: placez-le dans l’autre.',
        'Les deux règles à la fois, maintenant. Écartez les chiffres de la zone de cette case, puis ceux qui la touchent. Il en reste un.',
      ],
    },
    orPress: (key) => `Ou tapez ${key}.`,
    alsoRight: 'C’est juste aussi. Passez à la case en pointillé.',
    aloneTitle: 'Vous connaissez toutes les règles.',
    alone: 'À vous de terminer la grille. Si vous séchez, demandez un indice.',
    wonTitle: 'Résolu, et sans jamais deviner.',
    won: 'Une grille facile est désormais à votre portée. Les techniques vous mèneront plus loin.',
    practise: 'S’exercer aux techniques',
  },

  practice: {
    title: (technique, game) => `${technique}\u00a0: exercices de ${game}`,
    place: 'Remplissez une case que cette technique permet de trouver, puis vérifiez votre réponse.',
    suppose:
      'Faites des essais si vous voulez. Ne laissez que ce que vous avez prouvé, puis vérifiez votre réponse.',
    eliminate: 'Choisissez une case, puis un chiffre, pour barrer un candidat que cette technique élimine.',
    struck: (strikes) => `Vous avez barré ${and(strikes.map(([digit, cell]) => `le ${digit} en ${cell}`))}.`,
    notCounted: 'Cette position ne compte pas, car une explication avait déjà donné la réponse.',
    show: 'Voir la réponse',
    next: 'Position suivante',
    nextTechnique: (technique) => `Technique suivante\u00a0: ${technique}`,
    onlyStored:
      'Impossible de créer de nouvelles positions pour le moment\u00a0: celles-ci viennent d’une réserve.',
  },
};
