import { createDocumentStream, DomUtils } from 'htmlparser2';
import { Unreadable } from './word-list.js';

export type Element = ReturnType<typeof DomUtils.findAll>[number];
type Node = Element['children'][number];

/** A file in an archive, which gives its bytes as they are unpacked. */
export type Part = (onChunk: (chunk: Uint8Array) => void) => void;

/** Elsewhere, text is a formula, a field's code, something deleted or mere indentation. */
const HOLDS_TEXT = /^text:|(^|:)[tv]$/;
/** Tab stops, phonetic guides, text that was moved away, and Word's second copy of a text box. */
const NOT_SHOWN = /^(pPr|rPh|moveFrom|Choice)$/;
const STANDS_FOR = new Map(
  Object.entries({ p: '\n', br: '\n', cr: '\n', 'line-break': '\n', tab: '\t', s: ' ', noBreakHyphen: '-' }),
);

/** Programs differ in the prefixes that they write, so names are compared without them. */
const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Hands over each outermost element that has a handler and then drops it, as a whole tree would not fit in memory. */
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
  // The parser forgives XML that is cut short, and half a list would pass for all of it.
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

/** A copy, because a piece of a string keeps all of that string in memory. */
export const textOf = (nodes: readonly Node[]): string =>
  structuredClone(nodes.map(shownText).join('').replace(/^\n/, ''));
