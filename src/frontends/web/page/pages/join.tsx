// How a pupil signs in: the class's code, then a name and a PIN.
import { useSignal } from '@preact/signals';
import type { InputHTMLAttributes, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Role } from '../../../../screen/request.js';
import { Frame } from '../parts/frame.js';
import { api, json, loadStart, problemOf, Refused, start } from '../state/api.js';
import { press } from '../state/calls.js';
import { go } from '../state/navigation.js';

const NOTES_ON_JOINING: Readonly<Partial<Record<Role, string>>> = {
  guest: 'O que você jogou sem turma fica guardado neste navegador, para quando sair dela.',
  teacher: 'Ao entrar como aluno, você sai das turmas neste navegador. Para só testar, use uma janela anônima.',
};

const ANSWERS = { isFirstTime: 'É a minha primeira vez', isReturning: 'Sou eu, já entrei antes' };

/** A pupil who signs in during a live match goes straight to it. */
async function enterClass(): Promise<void> {
  await loadStart();
  go({ classId: undefined }, 'replace');
  const live = start.value?.home?.groups.flatMap(({ cards }) => cards).find(({ isLive }) => isLive);
  if (live) await press(live.call);
}

function TextField(props: InputHTMLAttributes & { id: string; label: string; help: string }): VNode {
  const { label, help, ...input } = props;
  return (
    <div class="field">
      <label for={input.id}>{label}</label>
      <input {...input} name={input.id} required autocomplete="off" aria-describedby={`${input.id}-ajuda`} />
      <small id={`${input.id}-ajuda`}>{help}</small>
    </div>
  );
}

/** The PIN is not a password field, so that a shared browser does not offer to keep it. */
function NameAndPin({ name, isOpen }: { name: string; isOpen: boolean }): VNode {
  const { visitor } = start.value ?? {};
  const note = visitor && NOTES_ON_JOINING[visitor.role];
  const pinHelp = isOpen
    ? 'É a primeira vez? Invente 4 números, e guarde-os em segredo.'
    : 'Os 4 números que você escolheu.';
  return (
    <>
      <h2>{name}</h2>
      {note && <p class="aside">{note}</p>}
      <TextField
        id="name"
        label="Seu nome"
        help="Se já entrou antes, escreva-o do mesmo jeito."
        autocapitalize="words"
      />
      <TextField id="pin" label="PIN" help={pinHelp} class="spaced" inputMode="numeric" />
    </>
  );
}

export function JoinForm({ code: given }: { code: string }): VNode {
  const code = useSignal(given);
  const classroom = useSignal<{ name: string; isOpen: boolean }>();
  const problem = useSignal('');
  const isBusy = useSignal(false);
  const asked = useSignal<keyof typeof ANSWERS>();

  async function advance(answers = { name: '', pin: '' }): Promise<void> {
    if (isBusy.value) return;
    [isBusy.value, problem.value] = [true, ''];
    try {
      if (classroom.value) await api.entrar.$post({ json: { ...answers, code: code.value } }).then(enterClass);
      else classroom.value = await json(api.turma.$post({ json: { code: code.value } }));
    } catch (error) {
      // After many wrong codes from this network the server looks up no code, but still lets in a name and a PIN.
      if (!classroom.value && error instanceof Refused && error.status === 429)
        classroom.value = { name: `Turma ${code.value.toUpperCase()}`, isOpen: false };
      else problem.value = problemOf(error);
      const field = error instanceof Refused ? error.body.field : undefined;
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
      class="panel fields"
      noValidate
      onInput={() => (asked.value = asked.value === 'isReturning' ? undefined : asked.value)}
      onSubmit={(event) => {
        event.preventDefault();
        void advance({
          ...(Object.fromEntries(new FormData(event.currentTarget)) as { name: string; pin: string }),
          ...(asked.value && event.submitter?.id === 'answer' && { [asked.value]: true }),
        });
      }}
    >
      {classroom.value ? (
        <NameAndPin {...classroom.value} />
      ) : (
        <TextField
          id="code"
          label="Código da turma"
          help="São 6 letras e números. Quem dá a aula mostra o código."
          class="spaced"
          autocapitalize="characters"
          spellcheck={false}
          value={code.value}
          onInput={({ currentTarget }) => (code.value = currentTarget.value)}
        />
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
    <Frame title="Entrar na turma" kind="for-panel">
      <JoinForm code={code} />
    </Frame>
  );
}
