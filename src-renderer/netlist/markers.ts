import type { Failure } from '../../src-main/base/errors';
import type { DesignInfo } from '../../src-main/workbench/shared-state';
import { editor, MarkerSeverity } from './monaco';

/** Problems with which a design can still be solved. */
const WARNINGS = ['undriven', 'open-pin'];

/** While the text cannot be read, only the reason is marked: the design's problems are those of an older text. */
export function markProblems(model: editor.ITextModel, design: DesignInfo, failure: Failure | undefined): void {
  const markers = (failure ? [failure] : design.problems).flatMap(({ kind, message, position }) => {
    if (position?.file !== design.source.file || !position.line) return [];
    const start = model.validatePosition({ lineNumber: position.line, column: position.column ?? 1 });
    return {
      severity: WARNINGS.includes(kind) ? MarkerSeverity.Warning : MarkerSeverity.Error,
      message,
      startLineNumber: start.lineNumber,
      startColumn: start.column,
      endLineNumber: start.lineNumber,
      endColumn: Math.max(model.getWordAtPosition(start)?.endColumn ?? 0, start.column + 1),
    };
  });
  editor.setModelMarkers(model, 'unroll', markers);
}
