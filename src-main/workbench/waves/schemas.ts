import * as z from 'zod';
import { RADIXES } from '../../trace/radix';
import { natural } from '../api/method';

export const rowRequest = z.object({ signal: z.string(), radix: z.enum(RADIXES), isReversed: z.boolean().optional() });

export const stream = z.object({
  signal: z.string(),
  from: natural,
  to: natural.optional(),
  enable: z.object({ signal: z.string(), level: z.literal([0, 1]) }).optional(),
  step: z.int().positive().optional(),
});

export const textReading = stream.extend({
  characterBits: z.literal([7, 8]),
  leastSignificantFirst: z.boolean().optional(),
  backwards: z.boolean().optional(),
});

export const gridReading = stream.extend({ width: z.int().positive() });
