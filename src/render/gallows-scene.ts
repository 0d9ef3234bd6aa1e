export const SCENE = { width: 640, height: 280 } as const;

const INK = '#3b2a2a';
const WOOD = '#b97a45';
const GRAIN = '#8f5a30';
const ROPE = '#f0d9a0';
const SKIN = '#ffd95e';
const SHIRT = '#ef5d60';
const DENIM = '#3f72c4';
/** The day wears on as the chances run out: one sky for each number of misses. */
const SKIES = [
  '#a5dcfa',
  '#abddf7',
  '#b4def2',
  '#c0e0ea',
  '#cfe1df',
  '#e0e1d0',
  '#f0dfc0',
  '#fbd8b0',
  '#fcc8a3',
  '#f6b3a0',
  '#d9a0b4',
];

const OUTLINED = `stroke="${INK}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round"`;

const FRAME = [
  // The platform.
  `${plank(196, 240, 22, 18)}${plank(300, 240, 22, 18)}${plank(182, 226, 154, 20)}
   ${stroke('M200 236h28m56 0h34', GRAIN, 2)}`,
  // The post.
  `${plank(247, 16, 24, 210)}${stroke('M256 104v34m6 22v40', GRAIN, 2)}`,
  // The beam and its brace.
  `${cord('M272 88L316 42', WOOD, 12)}${plank(228, 24, 200, 22)}
   ${stroke('M290 35h40m18 0h22', GRAIN, 2)}${dot(259, 35, 3, INK)}`,
  // The rope.
  `${cord('M396 46V84', ROPE, 5)}${cord('M392 23v24M400 23v24', ROPE, 5)}`,
];

/** The figure is drawn around the middle of its head. */
const BODY = `<rect x="-20" y="24" width="40" height="54" rx="14" fill="${SHIRT}"/>
  <path d="M-20 58h8v-13h24v13h8v10q0 12-12 12h-16q-12 0-12-12z" fill="${DENIM}"/>
  ${dot(-6, 52, 2, SKIN)}${dot(6, 52, 2, SKIN)}`;
const DANGLING = [arm(-1, 38, 62), arm(1, 38, 62), leg(-1, 13, 108), leg(1, 13, 108)];
const CHEERING = [arm(-1, 50, 4), arm(1, 50, 4), leg(-1, 24, 104), leg(1, 24, 104)];

const EYES = dot(-10, -1, 3.5, INK) + dot(10, -1, 3.5, INK);
const BROWS = stroke('M-16-9l9-4M16-9l-9-4', INK, 2.5);
const SWEAT = '<path d="M38-22q-9 13 0 14q9-1 0-14z" fill="#bfe9ff" stroke-width="2"/>';
/** One for each miss from the head on. */
const FACES = [
  EYES + stroke('M-8 11q8 7 16 0', INK, 3),
  EYES + stroke('M-7 13q7 2 14 0', INK, 3),
  EYES + BROWS + stroke('M-6 14h12', INK, 3),
  EYES + BROWS + stroke('M-7 16q7-6 14 0', INK, 3),
  EYES + BROWS + SWEAT + dot(0, 14, 5.5, INK),
  stroke('M-15-6l8 5l-8 5M15-6l-8 5l8 5M-10 15q2.5-4 5 0t5 0t5 0t5 0', INK, 3) + SWEAT,
];
const JOY = `${stroke('M-16 0q5-8 10 0M6 0q5-8 10 0', INK, 3)}
  <path d="M-10 8h20q-1 13-10 13t-10-13z" fill="#c2413f" stroke-width="2.5"/>`;

const CONFETTI_COLOURS = [SHIRT, '#ffffff', DENIM, '#ffb627', '#9b5de5'];

/** The SVG elements of the scene after `misses` misses. */
export function gallowsScene(misses: number, saved: boolean): string {
  const frame = FRAME.slice(0, misses).join('');
  const figure = saved ? freeFigure(misses) : danglingFigure(misses - FRAME.length);
  return `${landscape(saved ? 0 : misses)}<g ${OUTLINED}>${frame}${figure}</g>`;
}

