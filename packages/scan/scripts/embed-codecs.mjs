// Turns jSquash's two decoders into modules with their WebAssembly inside. It runs on every install and build.
//
// As published, they fetch the WebAssembly, load only as ES modules and add an ImageData to Node's globals. The
// PNG decoder also keeps one instance, whose memory never shrinks. So the code of each is put into a function
// that makes a new instance, and that sees none of the real globals.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const at = (path) => new URL(`../${path}`, import.meta.url);
const library = (path, encoding = 'utf8') => readFileSync(at(`node_modules/${path}`), encoding);

const CODECS = {
  jpeg: {
    code: '@jsquash/jpeg/codec/dec/mozjpeg_dec.js',
    wasm: '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm',
    start: `
      return new Promise((resolve, reject) => {
        const instantiateWasm = (imports, receive) => {
          WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
          return {};
        };
        Module({ instantiateWasm, locateFile: (name) => name, print: onMessage, printErr: onMessage })
          .then((codec) => resolve((bytes) => codec.decode(bytes, false)), reject);
      });`,
  },
  png: {
    code: '@jsquash/png/codec/pkg/squoosh_png.js',
    wasm: '@jsquash/png/codec/pkg/squoosh_png_bg.wasm',
    start: 'return __wbg_init(compiled).then(() => decode);',
  },
};

/** Without the syntax of a module, and without the address by which a bundler would look for a `.wasm` file. */
function asFunctionBody(code) {
  return code
    .replace(/new URL\([^)]*import\.meta\.url\)/g, 'undefined')
    .replaceAll('import.meta.url', 'meta.url')
    .replace(/^export (default .*|\{.*\})$/gm, '')
    .replace(/^export /gm, '');
}

function moduleOf({ code, wasm, start }) {
  return `// Written by scripts/embed-codecs.mjs from ${code}, which it changes. See NOTICES.txt.
export const wasm = '${library(wasm, 'base64')}';

export function instantiate(compiled, onMessage) {
  class ImageData {
    constructor(data, width, height) {
      Object.assign(this, { width, height, data });
    }
  }
  const globalThis = { ImageData, Uint8ClampedArray };
  const meta = {};
  let process, window, importScripts;
${asFunctionBody(library(code))}
${start}
}
`;
}

const NOTICES = [
  'The build of this package holds the code below. It is based in part on the work of the Independent JPEG Group.',
  ...Object.entries({
    'image-dimensions': 'image-dimensions/license',
    '@jsquash/jpeg and @jsquash/png, changed to load without a file': '@jsquash/jpeg/LICENSE',
    'The codec in @jsquash/jpeg': '@jsquash/jpeg/codec/LICENSE.codec.md',
    'The codec in @jsquash/png': '@jsquash/png/codec/LICENSE.codec.md',
  }).map(([name, licence]) => `======== ${name} ========\n\n${library(licence).trim()}`),
];

/** Tests may be reading a file while a build runs, so one that is up to date is left alone. */
function update(path, text) {
  if (!existsSync(at(path)) || readFileSync(at(path), 'utf8') !== text) writeFileSync(at(path), text);
}

for (const [name, codec] of Object.entries(CODECS)) update(`src/decode/codecs/${name}.js`, moduleOf(codec));
update('NOTICES.txt', `${NOTICES.join('\n\n')}\n`);
