import type { WordLanguage } from '../../core/languages/index.ts';
import type { Server } from '../../store/servers.ts';
import { isOffensive } from '../../words/offensive.ts';

/** Whether any of `texts`, in a game or list of `language`, may offend where that is not allowed. */
export function offends(
  server: Pick<Server, 'allowOffensive' | 'language'>,
  language: WordLanguage,
  ...texts: readonly string[]
): boolean {
  return (
    !server.allowOffensive && texts.some((text) => isOffensive(text, language, server.language))
  );
}
