<!-- Monaco on the design's text. What is typed goes to the workbench as a draft, which then becomes the design. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Draft } from '../../src-main/workbench/document';
  import type { DesignInfo } from '../../src-main/workbench/shared-state';
  import type { Place } from '../../src-main/workbench/source/listing';
  import { goalSubject } from '../schematic/goal-subject';
  import { api } from '../state/api';
  import { registerCommands, viewCommands } from '../state/commands.svelte';
  import { Request } from '../state/request.svelte';
  import { selection } from '../state/selection.svelte';
  import { showContextMenu } from '../widgets/ContextMenu.svelte';
  import { selectionMenu } from '../widgets/menu';
  import { applyEditorTheme, EDITOR_OPTIONS } from './appearance';
  import { LANGUAGE } from './language';
  import { markProblems } from './markers';
  import { editor as editors, type IPosition, Uri } from './monaco';
  import { factsAt } from './providers';
  import { source } from './source.svelte';

  interface Props {
    design: DesignInfo;
    /** The editor takes the text again whenever this is a new object. */
    content: Draft;
    isReadOnly: boolean;
    isVisible: boolean;
  }

  const { design, content, isReadOnly, isVisible }: Props = $props();

  const id = $props.id();
  const TYPING_PAUSE_MS = 250;
  const { file } = untrack(() => design.source);
  const model = untrack(() =>
    editors.createModel(content.text, LANGUAGE, Uri.file(design.fileName).with({ fragment: id })),
  );

  model.updateOptions({ bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false } });

  let editor = $state.raw<editors.IStandaloneCodeEditor>();
  /** Stands for the text on disk that the editor's text comes from. */
  let base = '';
  let isTakingText = false;
  let unsent: ReturnType<typeof setTimeout> | undefined;

  async function flush(): Promise<void> {
    if (unsent === undefined) return;
    clearTimeout(unsent);
    unsent = undefined;
    await source.edit(file, { text: model.getValue(), base });
  }

  function onEdit(): void {
    if (isTakingText) return;
    source.isEdited = true;
    clearTimeout(unsent);
    unsent = setTimeout(flush, TYPING_PAUSE_MS);
  }

  /** As an edit, so that Undo brings back what it replaces. */
  function take({ text, base: newBase }: Draft): void {
    const isSame = text === model.getValue();
    if (isSame || unsent === undefined) base = newBase;
    if (isSame || unsent !== undefined) return;
    const view = editor?.saveViewState();
    isTakingText = true;
    model.pushStackElement();
    model.pushEditOperations(null, [{ range: model.getFullModelRange(), text }], () => null);
    model.pushStackElement();
    isTakingText = false;
    editor?.restoreViewState(view ?? null);
  }

  async function selectAt(position: IPosition): Promise<void> {
    const facts = await factsAt(model, position);
    if (!facts || facts.kind === 'type') return;
    const nets = facts.kind === 'net' ? facts.nets : facts.outputs;
    const cells = facts.kind === 'cell' && facts.cell !== undefined ? [facts.cell] : [];
    if (nets.every((net) => net !== undefined)) selection.select({ nets, cells, label: facts.name, origin: 'netlist' });
  }

  const trigger = (action: string) => (): void => {
    editor?.focus();
    editor?.trigger('unroll', action, undefined);
  };

  const commands = viewCommands('netlist', 'Netlist', [
    { id: 'driver', title: 'Go to driver', shortcut: 'F12', run: trigger('editor.action.revealDefinition') },
    { id: 'loads', title: 'Find loads', shortcut: 'Shift+F12', run: trigger('editor.action.referenceSearch.trigger') },
    { id: 'problem', title: 'Go to the next problem', shortcut: 'F8', run: trigger('editor.action.marker.next') },
    {
      id: 'hover',
      title: 'Describe the name at the cursor',
      shortcut: 'Mod+I',
      run: trigger('editor.action.showHover'),
    },
    { id: 'find', title: 'Find in the netlist', shortcut: 'Mod+F', run: trigger('actions.find') },
    { id: 'line', title: 'Go to line…', shortcut: 'Mod+L', run: trigger('editor.action.gotoLine') },
  ]);

  function mount(container: HTMLElement): () => void {
    const created = editors.create(container, { ...EDITOR_OPTIONS, model, readOnly: untrack(() => isReadOnly) });
    void document.fonts.ready.then(editors.remeasureFonts);
    created.onDidChangeModelContent(onEdit);
    created.onContextMenu(({ event }) =>
      showContextMenu(event.browserEvent, [...commands.slice(0, 2), 'separator', ...selectionMenu()]),
    );
    created.onDidBlurEditorText(flush);
    created.onDidChangeCursorPosition(({ position, source: cause, reason }) => {
      const isMove = cause !== 'api' && reason === editors.CursorChangeReason.Explicit;
      if (isMove) void selectAt(position);
    });
    source.flush = flush;
    editor = created;
    return () => {
      void flush();
      created.dispose();
      model.dispose();
    };
  }

  const selectedPlace = new Request((options) => {
    const { cells, nets, origin } = selection.current;
    const isTyping = editor?.hasTextFocus();
    if (!isVisible || origin === 'netlist' || isTyping || cells.length + nets.length === 0) return undefined;
    return api.source.locate({ cell: cells[0], net: nets[0] }, options);
  });

  function goTo(place: Place | undefined): void {
    if (!place) return;
    const position = { lineNumber: place.line, column: place.column };
    editor?.setPosition(position);
    editor?.layout();
    editor?.revealPositionInCenterIfOutsideViewport(position, editors.ScrollType.Immediate);
  }

  /** A netlist begins with pages of wires, so with nothing selected it opens where the goal is driven. */
  async function goToGoal(): Promise<void> {
    const { nets } = await goalSubject(design);
    const place = await api.source.locate({ net: nets[0] });
    if (selection.current.label === '' && !editor?.hasTextFocus()) goTo(place);
  }

  onMount(() => (design.isUnread ? undefined : goToGoal()));
  $effect(() => {
    const { line, column = 1 } = source.failure?.position ?? {};
    if (design.isUnread && line && editor && !editor.hasTextFocus()) goTo({ line, column });
  });
  $effect(() => goTo(selectedPlace.value));
  $effect.pre(applyEditorTheme);
  $effect(() => take(content));
  $effect(() => markProblems(model, design, source.failure));
  $effect(() => registerCommands(commands));
</script>

<div {@attach mount}></div>

<style>
  div {
    flex: 1;
    min-height: 0;
    overflow: hidden;
  }

  div :global(.monaco-editor) {
    font-family: var(--font);
  }
</style>
