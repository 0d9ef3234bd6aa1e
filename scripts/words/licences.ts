import { readFileSync, writeFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { WordLanguage } from '../../src/core/languages/index.ts';
import { dataFile } from '../../src/words/data-file.ts';
import { npmFile } from './sources.ts';

const EMOJI = ['cldr-annotations-full/LICENSE', 'emojibase-data/LICENSE'];

export function writeLicences(language: WordLanguage, notices: readonly string[]): void {
  const sections = [...notices, ...EMOJI].map((path) =>
    section(path, isAbsolute(path) ? readFileSync(path) : npmFile(path)),
  );
  writeFileSync(dataFile(language, 'LICENSES'), sections.join('\n'));
}

function section(title: string, notice: Buffer): string {
  return `===== ${title} =====\n\n${notice.toString().replaceAll('\r', '').trim()}\n`;
}
