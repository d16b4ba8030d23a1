// A table whose headers stay in sight while it scrolls.
import type { ComponentChild, VNode } from 'preact';
import { formatCall } from '../../../../screen/call.js';
import type { Cell, Table } from '../../../../screen/table.js';
import { present } from '../../../../screen/text.js';
import { press } from '../state/calls.js';
import { save } from '../state/edits.js';
import { IconButton } from './buttons.js';
import { EditableRow, UndoBar } from './editable-row.js';

function drawCell({ text, note, mark, call, remove, actions = [] }: Cell, rowName: string): ComponentChild {
  const shown =
    mark === undefined ? (
      text
    ) : (
      <>
        <span aria-hidden="true" title={text}>
          {mark}
        </span>
        <span class="unseen">{text}</span>
      </>
    );
  return (
    <>
      {call ? (
        <button class="link" onClick={() => void press(call)}>
          {shown}
        </button>
      ) : (
        shown
      )}
      {note && <small>{note}</small>}
      {remove && <IconButton icon="close" label={`Remover ${rowName}`} onClick={() => save(remove)} />}
      {actions.map(({ label, call }) => (
        <button key={label} class="button" aria-label={`${label}: ${rowName}`} onClick={() => void press(call)}>
          {label}
        </button>
      ))}
    </>
  );
}

function classOf({ tone, mark, actions, input, remove }: Cell): string {
  const kinds = { marked: mark, actions: actions ?? remove, edited: input, wide: input?.isLong };
  return present(tone && `is-${tone}`, ...Object.entries(kinds).map(([name, is]) => is !== undefined && name)).join(
    ' ',
  );
}

function drawRow(row: readonly Cell[], head: readonly Cell[]): VNode {
  const { text: rowName = '', save: call } = row[0] ?? {};
  const drawCells = (inputs: readonly ComponentChild[] = []): VNode[] =>
    row.map((cell, column) => {
      const content = inputs[column] ?? drawCell(cell, rowName);
      return column === 0 ? (
        <th scope="row" class={classOf(cell)}>
          {content}
        </th>
      ) : (
        <td class={classOf(cell)}>{content}</td>
      );
    });
  return call ? (
    <EditableRow key={formatCall(call)} row={row} head={head} call={call}>
      {drawCells}
    </EditableRow>
  ) : (
    <tr>{drawCells()}</tr>
  );
}

export function TableBlock({ title, head, rows }: Table): VNode {
  const isOfMarks = rows[0]?.slice(1).every(({ mark }) => mark !== undefined);
  const hasControls = rows.some((row) => row.some((cell) => cell.actions ?? cell.input));
  return (
    <>
      {rows.some(([header]) => header?.save) && <UndoBar />}
      {/* It takes the focus so that the keyboard can scroll it. */}
      <div
        class={present('table', isOfMarks && 'of-marks', hasControls && 'stacks').join(' ')}
        role="group"
        aria-label={title}
        tabIndex={0}
      >
        <table aria-label={title}>
          <thead>
            <tr>
              {head.map((cell) =>
                cell.text === '' ? (
                  <td />
                ) : (
                  <th scope="col">
                    <span>{drawCell(cell, title)}</span>
                  </th>
                ),
              )}
            </tr>
          </thead>
          <tbody>{rows.map((row) => drawRow(row, head))}</tbody>
        </table>
      </div>
    </>
  );
}
