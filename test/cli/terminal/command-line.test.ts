import { describe, expect, it } from 'vitest';
import { readCommandLine } from '../../../src/cli/terminal/command-line.ts';

const read = (line) =>
  readCommandLine(line.split(' '), {
    flags: ['-c', '-l', '--host'],
    valued: ['-d', '-s', '--language'],
  });

describe('readCommandLine', () => {
  it.each([
    ['-c a -l b', { '-c': '', '-l': '' }, ['a', 'b']],
    ['-cl', { '-c': '', '-l': '' }, []],
    ['a -d72', { '-d': '72' }, ['a']],
    ['-cld 50 -s 10 a', { '-c': '', '-l': '', '-d': '50', '-s': '10' }, ['a']],
    ['-ld50 a', { '-l': '', '-d': '50' }, ['a']],
    ['-dl a', { '-d': 'l' }, ['a']],
    ['-d 1 -d2', { '-d': '2' }, []],
    ['-d -5 -s --', { '-d': '-5', '-s': '--' }, []],
    ['-d=5', { '-d': '=5' }, []],
    ['-cld5 -s 1 -- -c --', { '-c': '', '-l': '', '-d': '5', '-s': '1' }, ['-c', '--']],
    ['-cld 5 -- -c', { '-c': '', '-l': '', '-d': '5' }, ['-c']],
    ['- a', {}, ['-', 'a']],
    ['--language nl --host --language=el', { '--language': 'el', '--host': '' }, []],
  ])('reads %s', (line, options, operands) => {
    expect(read(line)).toEqual({ ok: true, options: new Map(Object.entries(options)), operands });
  });

  it.each([
    ['-x', 'unknown option -x'],
    ['-cx', 'unknown option -x'],
    ['-C', 'unknown option -C'],
    ['-c5', 'unknown option -5'],
    ['-c-', 'unknown option -c-'],
    ['--c', 'unknown option --c'],
    ['--d=5', 'unknown option --d=5'],
    ['--host=yes', 'unknown option --host=yes'],
    ['a -cd', '-d needs a value'],
    ['--language', '--language needs a value'],
  ])('refuses %s', (line, cause) => {
    expect(read(line)).toEqual({ ok: false, cause });
  });
});
