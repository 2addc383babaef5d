import { layoutReader } from '../read-layout';
import { parseGds } from './parse';

export const readGds = layoutReader(parseGds);
