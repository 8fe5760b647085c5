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
    'Enregistrez vos parties, résultats, séries et exercices dans un fichier, puis ouvrez-le sur un autre appareil. Il s’ajoute à ce qui s’y trouve, et rien ne se perd.',
  export: 'Exporter ma progression',
  import: 'Importer une progression',
  added: (count: number): string =>
    plural(count, 'Un élément a été ajouté.', `${count} éléments ont été ajoutés.`),
  nothingNew: 'Ce fichier ne contenait rien de nouveau.',
  damaged: (count: number): string =>
    plural(count, 'Un élément endommagé a été ignoré.', `${count} éléments endommagés ont été ignorés.`),
  notAnExport: 'Ce fichier n’a pas été exporté depuis ce site, ou il est incomplet. Rien n’a été modifié.',
  newer: 'Ce fichier provient d’une version plus récente. Rechargez la page et réessayez.',
  tooLarge: 'Ce fichier est trop gros pour être un export. Rien n’a été modifié.',
};
