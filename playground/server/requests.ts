import { z } from 'zod';

const LOCALES = ['en-GB', 'nl', 'el', 'es-ES', 'fr', 'de', 'pt-BR'] as const;

const id = z.string();
const text = z.string();
const file = z.object({ name: text, base64: z.base64() });
const options = z.record(text, z.union([text, file]));

const request = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('player'), id }),
  z.object({ kind: z.literal('channel'), id }),
  z.object({ kind: z.literal('locale'), locale: z.enum(LOCALES) }),
  z.object({ kind: z.literal('simulate'), isOn: z.boolean() }),
  z.object({ kind: z.literal('say'), text, replyTo: id.optional() }),
  z.object({ kind: z.literal('edit'), id, text }),
  z.object({ kind: z.literal('delete'), id }),
  z.object({ kind: z.literal('command'), path: text, options }),
  z.object({ kind: z.literal('autocomplete'), path: text, options, focused: text, text }),
  z.object({ kind: z.literal('menu'), id, name: text }),
  z.object({ kind: z.literal('click'), id, customId: text }),
  z.object({ kind: z.literal('select'), id, customId: text, values: z.array(text) }),
  z.object({ kind: z.literal('submit'), values: z.record(text, z.union([text, z.array(text)])) }),
]);

export type Request = z.infer<typeof request>;
export type TypedOptions = z.infer<typeof options>;

const envelope = z.object({ id: z.int(), request });

export function readRequest(frame: string): z.infer<typeof envelope> | undefined {
  try {
    return envelope.parse(JSON.parse(frame));
  } catch {
    return undefined;
  }
}
