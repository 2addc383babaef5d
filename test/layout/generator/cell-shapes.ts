// Our own cell shapes, on sky130's layer numbers. They show where pins and rails are; they are not real transistors.
import { pinNames } from '../../../src-main/cells/cell-type';
import { box, label, polygon, structure } from './gds-writer';

export const [DIFFUSION, POLY, LICON, LI1, MCON] = [
  [65, 20],
  [66, 20],
  [66, 44],
  [67, 20],
  [67, 44],
];
export const OUTLINE = [235, 4];
/** From 0 for met1. */
export const metal = (index, type = 20) => [68 + index, type];
export const CUT = 44;
export const PIN = 16;
export const LABEL = 5;

/** Everything lies on one grid of tracks. A row of cells has a rail on its first track, and another after its last. */
export const PITCH = 460;
export const ROW_TRACKS = 8;
export const ROW_HEIGHT = ROW_TRACKS * PITCH;
export const RAIL_HALF_WIDTH = 240;
/** The tracks on which a via can land on a pin. */
export const PIN_TRACKS = [3, 4, 5];

export const pinColumn = (type, pin) =>
  pin < type.inputs.length ? 1 + 2 * pin : widthOf(type) - 1 - 2 * (pin - type.inputs.length);

/** In tracks. */
export const widthOf = (type) => (type.isPhysical ? 1 : 2 * pinNames(type).length + (type.storage ? 8 : 0));

export const square = (layer, x, y, half) => box(layer, x - half, y - half, x + half, y + half);

export function drawCell(type) {
  const width = widthOf(type) * PITCH;
  const rail = (y, name) => [
    box(metal(0), 0, y - RAIL_HALF_WIDTH, width, y + RAIL_HALF_WIDTH),
    label(metal(0, LABEL), PITCH / 2, y, name),
  ];
  const pins = pinNames(type).flatMap((name, pin) => {
    const x = pinColumn(type, pin) * PITCH;
    return [
      ...(pin < type.inputs.length ? inputPin(x) : outputPin(x)),
      label([LI1[0], LABEL], x, ROW_HEIGHT / 2, name),
    ];
  });
  const diffusion = type.isPhysical
    ? []
    : [1.2, 5.6].map((track) => box(DIFFUSION, 150, track * PITCH, width - 150, (track + 1.2) * PITCH));
  return structure(type.name, [
    box(OUTLINE, 0, 0, width, ROW_HEIGHT),
    ...rail(0, 'VGND'),
    ...rail(ROW_HEIGHT, 'VPWR'),
    ...diffusion,
    ...pins,
  ]);
}

/** Two pieces of li1 that only the gate joins. */
const inputPin = (x) => [
  box(POLY, x - 100, PITCH, x + 100, 7 * PITCH),
  box(LI1, x - 130, 3 * PITCH - 130, x + 130, 4 * PITCH + 130),
  square(LICON, x, 3.5 * PITCH, 85),
  box(LI1, x - 130, 5 * PITCH - 130, x + 130, 5 * PITCH + 200),
  square(LICON, x, 5 * PITCH, 85),
];

/** A bracket that reaches both strips of diffusion. */
function outputPin(x) {
  const [left, inner, right] = [x - 430, x - 130, x + 130];
  const [bottom, low, high, top] = [1.5, 2.1, 5.9, 6.5].map((track) => Math.round(track * PITCH));
  return [
    polygon(LI1, [left, bottom, right, bottom, right, top, left, top, left, high, inner, high, inner, low, left, low]),
    ...[1.8, 6.2].map((track) => square(LICON, x - 280, Math.round(track * PITCH), 85)),
  ];
}
