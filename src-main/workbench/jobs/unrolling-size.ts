import type { Design, Query, UnrollingSize } from '../../solve/query';
import { unrollingSize } from '../../solve/unrolling-size';

export const unrollingSizeJob = ({
  design,
  query,
  cycles,
}: {
  design: Design;
  query: Query;
  cycles: number;
}): Promise<UnrollingSize> => unrollingSize(design, query, cycles);
