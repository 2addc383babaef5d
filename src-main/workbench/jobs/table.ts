// Work that may take long. Each job is a function `(input, report) => output` over plain data, and runs in a process
// of its own. Its module is loaded only there.
export const JOBS = {
  answer: async () => (await import('./solve')).answerJob,
  bound: async () => (await import('./solve')).boundJob,
  circuit: async () => (await import('./circuit')).circuitJob,
  checkExpression: async () => (await import('./check-expression')).checkExpressionJob,
  clocking: async () => (await import('./load')).clockingJob,
  exportQuery: async () => (await import('./export-query')).exportQueryJob,
  generateVerilog: async () => (await import('./generate-verilog')).generateVerilogJob,
  load: async () => (await import('./load')).loadJob,
  sampleCycle: async () => (await import('./simulate')).sampleCycleJob,
  simulate: async () => (await import('./simulate')).simulateJob,
  stateDiagram: async () => (await import('./structure')).stateDiagramJob,
  structure: async () => (await import('./structure')).structureJob,
  unrollingSize: async () => (await import('./unrolling-size')).unrollingSizeJob,
  impulse: async () => (await import('../../trace/impulse-picture')).impulsePicture,
  openVcd: async () => (await import('./waves')).openVcdJob,
  traceFile: async () => (await import('./waves')).traceFileJob,
};

export type JobName = keyof typeof JOBS;
type Job<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
export type JobInput<Name extends JobName> = Parameters<Job<Name>>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<Job<Name>>>;
