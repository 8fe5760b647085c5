import type { Habits } from './static-host';

const toLowerCase = (path: string): string => path.toLowerCase();
const withoutHtml = (path: string): string => path.replace(/\/index\.html$/, '/').replace(/\.html$/, '');
const withoutSlash = (path: string): string => path.replace(/(.)\/$/, '$1');

const fileFirst = (path: string): string[] => {
  const bare = path.replace(/\/$/, '');
  return [path, `${bare}.html`, `${bare}/index.html`];
};

/** A disk that ignores case holds `pt-br/` without `pt-BR/`, and `puzzles.pt-BR.js` without `puzzles.pt-br.js`. */
const onDiskThatIgnoresCase = (name: string): boolean =>
  !/^\/(pt-[A-Z]+\/|puzzles\.pt-[a-z]+\.js)/.test(name);

/** Imitations of static hosts. Each name completes "a host that". */
export const HABITS: Record<string, Habits> = {
  'drops names that start with _ unless there is a .nojekyll': {
    publishes: (name, names) =>
      !name.includes('/.') && (names.includes('/.nojekyll') || !name.includes('/_')),
  },
  'redirects to lower case, and finds files in any case': { redirect: toLowerCase, ignoresCase: true },
  'redirects to lower case, and finds files only by their exact names': { redirect: toLowerCase },
  'has a build from a disk that ignores case': { publishes: onDiskThatIgnoresCase },
  'redirects .html and index.html away': { redirect: withoutHtml, tries: fileFirst },
  'answers /404.html with status 404': { statusOf404Page: 404 },
  'strips trailing slashes and .html': {
    redirect: (path) => withoutSlash(withoutHtml(path)),
    tries: (path) => fileFirst(path).reverse(),
  },
  'adds trailing slashes, also in place of .html': {
    redirect: (path) => withoutHtml(path).replace(/\/[^./]+$/, '$&/'),
    tries: fileFirst,
  },
};
