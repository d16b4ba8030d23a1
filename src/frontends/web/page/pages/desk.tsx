// The teacher's part of the first page.
import type { VNode } from 'preact';
import type { ClassPage, Section } from '../../../../screen/home.js';
import { count } from '../../../../screen/wording.js';
import type { Invitation } from '../../wire.js';
import { Buttons, CallButton } from '../parts/buttons.js';
import { useDroppedFile } from '../parts/drop.js';
import { Invite } from '../parts/invitation.js';
import { Line } from '../parts/text.js';
import { goHome, press } from '../state/calls.js';

export function Classes({ desk: { classes, newClass } }: { desk: ClassPage }): VNode {
  return (
    <section class="shelf">
      <h2>Suas turmas</h2>
      {classes.length === 0 && <p>Cada turma tem as próprias palavras, alunos e notas. Crie a primeira.</p>}
      <ul class="cards">
        {classes.map(({ id, name, pupils, isOpen }) => (
          <li class="card">
            <button
              onClick={() => {
                goHome(id);
              }}
            >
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

function Drawer({ section: { title, text, items = [], buttons, isUrgent } }: { section: Section }): VNode {
  return (
    <section class={isUrgent ? 'sheet urgent' : 'sheet'}>
      <h2>{title}</h2>
      <p>
        <Line text={text} />
      </p>
      {items.length > 0 && (
        <ul class="chips">
          {items.map((item) => (
            <li>
              <CallButton button={item} />
            </li>
          ))}
        </ul>
      )}
      <Buttons buttons={buttons} />
    </section>
  );
}

export function Classroom({ desk, invitation }: { desk: ClassPage; invitation: Invitation }): VNode {
  const { takesFile } = desk;
  useDroppedFile(takesFile && ((file) => void press(takesFile, file)));
  return (
    <div class="desk">
      <Invite invitation={invitation} />
      {desk.sections.map((section) => (
        <Drawer key={section.title} section={section} />
      ))}
    </div>
  );
}
