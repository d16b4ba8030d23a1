// Whatever a call answers with: a game, a match's card, or a sheet of blocks.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isSameCall } from '../../../../screen/call.js';
import type { Board, Button, Projector } from '../../../../screen/reply.js';
import { plain } from '../../../../screen/text.js';
import type { Screen } from '../../wire.js';
import { isPlayable } from '../game/controls.js';
import { DrawnGame } from '../game/drawn-game.js';
import { createGuesses } from '../game/guesses.js';
import { SpokenGame } from '../game/spoken-game.js';
import { Icon } from '../parts/art.js';
import { Blocks } from '../parts/blocks.js';
import { Buttons } from '../parts/buttons.js';
import { Frame } from '../parts/frame.js';
import { useStayAwake } from '../parts/stay-awake.js';
import { goHome, press } from '../state/calls.js';
import { download } from '../state/files.js';
import { place } from '../state/places.js';
import { matchCard, start, visual } from '../state/visitor.js';
import { StageView } from './stage.js';

interface Props {
  readonly screen: Screen;
}

function headingOf({ blocks: [first] }: Screen): string | undefined {
  return first?.type === 'heading' ? plain(first.text) : undefined;
}

/** For a player who is waiting, or has finished the round. Their own screen has the buttons for all but the host. */
function MatchGlimpse({ screen }: Props): VNode | null {
  const { projector, buttons = [] } = matchCard.value ?? {};
  if (!projector || !isSameCall(projector.playerScreen, screen.address)) return null;
  return (
    <>
      <StageView stage={projector} />
      <Buttons buttons={buttons.filter(({ use }) => use === 'host')} />
    </>
  );
}

function GiveUp({ button: { label, call } }: { button: Button }): VNode {
  return (
    <button class="icon-button" aria-label={label} title={label} onClick={() => void press(call)}>
      <Icon name="flag" />
    </button>
  );
}

function GamePage({ screen, board }: Props & { board: Board }): VNode {
  const guesses = useMemo(() => createGuesses(board), []);
  const giveUp = screen.buttons?.find(({ use }) => use === 'giveUp');
  const figure = visual.value === 'texto' ? undefined : screen.blocks.find(isPlayable);
  const game = { screen, guesses, children: <MatchGlimpse screen={screen} /> };
  return (
    <Frame
      title={headingOf(screen) ?? 'Verbete'}
      kind={figure ? 'for-game' : 'for-sheet'}
      action={giveUp && <GiveUp button={giveUp} />}
    >
      {figure ? <DrawnGame {...game} figure={figure} /> : <SpokenGame {...game} />}
    </Frame>
  );
}

function HomeButton(): VNode {
  const { classId } = place.value;
  return (
    <button
      class="button quiet"
      onClick={() => {
        goHome(classId);
      }}
    >
      {classId === undefined ? 'Voltar ao início' : 'Voltar à turma'}
    </button>
  );
}

function StagePage({ screen, stage }: Props & { stage: Projector }): VNode {
  useStayAwake();
  const notes = screen.blocks.filter(({ type }) => type === 'warning');
  const never = stage.phase === 'over' && stage.round === 0;
  return (
    <Frame title={headingOf(screen) ?? 'Disputa'} kind="for-stage">
      {never ? (
        <Blocks blocks={screen.blocks.slice(1)} />
      ) : (
        <StageView stage={stage} invitation={start.value?.invitation} />
      )}
      <Blocks blocks={notes} />
      <Buttons buttons={screen.buttons}>{stage.phase === 'over' && <HomeButton />}</Buttons>
    </Frame>
  );
}

function SheetPage({ screen }: Props): VNode {
  const { blocks, buttons = [], file, tone = '' } = screen;
  const heading = headingOf(screen);
  const { classId } = place.value;
  return (
    <Frame title={heading ?? start.value?.home?.className ?? 'Verbete'} kind="for-sheet">
      <div class={`sheet ${tone}`}>
        <Blocks blocks={heading === undefined ? blocks : blocks.slice(1)} />
        <Buttons buttons={buttons}>
          {file && (
            <button
              class="button"
              onClick={() => {
                download(file);
              }}
            >
              <Icon name="download" /> Baixar {file.name}
            </button>
          )}
          {(classId !== undefined || (buttons.length === 0 && !screen.address)) && <HomeButton />}
        </Buttons>
        <MatchGlimpse screen={screen} />
      </div>
    </Frame>
  );
}

export function ScreenPage({ screen }: Props): VNode {
  if (screen.board) return <GamePage key={screen.board.id} screen={screen} board={screen.board} />;
  return screen.projector ? <StagePage screen={screen} stage={screen.projector} /> : <SheetPage screen={screen} />;
}
