import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Role } from '../../../../screen/request.js';
import { Frame } from '../parts/frame.js';
import { ask, problemOf, Refused } from '../state/api.js';
import { press } from '../state/calls.js';
import { go } from '../state/places.js';
import { loadStart, start } from '../state/visitor.js';

interface Classroom {
  readonly name: string;
  readonly isOpen: boolean;
}

const NOTES_ON_JOINING: Readonly<Partial<Record<Role, string>>> = {
  guest: 'O que você jogou sem turma fica guardado neste navegador, para quando sair dela.',
  teacher: 'Ao entrar como aluno, você sai das turmas neste navegador. Para só testar, use uma janela anônima.',
};

const ANSWERS = { isFirstTime: 'É a minha primeira vez', isReturning: 'Sou eu, já entrei antes' };

/** Whoever comes during a live lesson came for it. */
async function goIn(): Promise<void> {
  await loadStart();
  go({ classId: undefined }, 'replace');
  const live = start.value?.home?.groups.flatMap(({ cards }) => cards).find(({ isLive }) => isLive);
  if (live) await press(live.call);
}

/** The PIN is no password field, so that a shared browser does not offer to keep it. */
function NameAndPin({ classroom: { name, isOpen } }: { classroom: Classroom }): VNode {
  const { visitor } = start.value ?? {};
  const note = visitor && NOTES_ON_JOINING[visitor.role];
  return (
    <>
      <h2>{name}</h2>
      {note && <p class="aside">{note}</p>}
      <div class="field">
        <label for="name">Seu nome</label>
        <input id="name" name="name" required autocomplete="off" autocapitalize="words" aria-describedby="name-ajuda" />
        <small id="name-ajuda">Se já entrou antes, escreva-o do mesmo jeito.</small>
      </div>
      <div class="field">
        <label for="pin">PIN</label>
        <input
          id="pin"
          name="pin"
          class="spaced"
          required
          autocomplete="off"
          inputMode="numeric"
          aria-describedby="pin-ajuda"
        />
        <small id="pin-ajuda">
          {isOpen ? 'É a primeira vez? Invente 4 números, e guarde-os em segredo.' : 'Os 4 números que você escolheu.'}
        </small>
      </div>
    </>
  );
}

export function JoinForm({ code: given }: { code: string }): VNode {
  const code = useSignal(given);
  const classroom = useSignal<Classroom | undefined>(undefined);
  const problem = useSignal('');
  const isBusy = useSignal(false);
  const asked = useSignal<keyof typeof ANSWERS | undefined>(undefined);

  async function advance(answers: object = {}): Promise<void> {
    if (isBusy.value) return;
    [isBusy.value, problem.value] = [true, ''];
    try {
      if (classroom.value) await ask('entrar', { ...answers, code: code.value }).then(goIn);
      else classroom.value = await ask<Classroom>('turma', { code: code.value });
    } catch (error) {
      // With too many wrong codes about, a code alone is not looked up, but a pupil with a name and a PIN still gets in.
      if (!classroom.value && error instanceof Refused && error.status === 429)
        classroom.value = { name: `Turma ${code.value.toUpperCase()}`, isOpen: false };
      else problem.value = problemOf(error);
      const field = error instanceof Refused ? error.field : undefined;
      asked.value = field === 'isFirstTime' || field === 'isReturning' ? field : undefined;
      document.getElementById(asked.value ? 'name' : (field ?? ''))?.focus();
    }
    isBusy.value = false;
  }
  useEffect(() => {
    if (given !== '') void advance();
  }, []);
  useEffect(() => document.getElementById(classroom.value ? 'name' : 'code')?.focus(), [classroom.value]);

  return (
    <form
      class="sheet fields"
      noValidate
      onInput={() => (asked.value = asked.value === 'isReturning' ? undefined : asked.value)}
      onSubmit={(event) => {
        event.preventDefault();
        void advance({
          ...Object.fromEntries(new FormData(event.currentTarget)),
          ...(asked.value && event.submitter?.id === 'answer' && { [asked.value]: true }),
        });
      }}
    >
      {classroom.value ? (
        <NameAndPin classroom={classroom.value} />
      ) : (
        <div class="field">
          <label for="code">Código da turma</label>
          <input
            id="code"
            class="spaced"
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            aria-describedby="code-ajuda"
            value={code.value}
            onInput={({ currentTarget }) => (code.value = currentTarget.value)}
          />
          <small id="code-ajuda">São 6 letras e números. Quem dá a aula mostra o código.</small>
        </div>
      )}
      <div role="alert">{problem.value && <p class="warning">{problem.value}</p>}</div>
      <div class="buttons">
        <button class="button primary" aria-busy={isBusy.value}>
          {classroom.value ? 'Entrar' : 'Continuar'}
        </button>
        {asked.value && (
          <button id="answer" class="button">
            {ANSWERS[asked.value]}
          </button>
        )}
      </div>
    </form>
  );
}

export function JoinPage({ code }: { code: string }): VNode {
  return (
    <Frame title="Entrar na turma" kind="for-sheet">
      <JoinForm code={code} />
    </Frame>
  );
}
