// Reads the XML files in a zip archive as they are unpacked, holding only one row of a document in memory.
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { createDocumentStream, DomUtils } from 'htmlparser2';
import { MAX_UNPACKED_MB, MB } from './limits.js';
import { Unreadable } from './word-list.js';

export type Element = ReturnType<typeof DomUtils.findAll>[number];
type Node = Element['children'][number];

/** A file in an archive, which gives its bytes as they are unpacked. */
export type Part = (onChunk: (chunk: Uint8Array) => void) => void;

/** Deflate expands at most about a thousandfold, so one step gives no more than 4 MB. */
const STEP_BYTES = 4 * 1024;

function partAt(archive: Uint8Array, path: string): Part {
  return (onChunk) => {
    const unzip = new Unzip((file) => {
      if (file.name !== path) return;
      file.ondata = (error, chunk) => {
        if (error) throw error;
        onChunk(chunk);
      };
      file.start();
    });
    unzip.register(UnzipInflate);
    for (let at = 0; at < archive.length; at += STEP_BYTES) unzip.push(archive.subarray(at, at + STEP_BYTES));
  };
}

/** By path. An archive that lies about their sizes is stopped by the reader's limits on time and memory. */
export function partsOf(archive: Uint8Array): Map<string, Part> {
  const parts = new Map<string, Part>();
  let bytes = 0;
  unzipSync(archive, {
    filter({ name, originalSize }) {
      if (name.endsWith('.xml') && (bytes += originalSize) > MAX_UNPACKED_MB * MB)
        throw new Unreadable('unpacksTooBig');
      parts.set(name, partAt(archive, name));
      return false;
    },
  });
  return parts;
}

/** The elements whose text is shown. Any other text is a formula, a field's code, something deleted or mere indentation. */
const HOLDS_TEXT = /^text:|(^|:)[tv]$/;
/** Tab stops, phonetic guides, text that was moved away, and Word's second copy of a text box. */
const NOT_SHOWN = /^(pPr|rPh|moveFrom|Choice)$/;
const STANDS_FOR = new Map(
  Object.entries({ p: '\n', br: '\n', cr: '\n', 'line-break': '\n', tab: '\t', s: ' ', noBreakHyphen: '-' }),
);

/** Programs differ in the prefixes that they write, so names are compared without them. */
const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Calls the handler of each outermost element that has one, and then drops the element to free its memory. */
export function readXml(part: Part | undefined, handlers: Record<string, (element: Element) => void>): void {
  const handlerOf = new Map(Object.entries(handlers));
  const isHandled = ({ name }: Element): boolean => handlerOf.has(localName(name));
  let last: Element | undefined;
  const parser = createDocumentStream(
    () => undefined,
    { xmlMode: true },
    (element) => {
      last = element;
      if (!isHandled(element) || ancestorsOf(element).some(isHandled)) return;
      handlerOf.get(localName(element.name))?.(element);
      DomUtils.removeElement(element);
    },
  );
  const decoder = new TextDecoder();
  part?.((chunk) => {
    parser.write(decoder.decode(chunk, { stream: true }));
  });
  // The parser accepts XML that is cut short, so half a list would be taken for all of it.
  if (!last?.parent || ancestorsOf(last).length > 0) throw new Unreadable('damaged');
}

export function ancestorsOf({ parent }: Element): Element[] {
  return parent && DomUtils.isTag(parent) ? [parent, ...ancestorsOf(parent)] : [];
}

/** The outermost elements of that name inside `parent`. */
export function find(parent: Element | undefined, name: string): Element[] {
  const children = parent?.children.filter(DomUtils.isTag) ?? [];
  return children.flatMap((child) => (localName(child.name) === name ? child : find(child, name)));
}

export function attribute(element: Element | undefined, name: string): string | undefined {
  return Object.entries(element?.attribs ?? {}).find(([key]) => localName(key) === name)?.[1];
}

/** An attribute that says how many, such as a cell's width in columns. */
export function countIn(element: Element | undefined, name: string, otherwise = 1): number {
  return Number(/^[1-9]\d{0,8}$/.exec(attribute(element, name) ?? '')?.[0] ?? otherwise);
}

function shownText(node: Node): string {
  if (!DomUtils.isTag(node)) return HOLDS_TEXT.test((node.parent as Element).name) ? DomUtils.textContent(node) : '';
  const name = localName(node.name);
  return NOT_SHOWN.test(name) ? '' : (STANDS_FOR.get(name) ?? '') + node.children.map(shownText).join('');
}

/** Returns a copy, because in V8 a slice of a string keeps the whole string in memory. */
export const textOf = (nodes: readonly Node[]): string =>
  structuredClone(nodes.map(shownText).join('').replace(/^\n/, ''));
