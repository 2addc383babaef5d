export const CHANNELS = { connect: 'unroll:connect', message: 'unroll:message', dropped: 'unroll:dropped' };
