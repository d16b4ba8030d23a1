// The home page: the cards of the games, and who is signed in.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Card, CardGroup } from '../../../../screen/home.js';
import type { Start } from '../../routes.js';
import { drawText } from '../parts/blocks.js';
import { Buttons, drawButton, IconButton, TextButton } from '../parts/buttons.js';
import { Notice, Question, ThemeButton, Title } from '../parts/frame.js';
import { NetworkButton } from '../parts/network.js';
import { signOut } from '../state/api.js';
import { goHome, openTab, press, report } from '../state/calls.js';
import { go } from '../state/navigation.js';
import { JoinForm } from './join.js';
import { Backups, Classes, OpenClass } from './teacher.js';

const COLOURS: Readonly<Record<string, string>> = { a: 'absent', p: 'present', c: 'correct', b: 'brand', r: 'warm' };

function Mosaic({ tiles = 'b'.repeat(16) }: { tiles?: string }): VNode {
  return (
    <span class="mosaic" aria-hidden="true">
      {Array.from(tiles, (colour) => (
        <i class={COLOURS[colour]} />
      ))}
    </span>
  );
}

const BADGES = { new: 'A fazer', playing: 'Continuar', won: 'Acertou', lost: 'Jogado', done: 'Feito' };

function drawCard({ title, text, art, call, options, state, isLive }: Card): VNode {
  return (
    <li class={isLive ? 'card live' : `card ${state === 'playing' ? '' : (state ?? '')}`}>
      <button onClick={() => void press(call)}>
        <Mosaic tiles={art} />
        <span>
          <b>{title}</b> <small>{drawText(text)}</small>
        </span>
        {state && <em>{BADGES[state]}</em>}
      </button>
      {options && <IconButton icon="options" label={`Opções de ${title}`} onClick={() => press(options)} />}
    </li>
  );
}

function drawCardGroup({ name, title, cards }: CardGroup): VNode {
  return (
    <section key={name} class={`home-section ${name}`}>
      <h2>{title}</h2>
      <ul class="cards">{cards.map(drawCard)}</ul>
    </section>
  );
}

function SignOutButton({ isGuest }: { isGuest: boolean }): VNode {
  const isAsking = useSignal(false);
  const leave = (): void => void signOut().catch(report);
  return (
    <>
      <TextButton label="Sair" onClick={isGuest ? () => (isAsking.value = true) : leave} />
      {isAsking.value && (
        <Question
          title="Sair e apagar tudo?"
          yes="Sair e apagar"
          onYes={leave}
          onClose={() => (isAsking.value = false)}
        >
          <p>
            Sem uma turma, suas partidas, pontos e sequências só existem para este navegador. Ao sair, eles são
            apagados.
          </p>
        </Question>
      )}
    </>
  );
}

function openJoinForm(): void {
  go({ joining: { code: '' } });
}

function Account({ visitor, home }: Start): VNode {
  const isGuest = (visitor?.role ?? 'guest') === 'guest';
  return (
    <>
      <span class="who">{visitor?.name}</span>
      <NetworkButton />
      {isGuest && home && <TextButton label="Entrar na turma" onClick={openJoinForm} />}
      {visitor && <SignOutButton isGuest={isGuest} />}
    </>
  );
}

/** The name, as a dictionary would give it. */
function Headword(): VNode {
  return (
    <>
      <Title text="Verbete">
        <span class="unseen">Verbete</span>
        <span class="syllables" aria-hidden="true">
          <span>ver</span>
          <span>be</span>
          <span>te</span>
        </span>
      </Title>
      <p>
        <i>s.m.</i> Palavra à espera de quem a descubra.
      </p>
    </>
  );
}

/** Shown where nobody may play without signing in. */
function WaysToSignIn(): VNode {
  return (
    <div class="columns">
      <section class="home-section">
        <h2>Tem uma turma?</h2>
        <JoinForm code="" />
      </section>
      <section class="home-section">
        <h2>Joga no Discord?</h2>
        <p class="panel">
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
  const cardGroups = (...names: CardGroup['name'][]): VNode[] =>
    groups.filter(({ name }) => names.includes(name)).map(drawCardGroup);
  return (
    <div class="frame for-home">
      <header class="bar">
        {invitation && <TextButton label="Turmas" onClick={() => goHome(undefined)} />}
        {classPage?.settings && drawButton(classPage.settings)}
        {invitation && <TextButton label="Jogos" onClick={() => openTab('jogos')} />}
        {invitation ? <span class="who" /> : <Account {...start} />}
        <ThemeButton />
      </header>
      <main>
        <div class="hero">{className === undefined ? <Headword /> : <Title text={className} />}</div>
        <Notice />
        {cardGroups('now')}
        {classPage && (invitation ? <OpenClass {...classPage} invitation={invitation} /> : <Classes {...classPage} />)}
        {start.offersBackups && !invitation && <Backups />}
        {home ? cardGroups('learn', 'daily') : <WaysToSignIn />}
        {menu && menu.length > 0 && (
          <nav class="home-section" aria-label="Mais">
            <Buttons buttons={menu} />
          </nav>
        )}
        {cardGroups('free', 'group')}
      </main>
    </div>
  );
}
