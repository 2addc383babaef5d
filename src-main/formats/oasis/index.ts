import { layoutReader } from '../read-layout';
import { parseOasis } from './parse';

export const readOasis = layoutReader(parseOasis);
