/** Hands out each name once. */
export class UniqueNames {
  /** For each name in use, the number to try after it next. */
  private readonly nextSuffix = new Map<string, number>();

  has(name: string): boolean {
    return this.nextSuffix.has(name);
  }

  /** `wanted` if it is free, or else the first free one of `wanted_2`, `wanted_3` and so on. */
  take(wanted: string): string {
    let name = wanted;
    for (let suffix = this.nextSuffix.get(wanted) ?? 2; this.has(name); suffix++) {
      name = `${wanted}_${suffix}`;
      this.nextSuffix.set(wanted, suffix + 1);
    }
    this.nextSuffix.set(name, 2);
    return name;
  }
}
