import { isCapitalised, isWord, squashed, type Token } from './tokens.ts';

/** The address in a share, without its query, which can identify the player. */
export interface Site {
  /** In lower case, without www. */
  readonly host: string;
  readonly path: readonly string[];
  readonly token: Token;
}

const ADDRESS = /^(?:https?:\/\/)?(?:www\.)?([a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,4})([\w/-]*)/i;
const NO_GAME =
  /(?:^|\.)(?:discord\w*|tenor|giphy|imgur|youtube|youtu|twitter|x|reddit|github)\.\w+$/;
const SHORTEST_NAME = 3;

export function siteOf(token: Token): Site | undefined {
  const [, host, path = ''] = (token.kind === 'link' && ADDRESS.exec(token.text)) || [];
  if (!host || NO_GAME.test(host.toLowerCase())) return undefined;
  return { host: host.toLowerCase(), path: path.split('/').filter(Boolean), token };
}

/** A link that the text names, or else a short one. Any other is somebody's chat. */
export function siteIn(lines: readonly Token[][]): Site | undefined {
  const tokens = lines.flat();
  const sites = tokens.flatMap((token) => siteOf(token) ?? []).slice(0, 4);
  const isNamed = (site: Site): boolean =>
    tokens.some(
      (token) =>
        isWord(token) &&
        (isCapitalised(token) || token.text.length > 4) &&
        namesSite(token.text, site),
    );
  return (
    sites.find((site) => isNamed({ ...site, path: [] })) ??
    sites.find(({ path }) => path.length <= 2 && path.join('').length < 20) ??
    sites.find((site) => site.path.length <= 3 && isNamed({ ...site, path: site.path.slice(-1) }))
  );
}

/** The part of the host that is likeliest to be the game's name. */
export function stemOf({ host }: Site): string {
  const labels = host.split('.').slice(0, -1);
  const stem = labels.find((label) => !/^(?:play|app|daily|games?|m|en)$/.test(label));
  return (stem ?? host).replace(/(?<=.{4})-?game$/, '');
}

/** Whether a word is, or is part of, what the site is called. */
export function namesSite(word: string, site: Site): boolean {
  const name = squashed(word);
  if (name.length < SHORTEST_NAME || /^(?:the|com|net|org|app|games?|play|daily|share)$/.test(name))
    return false;
  return (
    squashed(site.host + site.path.join('')).includes(name) ||
    name.startsWith(squashed(stemOf(site)))
  );
}

/** Where to play. The path is kept only as far as it names the game: the rest may be personal. */
export function linkTo({ host, path }: Site, name: string): string {
  const isNamedByHost = squashed(host).includes(squashed(name));
  const depth = isNamedByHost ? 0 : path.findIndex((part) => squashed(part) === squashed(name)) + 1;
  return `https://${[host, ...path.slice(0, depth)].join('/')}`;
}
