import type { VNode } from 'preact';
import type { CardGroup } from '../../../../screen/home.js';
import type { Start } from '../../wire.js';
import { Account } from '../parts/account.js';
import { Buttons } from '../parts/buttons.js';
import { Notice, ThemeButton, Title } from '../parts/frame.js';
import { goHome } from '../state/calls.js';
import { Backups } from './backups.js';
import { Classes, Classroom } from './desk.js';
import { JoinForm } from './join.js';
import { Shelves } from './shelves.js';

const SYLLABLES = ['ver', 'be', 'te'];

/** The name, as a dictionary would give it. */
function Headword(): VNode {
  return (
    <>
      <Title text="Verbete">
        <span class="unseen">Verbete</span>
        <span class="syllables" aria-hidden="true">
          {SYLLABLES.map((syllable) => (
            <span>{syllable}</span>
          ))}
        </span>
      </Title>
      <p>
        <i>s.m.</i> Palavra à espera de quem a descubra.
      </p>
    </>
  );
}

function Door(): VNode {
  return (
    <div class="desk">
      <section class="shelf">
        <h2>Tem uma turma?</h2>
        <JoinForm code="" />
      </section>
      <section class="shelf">
        <h2>Joga no Discord?</h2>
        <p class="sheet">
          <span>
            Comece uma partida por lá e toque em <b>Abrir no navegador</b>. Ela continua aqui, com a sua sequência e os
            seus pontos.
          </span>
        </p>
      </section>
    </div>
  );
}

export function HomePage({ start }: { start: Start }): VNode {
  const { home, invitation } = start;
  const { className, classPage, groups = [], menu } = home ?? {};
  const shelved = (...names: CardGroup['name'][]): VNode => (
    <Shelves shelves={groups.filter(({ name }) => names.includes(name))} />
  );
  return (
    <div class="frame for-home">
      <header class="bar">
        {invitation && (
          <button
            class="button"
            onClick={() => {
              goHome(undefined);
            }}
          >
            Turmas
          </button>
        )}
        <Account {...start} />
        <ThemeButton />
      </header>
      <main>
        <div class="hero">{className === undefined ? <Headword /> : <Title text={className} />}</div>
        <Notice />
        {shelved('now')}
        {classPage &&
          (invitation ? <Classroom desk={classPage} invitation={invitation} /> : <Classes desk={classPage} />)}
        {start.offersBackups && !invitation && <Backups />}
        {home ? shelved('daily') : <Door />}
        {menu && (
          <nav class="shelf" aria-label="Mais">
            <Buttons buttons={menu} />
          </nav>
        )}
        {shelved('free', 'group')}
      </main>
    </div>
  );
}