function danglingFigure(parts: number): string {
  if (parts <= 0) return '';
  const limbs = DANGLING.slice(0, Math.max(0, parts - 2)).join('');
  const body = parts >= 2 ? BODY : '';
  return `<g transform="translate(396 104)">${limbs}${body}
    ${head(FACES[parts - 1] ?? '')}${shadow(152, 12 + 3 * parts)}</g>`;
}

/** Cheers in the middle of an empty meadow, or else beside what was built. */
function freeFigure(misses: number): string {
  const confetti = Array.from({ length: 18 }, (_, index) => {
    const turn = `rotate(${index * 12.5 - 106}) translate(0 ${-68 - ((index * 19) % 42)})`;
    const fill = CONFETTI_COLOURS[index % CONFETTI_COLOURS.length];
    return `<rect width="6" height="11" rx="2" fill="${fill}" stroke="none" transform="${turn} rotate(${index * 50})"/>`;
  });
  return `<g transform="translate(${misses === 0 ? 320 : 490} 132)">
    ${shadow(128, 36)}${confetti.join('')}${CHEERING.join('')}${BODY}${head(JOY)}</g>`;
}

function landscape(misses: number): string {
  return `<rect width="100%" height="100%" fill="${SKIES[misses]}"/>
    ${dot(92, 58 + misses * 12, 40, '#fff3c4')}${dot(92, 58 + misses * 12, 29, '#ffcb47')}
    ${cloud(540, 44, 1)}${cloud(140, 98, 0.7)}
    <path d="M0 196q110-44 330 50h90q100-84 220-70v104h-640z" fill="#a4d98b"/>
    <rect x="590" y="180" width="10" height="50" rx="3" fill="${GRAIN}"/>
    ${dot(595, 160, 24, '#4c9f57')}${dot(578, 180, 18, '#4c9f57')}${dot(612, 180, 18, '#4c9f57')}
    <path d="M0 220q340 40 640 0v60h-640z" fill="#6fc066"/>
    ${stroke('M136 262l-4-9m9 9l3-11M440 272l-4-9m9 9l3-11M560 252l-4-9m9 9l3-11', '#4c9f57', 3)}
    ${flower(48, 248)}${flower(88, 258)}${flower(604, 254)}`;
}

function cloud(x: number, y: number, scale: number): string {
  return `<path transform="translate(${x} ${y}) scale(${scale})" fill="#fff"
    d="M-34 20a15 15 0 0 1 0-30a24 24 0 0 1 45-6a18 18 0 0 1 24 10a13 13 0 0 1 0 26z"/>`;
}

function flower(x: number, y: number): string {
  const petals = [0, 72, 144, 216, 288].map(
    (angle) => `<circle cy="-6" r="4" fill="#fff" transform="rotate(${angle})"/>`,
  );
  return `<g transform="translate(${x} ${y})">
    ${stroke('M0 0v16', '#4c9f57', 3)}${petals.join('')}${dot(0, 0, 3.5, '#ffb627')}</g>`;
}

function shadow(y: number, radius: number): string {
  return `<ellipse cy="${y}" rx="${radius}" ry="6" fill="#55a851" stroke="none"/>`;
}

function head(face: string): string {
  return `<circle r="29" fill="${SKIN}"/>
    ${dot(-18, 9, 5, '#ffa86b')}${dot(18, 9, 5, '#ffa86b')}${face}`;
}

/** `side` is -1 for the left and 1 for the right; `x` and `y` are where the limb ends. */
function arm(side: number, x: number, y: number): string {
  return `${cord(`M${side * 16} 38Q${side * 34} 38 ${side * x} ${y}`, SHIRT, 10)}
    <circle cx="${side * x}" cy="${y}" r="8" fill="${SKIN}"/>`;
}

function leg(side: number, x: number, y: number): string {
  return `${cord(`M${side * 10} 74L${side * x} ${y}`, DENIM, 12)}
    <ellipse cx="${side * (x + 4)}" cy="${y + 4}" rx="12" ry="7" fill="#fff"/>`;
}

function plank(x: number, y: number, width: number, height: number): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="5" fill="${WOOD}"/>`;
}

/** A thick line with an outline. */
function cord(path: string, colour: string, width: number): string {
  return stroke(path, INK, width + 6) + stroke(path, colour, width);
}

function stroke(path: string, colour: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round"/>`;
}

function dot(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" stroke="none"/>`;
}
