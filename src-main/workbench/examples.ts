import { readFileSync } from 'node:fs';
import { inPackage } from './places';

export interface Example {
  file: string;
  title: string;
  description: string;
  goal?: string;
}

export function listExamples(): Example[] {
  const examples = JSON.parse(readFileSync(inPackage('resources/examples/index.json'), 'utf8')) as Example[];
  return examples.map((example) => ({ ...example, file: inPackage('resources/examples', example.file) }));
}
