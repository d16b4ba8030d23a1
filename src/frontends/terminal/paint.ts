import { styleText } from 'node:util';
import { spansOf, type Span, type Text } from '../../screen/text.js';

export type Style = Parameters<typeof styleText>[0];

export interface Painter {
  readonly hasColours: boolean;
  readonly paint: (style: Style, text: string) => string;
  readonly text: (text: Text) => string;
}

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function timeUntil(epochMs: number): string {
  const left = (epochMs - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(left) >= 2 * length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat('pt-BR').format(Math.round(left / size), unit);
}

export function painter(hasColours: boolean): Painter {
  const paint: Painter['paint'] = (style, text) =>
    hasColours ? styleText(style, text, { validateStream: false }) : text;
  const text: Painter['text'] = (line) => spansOf(line).map(paintSpan).join('');

  function paintSpan(span: Span): string {
    // A control character in a stored name or clue must not reach the terminal as a command.
    if (typeof span === 'string') return span.replace(/\p{Cc}/gu, ' ');
    switch (span.type) {
      case 'strong':
        return paint('bold', text(span.text));
      case 'code':
        return paint('cyan', text(span.text));
      case 'command':
        return paint('cyan', `/${span.name}`);
      case 'editor':
        return 'um editor';
      case 'link':
        return `${span.text} (${span.url})`;
      case 'moment':
        return timeUntil(span.epochMs);
      default:
        return text(span.id);
    }
  }
  return { hasColours, paint, text };
}
