import fc from 'fast-check';

const LINK = /(?<=\S\s+)<?(?:https?:\/\/|lnkd\.in|m-w\.com)\S*|(?<=\n)[\w.-]+\.[a-z]+(?:\/\S*)?$/gm;
const EMOJI = /\d\ufe0f?\u20e3|\p{Extended_Pictographic}|:[a-z_]+:/gu;

/** What is left of a share without its grid and its link: the heading and the score. */
function essence(share) {
  return share
    .replace(LINK, '')
    .split(/\r?\n/)
    .filter(
      (line) => /[\p{L}\d]/u.test(line.replace(EMOJI, '')) && (line.match(EMOJI) ?? []).length < 3,
    )
    .filter((line) => !/^[🟩🟨🟥]* \d+$/u.test(line))
    .join(' ');
}

const OPENINGS = ['congrats on ', 'wow Heron, ', '<@100000000000000901> ', 'How did you get '];
const ENDINGS = [' is what Ann got', '?? how', ' nice one Heron', ', really?'];
const CHEERS = ['', ' 👑', ' 😂😂😂😂', ' 🎉🔥🎉', '\n😂😂😂', ' 🏁 🟢'];

/** A sample, and a sentence around its heading and its score. */
export function talkAbout(samples) {
  const sentence = fc
    .tuple(
      fc.constantFrom('', ...OPENINGS),
      fc.constantFrom('', ...ENDINGS),
      fc.constantFrom(...CHEERS),
    )
    .filter(([opening, ending]) => opening + ending !== '');
  return fc
    .tuple(fc.constantFrom(...samples), sentence)
    .map(([sample, [opening, ending, cheer]]) => ({
      sample,
      talk: opening + essence(sample.text) + ending + cheer,
    }));
}
