// What only a teacher's home page has: the list of classes, the page of the class that is open, and backups.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { paragraph } from '../../../../screen/blocks.js';
import type { Call } from '../../../../screen/call.js';
import { type ClassPage, type Tab, TABS } from '../../../../screen/home.js';
import { count } from '../../../../screen/wording.js';
import { Blocks } from '../parts/blocks.js';
import { Buttons, TextButton } from '../parts/buttons.js';
import { Question } from '../parts/frame.js';
import { useDroppedFile } from '../parts/hooks.js';
import { type Invitation, Invite } from '../parts/invitation.js';
import { api, json, loadStart } from '../state/api.js';
import { goHome, openTab, press, report, saveAs } from '../state/calls.js';
import { notice } from '../state/navigation.js';

export function Classes({ classes, newClass }: ClassPage): VNode {
  return (
    <section class="home-section">
      <h2>Suas turmas</h2>
      {classes.length === 0 && <p>Cada turma tem as próprias palavras, alunos e notas. Crie a primeira.</p>}
      <ul class="cards">
        {classes.map(({ id, name, pupils, isOpen }) => (
          <li class="card">
            <button onClick={() => void goHome(id)}>
              <span>
                <b>{name}</b> <small>{`${count(pupils, 'aluno')}${isOpen ? '' : ', fechada'}`}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      <Buttons buttons={[newClass]} />
    </section>
  );
}

function Tabs({ current }: { current: Tab }): VNode {
  return (
    <nav class="tabs" aria-label="Turma">
      {Object.entries(TABS).map(([tab, label]) => (
        <button aria-current={tab === current && 'page'} onClick={() => void openTab(tab as Tab)}>
          {label}
        </button>
      ))}
    </nav>
  );
}

const LONGEST_LIST_NAME = 40;

/** A file that is dropped gives the list its name. */
function namedFor({ command, args }: Call, { name }: File): Call {
  const categoria = name.replace(/\.\w+$/, '').slice(0, LONGEST_LIST_NAME);
  return { command, args: { ...args, categoria } };
}

export function OpenClass({ tab, waiting, takesFile, invitation }: ClassPage & { invitation: Invitation }): VNode {
  useDroppedFile(takesFile && ((file) => void press(namedFor(takesFile, file), file)));
  return (
    <>
      <Invite invitation={invitation} />
      {waiting && (
        <section class="panel urgent">
          <Blocks blocks={waiting.blocks} />
          <Buttons buttons={waiting.buttons} />
        </section>
      )}
      {tab && (
        <div>
          <Tabs current={tab.name} />
          {tab.name !== 'jogos' && (
            <section key={tab.name} class="panel" aria-label={TABS[tab.name]}>
              <Buttons buttons={tab.buttons} />
              <Blocks blocks={tab.blocks} />
            </section>
          )}
        </div>
      )}
    </>
  );
}

/** The backup of a large database takes minutes. */
const NO_TIMEOUT = { signal: null };

export function Backups(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const doing = useSignal('');
  const received = useSignal<{ id: string; lines: readonly string[] }>();

  async function run(activity: string, work: () => Promise<void>): Promise<void> {
    if (doing.value) return;
    doing.value = activity;
    notice.value = undefined;
    await work().catch(report);
    doing.value = '';
  }

  async function download(): Promise<void> {
    const today = new Date().toLocaleDateString('pt-BR').split('/').reverse().join('-');
    const response = await api.copia.baixar.$post({}, { init: NO_TIMEOUT });
    saveAs(`verbete-${today}.backup.gz`, await response.blob());
  }

  async function send(body: File): Promise<void> {
    received.value = await json(api.copia.enviar.$post({}, { init: { ...NO_TIMEOUT, body } }));
  }

  async function restore(id: string): Promise<void> {
    received.value = undefined;
    const { news } = await json(api.copia.restaurar.$post({ json: { id } }, { init: NO_TIMEOUT }));
    await loadStart();
    notice.value = { blocks: [paragraph(news)], isBad: false };
    scrollTo(0, 0);
  }

  const { id, lines = [] } = received.value ?? {};
  return (
    <section class="home-section">
      <h2>Cópia de segurança</h2>
      <p>Um arquivo com todas as turmas, palavras e notas. Guarde-o fora deste computador, ou leve-o para outro.</p>
      <div class="buttons">
        <TextButton label="Baixar cópia" onClick={() => run('Preparando a cópia…', download)} />
        <TextButton label="Restaurar cópia" onClick={() => picker.current?.click()} />
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) void run('Lendo a cópia…', () => send(file));
            currentTarget.value = '';
          }}
        />
      </div>
      <p role="status">{doing}</p>
      {id !== undefined && (
        <Question
          title="Restaurar esta cópia?"
          yes="Restaurar"
          onYes={() => void run('Restaurando. Não feche o Verbete…', () => restore(id))}
          onClose={() => (received.value = undefined)}
        >
          {lines.map((line) => (
            <p>{line}</p>
          ))}
        </Question>
      )}
    </section>
  );
}
