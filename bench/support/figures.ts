export function heading(text: string): void {
  console.log(`\n${text}`);
}

export function show(label: string, figure: string | number): void {
  console.log(`  ${label.padEnd(40)} ${figure}`);
}

/** Shows a figure beside its target. A miss makes the exit status 1. */
export function judge(label: string, figure: string | number, target: string, met: boolean): void {
  show(label, `${figure}  [${target}: ${met ? 'met' : 'MISSED'}]`);
  if (!met) process.exitCode = 1;
}

export function percentile(values: readonly number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor((sorted.length * percent) / 100))] ?? NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 50);
}

export function ms(milliseconds: number): string {
  return `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`;
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`;
}
