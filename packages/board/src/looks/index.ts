import type { GameName } from '@puzzles/grid';
import type { Look } from './look';
import { suguru } from './suguru';
import { takuzu } from './takuzu';

export const LOOKS: Readonly<Record<GameName, Look>> = { takuzu, suguru };
