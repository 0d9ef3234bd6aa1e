import { createHash } from 'node:crypto';
import type { ChatMessage } from '../../discord/chat.ts';
import type { Row } from '../../discord/controls.ts';
import type { Panel, View } from '../../discord/view.ts';

// A number that no reader sees, by which a message that was posted just before a crash is found
// again. It is the id of the first control, and in a message without one it names the files.

/** Fits the id of a component, which is a positive 32-bit integer. */
export function markerOf(kind: string, id: string): number {
  return (createHash('sha256').update(`${kind}:${id}`).digest().readUInt32BE() >>> 2) + 2 ** 30;
}

export function withMarker(view: View, marker: number): View {
  const { rows = [], buttons = [], panels = [] } = view;
  const [first, ...others] = [...rows, buttons].filter((row) => [row].flat().length > 0);
  if (first) return { ...view, rows: [markedRow(first, marker), ...others], buttons: [] };
  return { ...named(view, marker), panels: panels.map((panel) => named(panel, marker)) };
}

export function hasMarker({ firstControlId, firstFileUrl }: ChatMessage, marker: number): boolean {
  return firstControlId === marker || firstFileUrl?.includes(`-${marker}.`) === true;
}

function markedRow(row: Row, id: number): Row {
  if ('type' in row) return { ...row, id };
  return row.map((button, index) => (index === 0 ? { ...button, id } : button));
}

function named<Part extends Panel>(part: Part, marker: number): Part {
  const { file } = part;
  return { ...part, file: file && { ...file, name: file.name.replace('.', `-${marker}.`) } };
}
