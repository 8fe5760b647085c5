import { defineBoards } from './element/define';
import { SharedResources } from './element/shared-resources';
import InlineWorker from './engine/worker?worker&inline';
import { loadLanguage } from './messages';

export type * from './element/contract';

// The worker's code is in this file, so that no bundler has to be told about it.
defineBoards(new SharedResources(() => new InlineWorker(), loadLanguage));
