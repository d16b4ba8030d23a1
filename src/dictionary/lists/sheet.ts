// A file of any format becomes sheets of rows. Here are their types, and small helpers for rows and cells.
import { DomUtils, parseDocument } from 'htmlparser2';
import { parseEntry } from '../../words/entry.js';
import type { Encoding, Line, Reading } from './word-list.js';

/** A line of text is a row of one cell, until it is split. */
export interface Row extends Line {
  /** Untrimmed, so that a clue that was split at a separator can be put back as it was typed. */
  readonly cells: readonly string[];
  /** The separators between its cells, if it was split from a line of text. */
  readonly separators?: readonly string[];
  /** Names the category of the rows below, as a cell merged across columns does. */
  readonly isHeading?: boolean;
}

export interface Sheet {
  readonly name: string;
  readonly encoding?: Encoding;
  readonly isHidden?: boolean;
  /** Blank rows are left out. */
  readonly rows: readonly Row[];
  /** Single cells far from the rest. */
  readonly strays?: readonly Line[];
}

/** A sheet with its rows split into cells, and how to read them. The body is the rows that hold the list. */
export interface Table extends Sheet {
  readonly header: Row | undefined;
  readonly body: readonly Row[];
  readonly reading: Omit<Reading, 'encoding' | 'sheets'>;
}

export const cellAt = (row: Row, column: number): string => row.cells[column]?.trim() ?? '';
export const filledCells = (row: Row): string[] => row.cells.map((cell) => cell.trim()).filter(Boolean);
export const hasOneCell = (row: Row): boolean => filledCells(row).length === 1;
export const firstCell = (row: Row): string => filledCells(row)[0] ?? '';

export function columnValues(rows: readonly Row[], column: number): string[] {
  return rows.map((row) => cellAt(row, column)).filter((cell) => cell !== '');
}

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex((cell) => cell.trim() !== '') + 1), 0);
}

export function followsBlankLine(rows: readonly Row[], index: number): boolean {
  const [previous, row] = [rows[index - 1], rows[index]];
  return previous !== undefined && row !== undefined && row.line > previous.line + 1;
}

export function shareOf<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.filter(test).length / (items.length || 1);
}

/** `•`, `-`, an emoji, `1. `, `2)`, `3 - ` or `a)`. Word exports its own bullets as private-use characters. */
const LIST_MARKER =
  /^\s*(?:(?:[•◦▪■●○‣·*>➢→✓\p{Pd}\p{Co}\p{Extended_Pictographic}]\ufe0f?)+|\d+[º°]?\s*[.:\p{Pd}]+\s|\(?(?:\d+[º°.]?\s*|[a-z])\))\s*/iu;

export const withoutMarker = (text: string): string => text.replace(LIST_MARKER, '');

/** Without its bullet, and the marks that make it bold or italic in a chat. */
export const bareWord = (cell: string): string => withoutMarker(cell).replace(/^[\s*_]+|(?<![\s*_])[\s*_]+$/g, '');

export const isPlayable = (cell: string): boolean => 'entry' in parseEntry({ word: bareWord(cell) });
export const wordCount = (cell: string): number => bareWord(cell).match(/\S+/g)?.length ?? 0;
export const splitItems = (cell: string): string[] => cell.split(/[,;]/).filter((item) => item.trim() !== '');

/** An export puts an apostrophe before these characters, so that a spreadsheet does not take the cell for a formula. */
export const ESCAPED_FORMULA = /^'+[=+\-@＝＋－＠]/;

/** An element with content, or an entity. A tag that a clue only mentions, as in `a tag <p> abre`, is neither. */
export const HTML =
  /<(\w+)\b[^<>]*>[^<].*<\/\1>|\S<br\b|<img src|&(nbsp|amp|lt|gt|quot|#\w+|\w(acute|grave|circ|tilde|cedil));/i;

/** Flashcard programs export their cells as HTML. */
export function withoutHtml(text: string): string {
  if (!HTML.test(text)) return text;
  // A straight quote would end a quoted cell.
  const spaced = text.replace(/<(br|div|p|li)\b/gi, ' $&').replace(/&quot;(.*?)&quot;/g, '“$1”');
  return DomUtils.textContent(parseDocument(spaced)).replaceAll('\u00a0', ' ');
}
