/**
 * Keeps one piece of work, the latest asked for. Many calls may wait for it, so it belongs to none of them: it is
 * stopped only when work with another key is wanted. A failure is not kept.
 */
export function latest<Value>(): (key: unknown[], start: (signal: AbortSignal) => Promise<Value>) => Promise<Value> {
  let kept: { key: string; value: Promise<Value>; controller: AbortController } | undefined;
  return (parts, start) => {
    const key = JSON.stringify(parts);
    if (kept?.key === key) return kept.value;
    kept?.controller.abort();
    const controller = new AbortController();
    const value = start(controller.signal);
    kept = { key, value, controller };
    value.catch(() => kept?.value === value && (kept = undefined));
    return value;
  };
}
