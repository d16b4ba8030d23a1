import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Start } from '../../wire.js';
import { report } from '../state/calls.js';
import { go } from '../state/places.js';
import { leave } from '../state/visitor.js';
import { Dialog } from './dialog.js';

const signOut = (): void => void leave().catch(report);

function Leave({ isGuest }: { isGuest: boolean }): VNode {
  const isAsking = useSignal(false);
  return (
    <>
      <button class="button" onClick={isGuest ? () => (isAsking.value = true) : signOut}>
        Sair
      </button>
      {isAsking.value && (
        <Dialog title="Sair e apagar tudo?" onClose={() => (isAsking.value = false)}>
          <p>
            Sem uma turma, suas partidas, pontos e sequências só existem para este navegador. Ao sair, eles são
            apagados.
          </p>
          <div class="buttons">
            <button class="button danger" onClick={signOut}>
              Sair e apagar
            </button>
            <button class="button" autofocus onClick={() => (isAsking.value = false)}>
              Ficar
            </button>
          </div>
        </Dialog>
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
