import { defineBoards } from './element/define';
import { SharedResources } from './element/shared-resources';
import InlineWorker from './engine/worker?worker&inline';
import { loadLanguage } from './load-language';

export type * from './element/contract';

// The worker's code is inlined into the built file, so that users need not configure their bundler for it.
defineBoards(new SharedResources(() => new InlineWorker(), loadLanguage));
