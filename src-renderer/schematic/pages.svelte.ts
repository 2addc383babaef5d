// What the schematic shows now and showed before. Each change makes a new page, so that Back undoes any of them.
import type { CellId, NetId } from '../../src-main/netlist/netlist';
import type { Sheet } from '../../src-main/workbench/schematic/drawing';
import type * as Sheets from '../../src-main/workbench/schematic/sheet';
import type { Direction } from '../../src-main/workbench/schematic/wiring';
import type { DesignInfo } from '../../src-main/workbench/shared-state';
import { api } from '../state/api';
import { notify } from '../state/notices.svelte';
import { carryOver } from '../state/selection.svelte';
import { shared } from '../state/shared.svelte';
import type { Subject } from './open.svelte';

const MOST_CELLS: typeof Sheets.MOST_CELLS = 500;
const MOST_PAGES = 100;
/** What a cell takes up on the screen, at a size that can be read. */
const ROW_PIXELS = 54;
const COLUMN_PIXELS = 96;

interface Cone {
  direction: Direction;
  throughFlops: boolean;
}

export interface Page {
  label: string;
  sheet: Sheet;
  /** The design whose ids the sheet uses. */
  design: DesignInfo;
  cone?: Cone;
  /** How many cells were asked for. Absent once the user has grown or folded the sheet. */
  total?: number;
  /** The key of the part at which it was grown or folded, which should stay where it is. */
  pivot?: string;
}

class History {
  all = $state.raw<Page[]>([]);
  place = $state(-1);
  isUntouched = $state(true);
}

const histories = new WeakMap<object, History>();

/** One for each opening of a design. It outlives the view, which is made afresh when its tab is moved. */
const historyOf = (opening: object): History =>
  histories.set(opening, histories.get(opening) ?? new History()).get(opening) as History;

export class Pages {
  private readonly history = historyOf(shared.views);
  private latestChange = 0;

  /** `pane` gives the element that a sheet should fit into. */
  constructor(
    private readonly design: () => DesignInfo,
    private readonly pane: () => HTMLElement,
  ) {}

  readonly current = $derived.by((): Page | undefined => {
    const page: Page | undefined = this.history.all[this.history.place];
    const design = this.design();
    if (!page || page.design === design) return page;
    const cells = carryOver(page.sheet.cells, page.design.cellNames, design.cellNames);
    const nets = carryOver(page.sheet.nets, page.design.netNames, design.netNames);
    return { ...page, design, sheet: { ...page.sheet, cells, nets }, total: undefined };
  });

  get isUntouched(): boolean {
    return this.history.isUntouched;
  }

  canStep(steps: number): boolean {
    return this.history.all[this.history.place + steps] !== undefined;
  }

  step(steps: number): void {
    this.latestChange++;
    this.history.place += steps;
  }

  /** Replaces the first page, unless the user has asked for another. */
  async startAt({ label, nets }: { label: string; nets: NetId[] }): Promise<void> {
    const design = this.design();
    const page = await this.conePage(label, nets, { direction: 'fanin', throughFlops: true });
    if (this.isUntouched) Object.assign(this.history, { all: [{ ...page, design }], place: 0 });
  }

  open(subject: Subject): Promise<void> {
    const { label } = subject;
    const { throughFlops = true } = this.current?.cone ?? {};
    if ('nets' in subject)
      return this.add(() => this.conePage(label, subject.nets, { direction: subject.direction, throughFlops }));
    return this.add(async () => ({
      label,
      ...(await api.schematic.cells({ cells: [...subject.cells], hidesBuffers: this.hidesBuffers })),
    }));
  }

  changeCone(change: Partial<Cone>, most?: number): Promise<void> | undefined {
    const { label = '', sheet, cone } = this.current ?? {};
    return sheet && cone && this.add(() => this.conePage(label, sheet.nets, { ...cone, ...change }, most));
  }

  get canShowMore(): boolean {
    const { cone, sheet, total = 0 } = this.current ?? {};
    return cone !== undefined && sheet !== undefined && sheet.cells.length < Math.min(total, MOST_CELLS);
  }

  showMore(): Promise<void> | undefined {
    return this.changeCone({}, Math.ceil(2.5 * (this.current?.sheet.cells.length ?? 0)));
  }

  grow(nets: NetId[], direction: Direction, toFlops: boolean, pivot?: string): Promise<void> {
    return this.edit(pivot, async (sheet) => {
      const grown = await api.schematic.grow({ sheet, nets, direction, toFlops });
      if (grown.cells.length === sheet.cells.length) notify('There is no more to add here, or the sheet is full.');
      return grown;
    });
  }

  fold(nets: NetId[], direction: Direction, keep?: CellId, pivot?: string): Promise<void> {
    return this.edit(pivot, (sheet) => api.schematic.fold({ sheet, nets, direction, keep }));
  }

  hide(cells: readonly CellId[]): Promise<void> {
    return this.edit(undefined, async (sheet) => ({
      ...sheet,
      cells: sheet.cells.filter((cell) => !cells.includes(cell)),
    }));
  }

  toggleBuffers(): Promise<void> {
    return this.edit(undefined, (sheet) => api.schematic.toggleBuffers(sheet));
  }

  get hidesBuffers(): boolean {
    return this.current?.sheet.hidesBuffers ?? true;
  }

  private async conePage(
    label: string,
    nets: readonly NetId[],
    cone: Cone,
    most?: number,
  ): Promise<Omit<Page, 'design'>> {
    const { clientWidth, clientHeight } = this.pane();
    const room = {
      rows: Math.max(4, Math.round(clientHeight / ROW_PIXELS)),
      columns: Math.max(4, Math.round(clientWidth / COLUMN_PIXELS)),
    };
    const asked = { ...cone, nets: [...nets], size: most ?? room, hidesBuffers: this.hidesBuffers };
    return { label, cone, ...(await api.schematic.cone(asked)) };
  }

  private async edit(pivot: string | undefined, change: (sheet: Sheet) => Promise<Sheet>): Promise<void> {
    const page = this.current;
    if (page)
      await this.add(async () => ({ label: page.label, cone: page.cone, pivot, sheet: await change(page.sheet) }));
  }

  private async add(make: () => Promise<Omit<Page, 'design'>>): Promise<void> {
    const [change, design] = [++this.latestChange, this.design()];
    this.history.isUntouched = false;
    const page = { ...(await make()), design };
    if (change !== this.latestChange) return;
    this.history.all = [...this.history.all.slice(0, this.history.place + 1), page].slice(-MOST_PAGES);
    this.history.place = this.history.all.length - 1;
  }
}
