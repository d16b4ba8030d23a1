import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { paragraph } from '../../../../screen/blocks.js';
import type { ReceivedBackup } from '../../wire.js';
import { Question } from '../parts/question.js';
import { request } from '../state/api.js';
import { report } from '../state/calls.js';
import { saveAs } from '../state/files.js';
import { notice } from '../state/places.js';
import { loadStart } from '../state/visitor.js';

export function Backups(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const doing = useSignal('');
  const received = useSignal<ReceivedBackup | undefined>(undefined);

  /** A large database takes minutes. */
  function run(activity: string, work: () => Promise<void>): void {
    if (doing.value) return;
    doing.value = activity;
    notice.value = undefined;
    void work()
      .catch(report)
      .finally(() => (doing.value = ''));
  }

  async function download(): Promise<void> {
    const today = new Date().toLocaleDateString('pt-BR').split('/').reverse().join('-');
    saveAs(`verbete-${today}.backup.gz`, await (await request('copia/baixar', {})).blob());
  }

  async function send(file: File): Promise<void> {
    received.value = (await (await request('copia/enviar', file)).json()) as ReceivedBackup;
  }

  async function restore(id: string): Promise<void> {
    received.value = undefined;
    const { news } = (await (await request('copia/restaurar', { id })).json()) as { news: string };
    await loadStart();
    notice.value = { blocks: [paragraph(news)], isBad: false };
    scrollTo(0, 0);
  }

  const { id, lines = [] } = received.value ?? {};
  return (
    <section class="shelf">
      <h2>Cópia de segurança</h2>
      <p>Um arquivo com todas as turmas, palavras e notas. Guarde-o fora deste computador, ou leve-o para outro.</p>
      <div class="buttons">
        <button
          class="button"
          onClick={() => {
            run('Preparando a cópia…', download);
          }}
        >
          Baixar cópia
        </button>
        <button class="button" onClick={() => picker.current?.click()}>
          Restaurar cópia
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) run('Lendo a cópia…', () => send(file));
            currentTarget.value = '';
          }}
        />
      </div>
      <p role="status">{doing}</p>
      {id !== undefined && (
        <Question
          title="Restaurar esta cópia?"
          confirm="Restaurar"
          onConfirm={() => {
            run('Restaurando. Não feche o Verbete…', () => restore(id));
          }}
          onCancel={() => (received.value = undefined)}
        >
          {lines.map((line) => (
            <p>{line}</p>
          ))}
        </Question>
      )}
    </section>
  );
}
