const made = new Map<string, unknown>();

/**
 * One of `Intl`'s formatters, made on first use and then kept. Making one takes up to a millisecond,
 * which `toLocaleString` with options pays on every call.
 */
export function formatter<Options, Formatter>(
  Kind: new (locale: string, options?: Options) => Formatter,
  locale: string,
  options?: NoInfer<Options>,
): Formatter {
  const key = `${Kind.name} ${locale} ${options ? JSON.stringify(options) : ''}`;
  if (!made.has(key)) made.set(key, new Kind(locale, options));
  return made.get(key) as Formatter;
}
