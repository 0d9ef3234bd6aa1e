import { describe, expect, it } from 'vitest';
import { DAY, isoDate } from '../../../src/core/calendar.ts';
import { BUILT_IN, puzzleDay, puzzleNumber } from '../../../src/core/dailies/index.ts';
import { readCases, readResults } from './cases.ts';

const CASES = [...readCases('games'), ...readCases('more-games')];
const SHARES = CASES.filter((sample) => sample.expect);

/** The results in the notation of the cases. */
function read(text, sample) {
  const paste = readResults(text, Date.parse(sample.sent) / DAY);
  return (paste.ok ? paste.results : []).map((result) => ({
    game: result.game.id,
    ...(sample.expect?.date ? { date: isoDate(result.day) } : { number: puzzleNumber(result) }),
    won: result.won,
    score: result.score,
    unit: result.game.scoring.unit,
  }));
}

/** Each result as "game score grid", or the refusal's code. */
function brief(text) {
  const paste = readResults(text);
  if (!paste.ok) return paste.code;
  return paste.results
    .map((one) => `${one.game.id} ${one.score} ${one.detail.grid}`.trim())
    .join('; ');
}

describe('the sample shares', () => {
  it('cover every game', () => {
    const sampled = [...SHARES, ...readCases('shares')].map((sample) => sample.expect?.game);
    const missing = BUILT_IN.games
      .map(({ id }) => id)
      .filter((id) => !BUILT_IN.get(id).ownLanguage && !sampled.includes(id));
    expect(missing).toEqual([]);
  });

  it.each(CASES)('$name', (sample) => {
    expect(read(sample.text, sample)).toEqual(sample.expect ? [sample.expect] : []);
  });

  it.each([
    ['CRLF', (text) => text.replace(/\r?\n/g, '\r\n')],
    ['trailing spaces', (text) => text.replace(/\r?\n/g, '  \n')],
    // Chat keeps its own line: before a share that is only a time, it would make that talk.
    ['lost line breaks', (text) => text.replace(/(?<!^[a-z].*)\r?\n/g, ' ')],
    ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['no variation selectors', (text) => text.replaceAll('\ufe0f', '')],
    ['a selector after each emoji', (text) => text.replace(/\p{Emoji_Presentation}/gu, '$&\ufe0f')],
    ['the light theme', (text) => text.replaceAll('⬛', '⬜')],
    ['the dark theme', (text) => text.replaceAll('⬜', '⬛')],
    ['no closing link', (text) => text.replace(/\n(?:https:\/\/|lnkd|m-w)[^\s?]+$/, '')],
    ['chat around it', (text) => `Morning! 2 coffees in ☕\n${text}\n\nwho else got it by 9:15?`],
    ['a cheer in squares', (text) => `${text}\n🟩🟩🟩 yay`],
    ['spoiler bars', (text) => `||${text}||`],
    ['bold', (text) => `**${text}**`],
    ['a code fence', (text) => `\`\`\`\n${text}\n\`\`\``],
  ])('read the same with %s', (_, change) => {
    for (const sample of SHARES) {
      expect(read(change(sample.text), sample), sample.name).toEqual([sample.expect]);
    }
  });

  it('do not count in a quote', () => {
    for (const { text } of SHARES) expect(brief(text.replace(/^/gm, '> ')), text).toBe('quoted');
  });

  it('are each read on their own when two are pasted together', () => {
    const all = [...SHARES, ...readCases('shares').filter((sample) => sample.expect)].map(
      ({ text, expect: { game } }) => ({ text, game, alone: brief(text) }),
    );
    for (const first of all) {
      const misread = all.filter(
        ({ text, game, alone }) =>
          game !== first.game && brief(`${first.text}\n${text}`) !== `${first.alone}; ${alone}`,
      );
      expect(misread, first.text).toEqual([]);
    }
  }, 60_000);
});

