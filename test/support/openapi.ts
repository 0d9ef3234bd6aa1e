import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

const pointer = (...keys) =>
  keys.map((key) => encodeURIComponent(key.replaceAll('~', '~0').replaceAll('/', '~1'))).join('/');

/**
 * Checks the stand-in's logged requests against Discord's OpenAPI document:
 * `discord.onRequest(checker.check)`, and at the end `expect(checker.violations).toEqual([])`.
 * Gives undefined when no document is named.
 */
export function openApiChecker(path = process.env.DISCORD_OPENAPI) {
  if (!path) return undefined;
  const violationsOf = loadOnce(path);
  const violations: string[] = [];
  return {
    violations,
    check(request) {
      const where = `${request.method} ${request.route}`;
      violations.push(...violationsOf(request).map((problem) => `${where}: ${problem}`));
    },
  };
}

const loaded = new Map();

function loadOnce(path) {
  if (!loaded.has(path)) loaded.set(path, load(path));
  return loaded.get(path);
}

function load(path) {
  let document;
  try {
    document = JSON.parse(readFileSync(path, 'utf8'));
  } catch (cause) {
    throw new Error(`DISCORD_OPENAPI names ${path}, which cannot be read as JSON`, { cause });
  }
  // Ajv compiles a part of the document only when it is first asked for.
  const ajv = new Ajv2020({ strict: false, validateSchema: false, code: { optimize: false } });
  addFormats(ajv);
  ajv.addFormat('snowflake', /^(0|[1-9]\d*)$/);
  ajv.addFormat('nonce', true);
  ajv.addSchema(document, 'discord');

  function problems(keys, value, dataVar) {
    const validate = ajv.getSchema(`discord#/${pointer('paths', ...keys, 'schema')}`);
    return validate(value) ? [] : [ajv.errorsText(validate.errors, { dataVar })];
  }

  function parameterProblems(keys, parameters, request) {
    return parameters.flatMap(({ name, in: place, required, schema }, index) => {
      const text = (place === 'path' ? request.params : request.query)[name];
      if (text === undefined) return required ? [`${name} is missing`] : [];
      const isLiteral =
        /integer|number|boolean/.test(schema.type) && /^(\d+|true|false)$/.test(text);
      return problems(
        [...keys, 'parameters', `${index}`],
        isLiteral ? JSON.parse(text) : text,
        name,
      );
    });
  }

  return (request) => {
    const { route, body } = request;
    const method = request.method.toLowerCase();
    const operation = document.paths[route]?.[method];
    if (!operation) return ['no such operation'];
    const bodyKeys = [route, method, 'requestBody', 'content', 'application/json'];
    return [
      ...parameterProblems([route], document.paths[route].parameters ?? [], request),
      ...parameterProblems([route, method], operation.parameters ?? [], request),
      ...(operation.requestBody ? problems(bodyKeys, asTheSchemaHasIt(body), 'body') : []),
    ];
  };
}

/** Discord's docs, which win any conflict, make these permissions a string. The schema, a number. */
function asTheSchemaHasIt(body) {
  return JSON.parse(JSON.stringify(body ?? null), (key, value) =>
    key === 'default_member_permissions' && /^\d+$/.test(value) ? Number(value) : value,
  );
}
