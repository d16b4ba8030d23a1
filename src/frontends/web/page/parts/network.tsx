// Opening the page to the pupils' devices, closing it again, and whether any of them has got through.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Start } from '../../routes.js';
import { api, loadStart, start } from '../state/api.js';
import { report } from '../state/calls.js';
import { Icon, TextButton } from './buttons.js';
import { Dialog } from './dialog.js';

type Network = NonNullable<Start['network']>;

export const bareAddress = (address: string): string => address.replace(/^http:\/\//, '');

async function setOpen(isOpen: boolean): Promise<void> {
  await api.rede.$post({ json: { isOpen } }).then(loadStart).catch(report);
}

function WhatToTry({ addresses }: Network): VNode {
  return (
    <details class="what-to-try">
      <summary>Nenhum outro aparelho chegou aqui ainda. O que tentar?</summary>
      <ol>
        <li>Ligue o aparelho ao mesmo Wi-Fi deste computador, e desligue os dados móveis dele.</li>
        <li>No firewall deste computador, permita o Node.js, também em redes públicas. Se houver VPN, desligue-a.</li>
        {addresses.length > 1 && <li>Tente outro endereço: {addresses.slice(1).map(bareAddress).join(', ')}.</li>}
        <li>Há redes que isolam os aparelhos. Nelas, ligue todos ao ponto de acesso de um celular.</li>
      </ol>
    </details>
  );
}

/** What stands between the pupils and the page, if anything, and the way past it. */
export function NetworkAdvice(): VNode | null {
  const network = start.value?.network;
  if (!network || network.wasReached) return null;
  if (network.addresses.length > 0) return <WhatToTry {...network} />;
  if (network.isOpen) return <p class="warning">Este computador não está em nenhuma rede. Ligue-o à dos alunos.</p>;
  return (
    <p class="warning closed-network">
      Os aparelhos dos alunos ainda não alcançam esta página.
      {network.canChange && <TextButton label="Abrir para a rede" onClick={() => setOpen(true)} />}
    </p>
  );
}

function OpenNetwork({ network, onClose }: { network: Network; onClose: () => void }): VNode {
  const { addresses, wasReached, isRemembered, canChange } = network;
  return (
    <Dialog title="Aberta para a rede" onClose={onClose}>
      {addresses[0] && (
        <p>
          Nos outros aparelhos, o endereço é <b>{bareAddress(addresses[0])}</b>.
        </p>
      )}
      <div role="status">{wasReached ? <p>Funcionou: outro aparelho já chegou aqui.</p> : <NetworkAdvice />}</div>
      <p class="faint">
        {isRemembered ? 'Nesta rede, a página volta a abrir sozinha. Em outra, fica fechada.' : 'Vale só por esta vez.'}
      </p>
      {canChange ? (
        <div class="buttons">
          <TextButton label="Fechar para a rede" onClick={() => setOpen(false).then(onClose)} />
        </div>
      ) : (
        <p class="faint">Para fechá-la, use o computador em que o Verbete está aberto.</p>
      )}
    </Dialog>
  );
}

/** For the top bar of each of the teacher's screens. It draws nothing for anyone else. */
export function NetworkButton(): VNode | null {
  const isShowing = useSignal(false);
  const network = start.value?.network;
  if (!network || !(network.isOpen || network.canChange)) return null;
  const { isOpen, wasReached } = network;
  const [label, state] = isOpen
    ? ['Aberta para a rede', wasReached ? 'reached' : 'waiting']
    : ['Abrir para a rede', ''];

  async function onClick(): Promise<void> {
    if (!isOpen) await setOpen(true);
    isShowing.value = start.value?.network?.isOpen === true;
  }
  return (
    <>
      <button class={`button network ${state}`} title={label} onClick={() => void onClick()}>
        <Icon name={isOpen ? 'network' : 'noNetwork'} />
        <span>{label}</span>
      </button>
      {isOpen && isShowing.value && <OpenNetwork network={network} onClose={() => (isShowing.value = false)} />}
    </>
  );
}
