import type { VNode } from 'preact';
import type { Invitation } from '../../wire.js';

export const bareAddress = ({ address }: Pick<Invitation, 'address'>): string => address.replace(/^http:\/\//, '');

export function Invite({ invitation }: { invitation: Invitation }): VNode {
  const { code, isReachable } = invitation;
  return (
    <section class="invite" aria-label="Como entrar na turma">
      {isReachable && <img src={`/api/qr/${code}`} alt="QR code para entrar na turma" />}
      <div>
        <p>
          {isReachable ? 'Aponte a câmera, ou abra' : 'Neste computador, abra'}{' '}
          <b class="address">{bareAddress(invitation)}</b> e entre com o código
        </p>
        <p class="code">{code}</p>
        {!isReachable && (
          <p class="warning">
            Outros aparelhos ainda não alcançam esta página. Ligue o computador à rede da escola e abra o Verbete com{' '}
            <b>npm start -- web --rede</b>.
          </p>
        )}
      </div>
    </section>
  );
}
