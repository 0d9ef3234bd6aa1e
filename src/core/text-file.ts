export interface Line {
  /** Counted from 1, blank lines included, as an editor shows it. */
  readonly number: number;
  readonly text: string;
}

const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;
// Text copied from a web page or joined from several files carries these along unseen.
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;

/** A file's non-blank lines, trimmed. Undefined unless it is UTF-8, or UTF-16 with its mark. */
export function readLines(bytes: Uint8Array): Line[] | undefined {
  const content = decode(bytes);
  if (content === undefined || content.includes('\0')) return undefined;
  return content
    .replace(INVISIBLE, '')
    .split(LINE_BREAK)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter(({ text }) => text !== '');
}

function decode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return 'utf-8';
}
