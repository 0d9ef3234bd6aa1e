import { strToU8, zipSync } from 'fflate';
import { columnName } from '../../../src/core/tables/rows.ts';

/** Cells as a spreadsheet stores them: a count of days, with a format. */
export const dateCell = (iso) => ({ style: 1, value: Date.parse(iso) / 86_400_000 + 25_569 });
export const timeCell = (hours, minutes, seconds = 0) => ({
  style: 2,
  value: (hours * 3600 + minutes * 60 + seconds) / 86_400,
});

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const STYLES =
  '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="20"/></cellXfs></styleSheet>';

/** An .xlsx file, from rows of cells by the name of their sheet. */
export function workbook(sheets) {
  const each = (write) => Object.keys(sheets).map((name, index) => write(name, index + 1));
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n}" r:id="rId${n}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, n) => `<Relationship Id="rId${n}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml': STYLES,
    ...Object.fromEntries(
      each((name, n) => [`xl/worksheets/sheet${n}.xml`, sheetXml(sheets[name])]),
    ),
  };
  const bytes = Object.entries(files).map(([path, xml]) => [path, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(bytes)));
}

function sheetXml(rows) {
  const xml = rows.map((cells, row) => {
    const filled = cells.map((cell, column) => cellXml(`${columnName(column)}${row + 1}`, cell));
    return `<row r="${row + 1}">${filled.join('')}</row>`;
  });
  return `<worksheet><sheetData>${xml.join('')}</sheetData></worksheet>`;
}

function cellXml(address, cell) {
  if (cell === '') return '';
  if (typeof cell === 'string')
    return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  return `<c r="${address}" s="${cell.style ?? 0}"><v>${cell.value ?? cell}</v></c>`;
}
