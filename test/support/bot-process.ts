import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const BUILT_PROGRAM = fileURLToPath(new URL('../../dist/cli/wordhall.js', import.meta.url));
/** Set by bundle.ts. */
const PROGRAM = process.env.WORDHALL_PROGRAM ?? BUILT_PROGRAM;

/** Runs the built `wordhall` with just these variables. The caller has to end it. */
export function spawnWordhall(args, env, cwd) {
  const child = spawn(process.execPath, [PROGRAM, ...args], { env, cwd });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const exited = new Promise((resolve) =>
    child.on('close', (status) => resolve({ status, ...output })),
  );
  return {
    child,
    output,
    exited,
    /** Resolves once the bot has logged in, and rejects if it exits first. */
    running: () =>
      new Promise((resolve, reject) => {
        const check = () => output.stdout.includes('Wordhall is running') && resolve();
        child.stdout.on('data', check);
        check();
        exited.then(({ status, stderr }) =>
          reject(new Error(`wordhall exited with ${status}: ${stderr}`)),
        );
      }),
    kill(signal = 'SIGKILL') {
      child.kill(signal);
      return exited;
    },
  };
}
