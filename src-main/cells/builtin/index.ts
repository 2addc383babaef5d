import { type CellLibrary, chainLibraries } from '../cell-type';
import { familyLibrary } from './family';
import { gf180mcu } from './gf180mcu';
import { osu } from './osu';
import { sg13g2 } from './sg13g2';
import { sky130 } from './sky130';

export const builtinLibrary: CellLibrary = chainLibraries([sky130, sg13g2, gf180mcu, osu].map(familyLibrary));