describe('forms that the samples lack', () => {
  const MINI = 'https://www.nytimes.com/badges/games/mini.html';
  const PLAYED = 'I played contexto.me #640';
  const WAFFLE = '🟩🟩🟩🟩🟩\n🟩⬜🟩⬜🟩\n🟩🟩⭐🟩🟩\n🟩⬜🟩⬜🟩\n🟩🟩🟩🟩🟩';

  it.each([
    ['NYT Strands #9 "Go 💡" 🔵💡🔵🟡🔵🔵🔵', 'strands 1 whws www'],
    ['Strands #9\n“Go”\n🔵🔵🔵🔵\n🔵🟡🔵🔵\n💡 none needed', 'strands 0 wwww wsww'],
    ['Strands #9\n“Go”\n🔵🔵🔵🔵\n🔵🟡🔵🔵\n💡😅', 'strands 0 wwww wsww'],
    ['Strands #9\n“Go”\n🧑‍🍳💡🧑‍🍳🍰\n💡🧑‍🍳🧑‍🍳', 'strands 2 whws hww'],
    ['Connections Puzzle #9 🟨🟨🟨🟨🟩🟩🟩🟩🟦🟦🟦🟦🟪🟪🟪🟪', 'connections 0 yyyy gggg bbbb pppp'],
    ['Strands #744\n“Go”\n🔴🟠💡🟡\n🟢🔵🟣🟡', 'strands 1 wwhw wwww'],
    [`${MINI}?d=2026-10-06&t=47&c=0&smid=url-share`, 'mini 47'],
    [`<${MINI}?t=47&d=2026-10-06>`, 'mini 47'],
    [
      'Pips #4 Easy 🟢\n0:41\nPips #4 Medium 🟡\n1:37 🍪\n\nPips #4 Hard 🔴\n6:14',
      'pips-easy 41; pips-medium 97; pips-hard 374',
    ],
    [
      'Pips #4 Easy 🟢\n0:41Pips #4 Medium 🟡\n1:37 🍪Pips #4 Hard 🔴\n6:14',
      'pips-easy 41; pips-medium 97; pips-hard 374',
    ],
    [
      'Pips #4 Easy 🟢 0:41 Pips #4 Medium 🟡 1:37 Pips #4 Hard 🔴 6:14',
      'pips-easy 41; pips-medium 97; pips-hard 374',
    ],
    ['Scoredle 412 1/6\n12,947\n🟩🟩🟩🟩🟩', 'wordle 1 ccccc'],
    ['Queens Nr. 1.002 | 1:14 und fehlerfrei', 'queens 74'],
    ['Tango n.º 589 | 0:52 y sin erroresPrimeros 5', 'tango 52'],
    ['Zip #540 | 0:21 🏁 can you beat that?\nlnkd.in/zip.\nAnn took 0:09', 'zip 21'],
    ['🙂Daily Quordle 17024️⃣7️⃣5️⃣8️⃣', 'quordle 24 47 58'],
    ['Daily Quordle 1702\n:four::seven:\n:red_square::eight:', 'quordle null 47 x8'],
    ['#Worldle #300 1/6 (100%) 🙈\n🟩🟩🟩🟩🟩🎉', 'worldle 1 ccccc'],
    ['#Worldle #300 😛/6 (91%)', 'worldle null'],
    ['Nerdle 13 1/6\n\n🟩🟩🟩🟩🟩🟩🟩🟩\nhttps://nerdlegame.com #nerdle', 'nerdle 1 cccccccc'],
    ['Bandle #989 4/5\n⬛🟨🟥🟩⬜\nBonus Rounds: 2/3', 'bandle 4 spwcu'],
    ['#Framed #900\n🎥 🟩 ⬛ ⬛ ⬛ ⬛ ⬛', 'framed 1 cuuuuu'],
    ["🌎 Feb 9, 2022 🌍\nToday's guesses: 17\nCurrent streak: 2", 'globle 17'],
    ['TimeGuessr #400 41.943/50.000', 'timeguessr 41943'],
    [
      `#waffle900 X/5\n\n${WAFFLE.replace('⭐', '⬛')}\n\n💔 streak: 0`,
      'waffle null ccccc c-c-c ccacc c-c-c ccccc',
    ],
    [`${PLAYED} but I gave up in 20 guesses.\n\n🟩 2\n🟨 5\n🟥🟥 13`, 'contexto null 2 5 13'],
    [`${PLAYED} and got it in 2 guesses and 1 hints.\n\n🟩🟩 2\n 0\n🟥 1`, 'contexto 2 2 0 1'],
    ['joguei http://term.ooo #34 1/6*\n\n🟩🟩🟩🟩🟩', 'termo 1 ccccc'],
    ['term.ooo #34 *1/6\n\n🟩🟩🟩🟩🟩', 'termo 1 ccccc'],
    ['Wordle (ES)  #82 1/6\n\n🟩🟩🟩🟩🟩\nwordle.danielfrg.com', 'palabra 1 ccccc'],
    ['#SUTOM #900 1/6 03:41\n\n🟥🟥🟥🟥🟥🟥', 'sutom 1 cccccc'],
  ])('reads %j', (text, expected) => {
    expect(brief(text)).toBe(expected);
  });

  it.each([
    ['Mar 5, 2024', '2024-03-05'],
    ['14 oct. 2022', '2022-10-14'],
    ['14 de out. de 2022', '2022-10-14'],
    ['1 de dez. de 2022', '2022-12-01'],
    ['3. März 2022', '2022-03-03'],
    ['3 juil. 2022', '2022-07-03'],
    ['3 août 2022', '2022-08-03'],
    ['3 mei 2022', '2022-05-03'],
  ])("reads Globle's date %s", (date, expected) => {
    expect(isoDate(readResults(`🌎 ${date} 🌍\n🟥🟩 = 2`).results[0].day)).toBe(expected);
  });

  it.each([
    ['Connections 3x3\nBonus May 3, 2026\n🟨🟨🟨\n🟩🟩🟩\n🟦🟦🟦', 'no-header'],
    ['Connections #9\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪\n🟪🟦🟪🟪', 'grid-rows'],
    [`Connections #9\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦${'\n🟪🟦🟪🟪'.repeat(4)}`, 'grid-score'],
    ['Connections #9\n🟨🟨🟨🟨🟨', 'grid-width'],
    ['Strands #940 was fun 😂😂😂😂😂', 'incomplete'],
    [`${MINI}?d=2026-10-06&c=0`, 'incomplete'],
    [`${MINI.replace('mini', 'bee')}?d=2026-10-06&t=47`, 'no-header'],
    [`${MINI.replace('www.', 'not')}?d=2026-10-06&t=47`, 'no-header'],
    ['Pips #402 Easy 🟢\n0:00', 'bad-score'],
    ['Pips #402 Easy 🟢\n0:75', 'incomplete'],
    ['GeoZip #540 | 0:21 🏁', 'no-header'],
    ['Zip #540 took me 0:21', 'incomplete'],
    ['Queens #880 1:14 is what Ann got', 'in-passing'],
    ['How did you get Zip #540 | 0:21 🏁??', 'in-passing'],
    ['Daily Quordle 1702\n4️⃣4️⃣\n5️⃣8️⃣', 'grid-score'],
    ['Daily Quordle 1702\n4️⃣🔟\n5️⃣8️⃣', 'grid-score'],
    ['Daily Quordle 1702\n4️⃣7️⃣\n5️⃣8️⃣\n1️⃣2️⃣', 'grid-rows'],
    ['Daily Octordle #1702\n5️⃣🔟\n7️⃣4️⃣\n🕚8️⃣\n6️⃣9️⃣\nScore: 40', 'grid-score'],
    ['speed nerdlegame 900 1/6\n🟩🟩🟩🟩🟩🟩🟩🟩', 'other-game'],
    ['Bandle #900 2/6\n⬛🟨🟩⬜⬜⬜', 'grid-score'],
    ['Framed #900\n🎥 🟥 🟥 ⬛ ⬛ ⬛ ⬛', 'grid-score'],
    ['🌎 Oct 3, 2026 🌍\n🔥 7 | Avg. Guesses: 6.42\n-- = --', 'incomplete'],
    ['🌎 Oct 3, 2026 🌍\n⬜🟨🟧🟥🟩 = 2', 'grid-score'],
    ['🌎 Feb 30, 2026 🌍\n🟩 = 1', 'bad-date'],
    ['TimeGuessr #400 50,001/50,000', 'bad-score'],
    [`TimeGuessr #400 — 9,000/50,000${'\n1️⃣ 🏆1,000 · 📅 4y'.repeat(5)}`, 'grid-score'],
    [`#waffle900 4/5\n\n${WAFFLE}`, 'grid-score'],
    [`#waffleroyale900 1/5\n\n${WAFFLE}`, 'no-header'],
    [`${PLAYED} and got it in 2 guesses.\n\n🟩 2\n🟨 5\n🟥🟥 13`, 'grid-score'],
    ['La palabra del día #9 1/6\n🟩🟩🟩🟩🟩\nhttps://lapalabradeldia.com/tildes', 'other-game'],
    ['Krillion ∞ #131 🦐\n355\n\n🦑🐟🏮🦑🐟🐟🦑', 'no-header'],
    ['Krillion #131 🦐\n705\n\n🦑🐟🏮🦑🐟🐟🦑', 'bad-score'],
    ['#travle_usa #1451 +0 (Perfect)\n✅✅✅✅✅', 'no-header'],
    ['Costcodle Checkout #1163 2/6\n⬆️🟨\n✅', 'other-game'],
    ['MapTap July 21\n95🏅 91👑 100🎯\nFinal score: 890\nmaptap.gg/m/abc', 'other-game'],
    ['Pinpoint #931 | 5 guesses\nlnkd.in/pinpoint.', 'incomplete'],
    ['Wordle 1500 -/6', 'no-header'],
  ])('refuses %j as %s', (text, code) => {
    expect(brief(text)).toBe(code);
  });
});

