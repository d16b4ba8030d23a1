import { useComputed } from '@preact/signals';
import type { ComponentChild, VNode } from 'preact';
import { spansOf, type Span, type Text } from '../../../../screen/text.js';
import { asClock, secondsUntil } from '../state/clock.js';

const CLOCK_UP_TO = 10 * 60;
const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

const relative = new Intl.RelativeTimeFormat('pt-BR');

function timeUntil(seconds: number): string {
  if (seconds > 0 && seconds <= CLOCK_UP_TO) return `em ${asClock(seconds)}`;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= 2 * length) ?? [];
  return unit ? relative.format(Math.round(seconds / size), unit) : 'agora';
}

function Moment({ epochMs }: { epochMs: number }): VNode {
  const text = useComputed(() => timeUntil(secondsUntil(epochMs)));
  return <time dateTime={new Date(epochMs).toISOString()}>{text}</time>;
}

function drawSpan(span: Span): ComponentChild {
  if (typeof span === 'string') return span;
  switch (span.type) {
    case 'strong':
    case 'code':
    case 'link':
      return (
        <strong>
          <Line text={span.text} />
        </strong>
      );
    case 'moment':
      return <Moment key={span.epochMs} epochMs={span.epochMs} />;
    // Their names are known only to Discord.
    case 'role':
      return 'um cargo do Discord';
    case 'channel':
      return 'um canal do Discord';
  }
}

export function Line({ text }: { text: Text }): VNode {
  return <>{spansOf(text, 'page').map(drawSpan)}</>;
}
