import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Start } from '../../wire.js';
import { report } from '../state/calls.js';
import { go } from '../state/places.js';
import { leave } from '../state/visitor.js';
import { Question } from './question.js';

const signOut = (): void => void leave().catch(report);

function Leave({ isGuest }: { isGuest: boolean }): VNode {
  const isAsking = useSignal(false);
  return (
    <>
      <button class="button" onClick={isGuest ? () => (isAsking.value = true) : signOut}>
        Sair
      </button>
      {isAsking.value && (
        <Question
          title="Sair e apagar tudo?"
          confirm="Sair e apagar"
          onConfirm={signOut}
          onCancel={() => (isAsking.value = false)}
        >
          <p>
            Sem uma turma, suas partidas, pontos e sequências só existem para este navegador. Ao sair, eles são
            apagados.
          </p>
        </Question>
      )}
    </>
  );
}

export function Account({ visitor, home }: Start): VNode {
  const isGuest = (visitor?.role ?? 'guest') === 'guest';
  return (
    <>
      <span class="who">{visitor?.name}</span>
      {isGuest && home && (
        <button
          class="button"
          onClick={() => {
            go({ joining: { code: '' } });
          }}
        >
          Entrar na turma
        </button>
      )}
      {visitor && <Leave isGuest={isGuest} />}
    </>
  );
}
