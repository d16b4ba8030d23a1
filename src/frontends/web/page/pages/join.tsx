// How a pupil signs in: the class's code, then a name, picked from the roll or typed, and a PIN.
import { useSignal } from '@preact/signals';
import type { InputHTMLAttributes, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Role } from '../../../../screen/request.js';
import type { FoundClass } from '../../../../screen/sign-in.js';
import { TextButton } from '../parts/buttons.js';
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

type Listed = FoundClass['roll'][number];

/** It is not a password field, so that a shared browser does not offer to keep it. */
function PinField({ help }: { help: string }): VNode {
  return <TextField id="pin" label="PIN" help={help} class="spaced" inputMode="numeric" />;
}

function NameAndPin({ isOpen }: FoundClass): VNode {
  return (
    <>
      <TextField
        id="name"
        label="Seu nome"
        help="Se já entrou antes, escreva-o do mesmo jeito."
        autocapitalize="words"
      />
      <PinField help={isOpen ? 'É a primeira vez? Invente 4 números, e guarde-os em segredo.' : 'Os seus 4 números.'} />
    </>
  );
}

function Roll({ roll, isOpen, onPick }: FoundClass & { onPick: (picked: Listed | 'other') => void }): VNode {
  return (
    <>
      <p id="roll">Escolha o seu nome:</p>
      <div class="roll" role="group" aria-labelledby="roll">
        {roll.map((listed) => (
          <TextButton
            label={listed.name}
            onClick={() => {
              onPick(listed);
            }}
          />
        ))}
      </div>
      {isOpen ? (
        <div>
          <TextButton
            label="Meu nome não está aqui"
            kind="quiet"
            onClick={() => {
              onPick('other');
            }}
          />
        </div>
      ) : (
        <p class="aside">Não achou o seu? Fale com quem dá a aula.</p>
      )}
    </>
  );
}

export function JoinForm({ code: given }: { code: string }): VNode {
  const code = useSignal(given);
  const classroom = useSignal<FoundClass>();
  const picked = useSignal<Listed | 'other'>();
  const problem = useSignal('');
  const isBusy = useSignal(false);
  const asked = useSignal<keyof typeof ANSWERS>();

  const found = classroom.value;
  const listed = picked.value === 'other' ? undefined : picked.value;
  const role = start.value?.visitor?.role;
  const note = role && NOTES_ON_JOINING[role];

  function pick(choice?: Listed | 'other'): void {
    [picked.value, problem.value, asked.value] = [choice, '', undefined];
  }

  async function advance(answers = {}): Promise<void> {
    if (isBusy.value) return;
    [isBusy.value, problem.value] = [true, ''];
    try {
      const given = { name: '', pin: '', ...answers, pupilId: listed?.id, code: code.value };
      if (classroom.value) await api.entrar.$post({ json: given }).then(enterClass);
      else classroom.value = await json(api.turma.$post({ json: { code: code.value } }));
    } catch (error) {
      // After many wrong codes from this network the server looks up no code, but still lets in a name and a PIN.
      if (!classroom.value && error instanceof Refused && error.status === 429)
        classroom.value = { name: `Turma ${code.value.toUpperCase()}`, isOpen: false, roll: [] };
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
  useEffect(() => document.querySelector<HTMLElement>('#code, #name, #pin')?.focus(), [found, picked.value]);

  const heading = found && (
    <>
      <h2>{found.name}</h2>
      {note && <p class="aside">{note}</p>}
    </>
  );
  if (found && found.roll.length > 0 && !picked.value) {
    return (
      <div class="panel fields">
        {heading}
        <Roll {...found} onPick={pick} />
      </div>
    );
  }

  return (
    <form
      class="panel fields"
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
      {heading}
      {listed && (
        <>
          <p class="greeting">{`Olá, ${listed.name}`}</p>
          <PinField help="Os 4 números do seu bilhete, ou os que você já usava." />
        </>
      )}
      {found && !listed && <NameAndPin {...found} />}
      {!found && (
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
        {picked.value && (
          <TextButton
            label={listed ? 'Não sou eu' : 'Ver a lista'}
            kind="quiet"
            onClick={() => {
              pick();
            }}
          />
        )}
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
