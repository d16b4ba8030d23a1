import { useComputed } from '@preact/signals';
import type { ComponentChild, VNode } from 'preact';
import { spansOf, type Span, type Text } from '../../../../screen/text.js';
import { timeUntil } from '../state/clock.js';

function Moment({ epochMs }: { epochMs: number }): VNode {
  const text = useComputed(() => timeUntil(epochMs));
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
