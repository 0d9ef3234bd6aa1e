/**
 * The file that a thread starts from. The build bundles each one, as loading hundreds of modules
 * would cost a thread twice the time and megabytes that it never gives back.
 */
export function threadFile(name: string): URL {
  // The same path leads there from src/, from dist/ and from a bundle.
  return new URL(`../../dist/threads/${name}.js`, import.meta.url);
}
