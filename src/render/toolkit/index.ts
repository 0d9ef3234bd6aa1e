// The toolkit for pictures with names, faces or charts. A picture is a function from a view to
// a `Drawing`, built with `picture`.

export { face, type Portrait } from './face.ts';
export { icon } from './icons.ts';
export { type Block, box, columns, fixed, grow, row, shape, space, stack } from './layout.ts';
export { bar, figure, header, panel, pill, shares } from './parts.ts';
export { picture } from './picture.ts';
export { caption, text } from './text.ts';
export { sizeToFit, tile, tileGrid } from './tiles.ts';