describe('puzzle numbers', () => {
  it.each([
    ['wordle', 1000, '2024-03-15'],
    ['woordle6', 1, '2022-01-10'],
    ['connections', 1178, '2026-09-01'],
    ['connections-sports', 767, '2026-10-30'],
    ['strands', 912, '2026-09-01'],
    ['pips-hard', 379, '2026-08-31'],
    ['zip', 428, '2026-05-19'],
    ['queens', 749, '2026-05-19'],
    ['tango', 589, '2026-05-19'],
    ['quordle', 1501, '2026-03-05'],
    ['octordle', 1449, '2026-01-12'],
    ['worldle', 1762, '2026-11-18'],
    ['nerdle', 1764, '2026-11-18'],
    ['bandle', 578, '2024-03-17'],
    ['framed', 1713, '2026-11-18'],
    ['timeguessr', 1262, '2026-11-13'],
    ['waffle', 1762, '2026-11-18'],
    ['contexto', 283, '2023-06-28'],
    ['termo', 1789, '2026-11-26'],
    ['lemot', 1, '2022-01-10'],
    ['palabra', 1773, '2026-11-14'],
    ['sutom', 1718, '2026-09-21'],
  ])('%s %i is on %s', (game, number, date) => {
    expect(isoDate(puzzleDay(BUILT_IN.get(game), number))).toBe(date);
  });
});
