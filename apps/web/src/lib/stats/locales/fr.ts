import { grammarOf } from '@puzzles/grid/internal';
import type { StatsMessages } from '../messages';

const { plural } = grammarOf('fr');

export const messages: StatsMessages = {
  description:
    'Vos résultats pour chaque taille et chaque niveau. Seule une grille résolue sans indice peut établir un record.',
  solved: 'Résolues',
  best: 'Meilleur temps',
  mean: 'Temps moyen',
  noRecord: 'Pas encore de record',
  nothingYet: 'Résolvez une grille, et vos temps s’afficheront ici.',
  transfer: 'Emportez votre progression',
  transferText:
    'Votre progression n’est enregistrée que dans ce navigateur. Exportez-la pour la sauvegarder ou l’ajouter à un autre appareil.',
  export: 'Exporter ma progression',
  import: 'Importer une progression',
  added: (count: number): string =>
    plural(
      count,
      'Un élément a été ajouté (partie, résultat ou exercice).',
      `${count} éléments ont été ajoutés (parties, résultats et exercices).`,
    ),
  nothingNew: 'Ce fichier ne contenait rien de nouveau.',
  unsaved: (count: number): string =>
    plural(
      count,
      'Un élément n’a pas pu être enregistré, car le stockage de ce navigateur est plein ou bloqué. Gardez le fichier, et réimportez-le quand il y aura de la place.',
      `${count} éléments n’ont pas pu être enregistrés, car le stockage de ce navigateur est plein ou bloqué. Gardez le fichier, et réimportez-le quand il y aura de la place.`,
    ),
  diverged: (count: number): string =>
    plural(
      count,
      'Une partie a été jouée différemment ici et là-bas. Les deux essais sont conservés, et vous pouvez passer de l’un à l’autre dans la partie.',
      `${count} parties ont été jouées différemment ici et là-bas. Tous les essais sont conservés, et vous pouvez passer de l’un à l’autre dans chaque partie.`,
    ),
  damaged: (count: number): string =>
    plural(count, 'Un élément endommagé a été ignoré.', `${count} éléments endommagés ont été ignorés.`),
  notAnExport: 'Ce fichier n’a pas été exporté depuis ce site, ou il est incomplet. Rien n’a été modifié.',
  newer: 'Ce fichier provient d’une version plus récente. Rechargez la page et réessayez.',
  tooLarge: 'Ce fichier est trop gros pour être un export. Rien n’a été modifié.',
  safety: {
    title: 'Protégez votre progression',
    clearing:
      'Votre progression disparaît si vous effacez les données du navigateur ou fermez une fenêtre privée.',
    persistent: 'Ce navigateur a accepté de ne pas l’effacer de lui-même.',
    notPersistent: 'Ce navigateur ne s’est pas engagé à la garder, et peut l’effacer si la place manque.',
    safari:
      'Safari l’efface après sept jours d’utilisation sans visite sur ce site. Ajouter le site à l’écran d’accueil ou au Dock l’en empêche. L’application peut démarrer vide, alors exportez ici et importez là-bas.',
  },
  remove: 'Supprimer',
  removeGame: (game: string): string => `Supprimer ${game}`,
  removed: 'La partie a été supprimée.',
};
