import { UsageProblem } from './problems.ts';

/** For a command without options, so that one is never taken for the name of a file. */
export function checkOperands(command: string, args: readonly string[], most: number): void {
  if (args.some((arg) => arg.startsWith('-'))) throw new UsageProblem(`${command} has no options.`);
  if (args.includes('')) throw new UsageProblem(`${command} was given an empty argument.`);
  if (args.length > most) throw new UsageProblem(`${command} was given too many arguments.`);
}
