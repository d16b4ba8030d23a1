// A table whose headers stay in sight while it scrolls.
import type { ComponentChild, VNode } from 'preact';
import type { Cell, Table } from '../../../../screen/table.js';
import { press } from '../state/calls.js';

function drawCell({ text, note, mark, call, actions = [] }: Cell, rowName: string): ComponentChild {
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
      {actions.map(({ label, call }) => (
        <button key={label} class="button" aria-label={`${label}: ${rowName}`} onClick={() => void press(call)}>
          {label}
        </button>
      ))}
    </>
  );
}

function classOf({ tone, mark, actions }: Cell): string {
  return `${tone ? `is-${tone}` : ''} ${mark === undefined ? '' : 'marked'} ${actions ? 'actions' : ''}`;
}

function drawRow([header, ...cells]: readonly Cell[]): VNode | undefined {
  return (
    header && (
      <tr>
        <th scope="row" class={classOf(header)}>
          {drawCell(header, header.text)}
        </th>
        {cells.map((cell) => (
          <td class={classOf(cell)}>{drawCell(cell, header.text)}</td>
        ))}
      </tr>
    )
  );
}

export function TableBlock({ title, head, rows }: Table): VNode {
  return (
    // It takes the focus so that the keyboard can scroll it.
    <div class="table" role="group" aria-label={title} tabIndex={0}>
      <table aria-label={title}>
        <thead>
          <tr>{head.map((cell) => (cell.text === '' ? <td /> : <th scope="col">{drawCell(cell, title)}</th>))}</tr>
        </thead>
        <tbody>{rows.map(drawRow)}</tbody>
      </table>
    </div>
  );
}
