import type { VNode } from 'preact';
import type { Start } from '../../routes.js';
import { chosenAddress } from '../state/api.js';
import { bareAddress, NetworkAdvice } from './network.js';

/** How pupils get into a class. `addresses` is empty while only this computer is served. */
export type Invitation = NonNullable<Start['invitation']>;

const addressOf = ({ addresses, localAddress }: Invitation): string =>
  addresses.find((address) => address === chosenAddress.value) ?? addresses[0] ?? localAddress;

function QrCode({ invitation }: { invitation: Invitation }): VNode | null {
  const source = `/api/qr/${invitation.code}?endereco=${encodeURIComponent(addressOf(invitation))}`;
  return invitation.addresses.length > 0 ? <img src={source} alt="QR code para entrar na turma" /> : null;
}

export function Invite({ invitation }: { invitation: Invitation }): VNode {
  const { code, addresses } = invitation;
  return (
    <section class="invite" aria-label="Como entrar na turma">
      <QrCode invitation={invitation} />
      <div>
        <p>
          {addresses.length > 0 ? 'Aponte a câmera, ou abra' : 'Neste computador, abra'}{' '}
          <b class="address">{bareAddress(addressOf(invitation))}</b> e entre com o código
        </p>
        <p class="code">{code}</p>
        {addresses.length > 1 && (
          <label class="other-address">
            Não abre? Tente outro endereço:{' '}
            <select
              value={addressOf(invitation)}
              onChange={({ currentTarget }) => (chosenAddress.value = currentTarget.value)}
            >
              {addresses.map((address) => (
                <option value={address}>{bareAddress(address)}</option>
              ))}
            </select>
          </label>
        )}
        <NetworkAdvice />
      </div>
    </section>
  );
}

/** What stays on the projector once the lobby has gone. */
export function InviteForLatecomers({ invitation }: { invitation: Invitation }): VNode {
  return (
    <aside class="latecomers" aria-label="Como entrar na turma">
      <QrCode invitation={invitation} />
      <p>
        Chegou agora? Abra <b>{bareAddress(addressOf(invitation))}</b>
        <b class="code">{invitation.code}</b>
      </p>
    </aside>
  );
}
