import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { openApiChecker } from '../../support/openapi.ts';

const folder = mkdtempSync(join(tmpdir(), 'openapi-'));
const path = join(folder, 'tiny.json');
const route = '/notes/{note_id}';
const schema = { $ref: '#/components/schemas/Note' };
writeFileSync(
  path,
  JSON.stringify({
    paths: {
      [route]: {
        parameters: [
          { name: 'note_id', in: 'path', schema: { type: 'string', format: 'snowflake' } },
        ],
        post: {
          parameters: [{ name: 'limit', in: 'query', schema: { type: 'integer', maximum: 9 } }],
          requestBody: { content: { 'application/json': { schema } } },
        },
      },
    },
    components: { schemas: { Note: { type: 'object', properties: { text: { maxLength: 3 } } } } },
  }),
);
afterAll(() => rmSync(folder, { recursive: true }));

const good = {
  method: 'POST',
  route,
  params: { note_id: '1' },
  query: { limit: '9' },
  body: { text: 'abc' },
};

test.each([
  [{}, []],
  [{ body: { text: 'abcd' } }, ['body/text must NOT have more than 3']],
  [{ body: undefined }, ['body must be object']],
  [{ query: { limit: '10' } }, ['limit must be <= 9']],
  [{ params: { note_id: 'x' } }, ['note_id must match format']],
  [{ method: 'PUT' }, ['no such operation']],
])('a request with %j gives %j', (change, expected) => {
  const checker = openApiChecker(path);
  checker.check({ ...good, ...change });
  expect(checker.violations).toEqual(expected.map((text) => expect.stringContaining(text)));
});

test('no document means no checker, and an unreadable one is an error', () => {
  expect(openApiChecker('')).toBeUndefined();
  expect(() => openApiChecker(join(folder, 'missing.json'))).toThrow('cannot be read');
});
