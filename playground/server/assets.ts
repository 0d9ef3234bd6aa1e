import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { sep } from 'node:path';
import { pathToFileURL } from 'node:url';

export interface Asset {
  readonly contentType: string;
  readonly data: string | Buffer;
}

const { resolve } = createRequire(import.meta.url);
// Found through the package's import map, so it holds for this file's source and its build alike.
const SCRIPTS = new URL('./', pathToFileURL(resolve('#playground/page/main')));
const STYLES = new URL('../../../playground/page/static/', SCRIPTS);

const SHEETS = ['base', 'frame', 'messages', 'composer', 'phone'].map((name) => `${name}.css`);
const LIBRARIES = ['preact', 'preact/hooks', 'preact/jsx-runtime'];
const pathOfLibrary = (name: string): string => `/lib/${name}.js`;

const IMPORT_MAP = JSON.stringify({
  imports: Object.fromEntries(LIBRARIES.map((name) => [name, pathOfLibrary(name)])),
});

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>Local playground</title>
<link rel="icon" href="data:,">
${SHEETS.map((name) => `<link rel="stylesheet" href="/${name}">`).join('\n')}
<script type="importmap">${IMPORT_MAP}</script>
<script type="module" src="/page/main.js"></script>
<body><noscript>The playground needs JavaScript.</noscript></body>
</html>`;

/** The browser itself refuses anything from elsewhere, and any script but these. */
export const CONTENT_POLICY = [
  "default-src 'self'",
  `script-src 'self' 'sha256-${createHash('sha256').update(IMPORT_MAP).digest('base64')}'`,
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Everything that the page is made of, by path. No request ever names a file on disk. */
export function loadAssets(): ReadonlyMap<string, Asset> {
  const file = (path: string, type: string, source: string | URL): [string, Asset] => [
    path,
    { contentType: `text/${type}; charset=utf-8`, data: readFileSync(source) },
  ];
  return new Map([
    ['/', { contentType: 'text/html; charset=utf-8', data: PAGE }],
    ...SHEETS.map((name) => file(`/${name}`, 'css', new URL(name, STYLES))),
    ...LIBRARIES.map((name) => file(pathOfLibrary(name), 'javascript', resolve(name))),
    ...readdirSync(SCRIPTS, { recursive: true, encoding: 'utf8' })
      .map((name) => name.replaceAll(sep, '/'))
      .filter((name) => name.endsWith('.js'))
      .map((name) => file(`/page/${name}`, 'javascript', new URL(name, SCRIPTS))),
  ]);
}
