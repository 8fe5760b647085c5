// The classic script `puzzles.js`. It is also its own worker, so the engines are in it only once.
import { defineBoards } from './element/define';
import { languagesBeside } from './element/fetch-language';
import { SharedResources } from './element/shared-resources';
import { work } from './engine/work';
import { loadLanguage } from './load-language';
import { serve } from './worker/serve';

/** The build wraps the whole script in a function of this name. */
declare function puzzlesScript(): void;
/** A fingerprint of the language files, from the build. */
declare const LANGUAGES_FINGERPRINT: string;

let workerUrl: string | undefined;

function startWorker(): Worker {
  workerUrl ??= URL.createObjectURL(new Blob([`(${puzzlesScript})()`], { type: 'text/javascript' }));
  return new Worker(workerUrl);
}

if ('importScripts' in globalThis) {
  serve(work);
} else if (typeof document !== 'undefined') {
  const fetchLanguage = languagesBeside(document.currentScript, LANGUAGES_FINGERPRINT);
  defineBoards(
    new SharedResources(startWorker, (locale) => (locale === 'en' ? loadLanguage : fetchLanguage)(locale)),
  );
}
