// A table's row that is edited in place. It is saved whole, on Enter or when the focus leaves it.
import { useSignal } from '@preact/signals';
import type { ComponentChild, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Call } from '../../../../screen/call.js';
import type { Cell } from '../../../../screen/table.js';
import { showProblem } from '../state/calls.js';
import { lastEdit, save, undo } from '../state/edits.js';
import { notice } from '../state/navigation.js';
import { useListener } from './hooks.js';

type Drafts = Readonly<Record<string, string | undefined>>;

interface Props {
  readonly row: readonly Cell[];
  readonly head: readonly Cell[];
  readonly call: Call;
  /** Draws the row's cells, with what it is given in the place of each one's content. */
  readonly children: (inputs: readonly ComponentChild[]) => VNode[];
}

export function EditableRow({ row, head, call, children }: Props): VNode {
  const drafts = useSignal<Drafts>({});
  const isRefused = useSignal(false);
  const sent = useRef<Drafts>({});
  const rowName = row[0]?.text ?? '';

  async function commit(): Promise<void> {
    const typed = drafts.value;
    if (typed === sent.current || Object.keys(typed).length === 0) return;
    sent.current = typed;
    const values = row.flatMap(({ input, text }) => (input ? [[input.name, typed[input.name] ?? text] as const] : []));
    const isBlank = rowName === '' && values.every(([, value]) => value.trim() === '');
    // The row for a new word is cleared at once, for the next one.
    if (rowName === '') drafts.value = {};
    const isSaved = isBlank || (await save({ ...call, args: { ...call.args, ...Object.fromEntries(values) } }));
    // Another row's refusal stays in sight, for whoever types on without looking.
    if (isSaved && isRefused.value) notice.value = undefined;
    isRefused.value = !isSaved;
    if (isSaved && drafts.value === typed) drafts.value = {};
    if (!isSaved && Object.keys(drafts.value).length === 0) drafts.value = typed;
  }

  // Back, or another app on a phone, takes the row away without its losing the focus.
  const latestCommit = useRef(commit);
  latestCommit.current = commit;
  useEffect(() => () => void latestCommit.current(), []);
  useListener('visibilitychange', () => void commit());

  /** Enter goes down a row at once, for whoever types without looking. In the row for a new word, it starts another. */
  function onKeyDown(event: KeyboardEvent): void {
    const [tr, field] = [event.currentTarget as HTMLElement, event.target as HTMLTextAreaElement];
    if (field.tagName !== 'TEXTAREA' || event.isComposing) return;
    if (event.key === 'Escape') [drafts.value, isRefused.value] = [{}, false];
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (isRefused.value) sent.current = {};
    const fields = [...(tr.parentElement?.querySelectorAll<HTMLTextAreaElement>(`[name="${field.name}"]`) ?? [])];
    const next = rowName === '' ? tr.querySelector('textarea') : fields[fields.indexOf(field) + 1];
    void commit();
    next?.focus();
    next?.select();
  }

  function onFocusOut({ currentTarget, relatedTarget }: FocusEvent): void {
    const staysInRow =
      relatedTarget instanceof HTMLTextAreaElement && (currentTarget as HTMLElement).contains(relatedTarget);
    if (!staysInRow) void commit();
  }

  /** Several cells of a spreadsheet would be run together into one. */
  function onPaste(event: ClipboardEvent): void {
    const isLong = row.some(({ input }) => input?.isLong && input.name === (event.target as HTMLTextAreaElement).name);
    if (isLong || !/[\t\r\n]/.test(event.clipboardData?.getData('text').trim() ?? '')) return;
    event.preventDefault();
    showProblem(rowName === '' ? 'Para várias de uma vez, use Colar mais palavras.' : 'Cole uma célula de cada vez.');
  }

  const inputs = row.map(({ input, text }, column) => {
    if (!input) return undefined;
    const value = drafts.value[input.name] ?? text;
    return (
      // The unseen copy of the text gives the field its height.
      <span class={`cell-input ${input.isLong ? 'long' : ''} ${input.isNumber ? 'number' : ''}`} data-copy={value}>
        <textarea
          name={input.name}
          rows={1}
          value={value}
          placeholder={input.placeholder}
          inputMode={input.isNumber ? 'decimal' : undefined}
          enterkeyhint="next"
          aria-label={`${head[column]?.text ?? ''}: ${rowName || 'nova'}`}
          aria-invalid={isRefused.value}
          onInput={({ currentTarget }) => (drafts.value = { ...drafts.value, [input.name]: currentTarget.value })}
        />
      </span>
    );
  });
  return (
    <tr class={rowName === '' ? 'new' : undefined} onKeyDown={onKeyDown} onFocusOut={onFocusOut} onPaste={onPaste}>
      {children(inputs)}
    </tr>
  );
}

export function UndoBar(): VNode {
  const { done } = lastEdit.value ?? {};
  return (
    <div class="undo">
      <p role="status">
        {done === undefined ? 'Clique em um campo para mudá-lo. Tudo é salvo na hora.' : `Última mudança: ${done}`}
      </p>
      <button class="button" disabled={!lastEdit.value} onClick={() => void undo()}>
        Desfazer
      </button>
    </div>
  );
}
