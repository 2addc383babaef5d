import { distance } from 'fastest-levenshtein';

/** The few names that `name` could be a misspelling of, nearest first. */
function nearNames(name: string, candidates: Iterable<string>): string[] {
  const allowed = Math.min(3, Math.ceil(name.length / 3));
  const near: [string, number][] = [];
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - name.length) > allowed) continue;
    const edits = distance(name.toLowerCase(), candidate.toLowerCase());
    if (edits <= allowed) near.push([candidate, edits]);
  }
  near.sort((a, b) => a[1] - b[1]);
  return near.slice(0, 3).map(([candidate]) => candidate);
}

/** A sentence to append to a message, with its leading space, or nothing. */
export function didYouMean(name: string, candidates: Iterable<string>): string {
  const near = nearNames(name, candidates);
  return near.length > 0 ? ` Did you mean ${near.join(' or ')}?` : '';
}
