import { useComputed } from '@preact/signals';
import type { ComponentChild, VNode } from 'preact';
import { plain, type Span, spansOf, type Text } from '../../../../screen/text.js';
import { capitalised } from '../../../../screen/wording.js';
import { timeUntil } from '../state/clock.js';
import { place } from '../state/places.js';

function Moment({ epochMs }: { epochMs: number }): VNode {
  const text = useComputed(() => timeUntil(epochMs));
  return <time dateTime={new Date(epochMs).toISOString()}>{text}</time>;
}

/** An option is known here by the label of its field. */
function labelOf(option: string): string {
  return place.value.form?.fields.find(({ name }) => name === option)?.label ?? capitalised(option);
}

function drawSpan(span: Span): ComponentChild {
  if (typeof span === 'string') return span;
  switch (span.type) {
    case 'code':
      return <strong>{labelOf(span.text)}</strong>;
    case 'strong':
    case 'command':
    case 'link':
      // Words of the game are in capitals, and a browser's translator must leave them alone.
      return (
        <strong translate={!/^[^\p{Ll}]+$/u.test(plain(span.text))}>
          <Line text={span.text} />
        </strong>
      );
    case 'editor':
      return span.text;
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
  return <>{spansOf(text).map(drawSpan)}</>;
}
