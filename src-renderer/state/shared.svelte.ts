// The page's mirror of the workbench's state. It changes only by way of the API.
import type { SharedState } from '../../src-main/workbench/shared-state';
import { onEvent } from './api';

class Mirror implements SharedState {
  design = $state.raw<SharedState['design']>();
  annotations = $state.raw<SharedState['annotations']>({ signals: [], notes: new Map() });
  trace = $state.raw<SharedState['trace']>();
  runs = $state.raw<SharedState['runs']>([]);
  progress = $state.raw<SharedState['progress']>(new Map());
  project = $state.raw<SharedState['project']>({ isEdited: false });
  views = $state.raw<SharedState['views']>({});
  preferences = $state.raw<SharedState['preferences']>({});
  recent = $state.raw<SharedState['recent']>([]);
}

export const shared: Readonly<SharedState> = new Mirror();

export const firstState = new Promise<void>((resolve) => {
  onEvent('state', (state) => {
    Object.assign(shared, state);
    resolve();
  });
});
