import Papa from 'papaparse';

/** A list as CSV. It has a byte-order mark, without which Excel does not read UTF-8. */
export function writeList(
  entries: readonly { readonly written: string; readonly hint?: string | undefined }[],
): string {
  const data = entries.map(({ written, hint = '' }) => [written, hint]);
  return `\ufeff${Papa.unparse({ fields: ['word', 'hint'], data }, { escapeFormulae: true })}\r\n`;
}
