// Whatever a call answers with: a game, a match's card, or a panel of blocks.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isSameCall } from '../../../../screen/call.js';
import type { Board, Button, Projector } from '../../../../screen/reply.js';
import { plain } from '../../../../screen/text.js';
import type { Screen } from '../../wire.js';
import { CrosswordGame } from '../crossword/game.js';
import { isPlayable } from '../game/figures.js';
import { DrawnGame, TextGame } from '../game/game.js';
import { createGuesses } from '../game/guesses.js';
import { Blocks } from '../parts/blocks.js';
import { Buttons, Icon, IconButton, TextButton } from '../parts/buttons.js';
import { Clicker } from '../parts/clicker.js';
import { Frame } from '../parts/frame.js';
import { useStayAwake } from '../parts/hooks.js';
import { matchCard, start, visual } from '../state/api.js';
import { download, goHome, hasTable, press } from '../state/calls.js';
import { view } from '../state/navigation.js';
import { ProjectorView } from './projector.js';

const SKIP_WARNING = 'Aperte de novo para pular esta rodada.';

interface Props {
  readonly screen: Screen;
}

function headingOf({ blocks: [first] }: Screen): string | undefined {
  return first?.type === 'heading' ? plain(first.text) : undefined;
}

/** During a round, `Próxima` does not just move on: that round then counts for nobody's grade. */
function hostButtons({ phase }: Projector, buttons: readonly Button[] = []): Button[] {
  return buttons.map((one) => (phase === 'round' && one.shortcut === 'next' ? { ...one, label: 'Pular rodada' } : one));
}

/** For a player who is waiting, or has finished the round. It adds only the host's buttons: their screen has the rest. */
function MatchSummary({ screen }: Props): VNode | null {
  const { projector, buttons = [] } = matchCard.value ?? {};
  if (!projector || !isSameCall(projector.playerScreen, screen.address)) return null;
  return (
    <>
      <ProjectorView match={projector} isSummary />
      <Buttons buttons={hostButtons(projector, buttons).filter(({ use }) => use === 'host')} />
    </>
  );
}

/** In the same place for every game, and one key moves on: first to the answer, then to the next word. */
function WallButtons({ screen: { blocks, buttons = [], takesGuesses } }: Props): VNode {
  useStayAwake();
  const shown = takesGuesses ? buttons.filter(({ use }) => use === 'giveUp') : buttons;
  const pressed = shown.map((button): Button => (takesGuesses ? { ...button, shortcut: 'next' } : button));
  return (
    <Clicker
      key={takesGuesses}
      buttons={pressed}
      leavesArrows={takesGuesses && blocks.some(({ type }) => type === 'crossword')}
    />
  );
}

function GamePage({ screen, board }: Props & { board: Board }): VNode {
  const guesses = useMemo(() => createGuesses(board), []);
  const giveUp = screen.buttons?.find(({ use }) => use === 'giveUp');
  const figure = visual.value === 'texto' ? undefined : screen.blocks.find(isPlayable);
  const crossword = visual.value === 'texto' ? undefined : screen.blocks.find((block) => block.type === 'crossword');
  const isOnWall = screen.isProjected === true;
  // `WallButtons` has a finished game's buttons.
  const drawn = useMemo(() => (isOnWall && !screen.takesGuesses ? { ...screen, buttons: [] } : screen), [screen]);
  const game = { screen: drawn, guesses, children: <MatchSummary screen={screen} /> };
  const flag = giveUp && <IconButton icon="flag" label={giveUp.label} onClick={() => press(giveUp.call)} />;
  return (
    <Frame
      title={headingOf(screen) ?? 'Verbete'}
      kind={`${(figure ?? crossword) ? 'for-game' : 'for-panel'} ${isOnWall ? 'for-wall' : ''}`}
      action={isOnWall ? undefined : flag}
    >
      {figure && <DrawnGame {...game} figure={figure} />}
      {crossword && <CrosswordGame {...game} crossword={crossword} />}
      {!figure && !crossword && <TextGame {...game} />}
      {isOnWall && <WallButtons screen={screen} />}
    </Frame>
  );
}

function HomeButton(): VNode {
  const { classId } = view.value;
  return (
    <TextButton
      label={classId === undefined ? 'Voltar ao início' : 'Voltar à turma'}
      kind="quiet"
      onClick={() => goHome(classId)}
    />
  );
}

function ProjectorPage({ screen, match }: Props & { match: Projector }): VNode {
  useStayAwake();
  const notes = screen.blocks.filter(({ type }) => type === 'warning');
  const neverStarted = match.phase === 'over' && match.round === 0;
  return (
    <Frame title={headingOf(screen) ?? 'Disputa'} kind="for-projector">
      {neverStarted ? (
        <Blocks blocks={screen.blocks.slice(1)} />
      ) : (
        <ProjectorView match={match} invitation={start.value?.invitation} />
      )}
      <Blocks blocks={notes} />
      <Clicker
        key={match.phase}
        buttons={hostButtons(match, screen.buttons)}
        warning={match.phase === 'round' ? SKIP_WARNING : undefined}
      >
        {match.phase === 'over' && <HomeButton />}
      </Clicker>
    </Frame>
  );
}

function PanelPage({ screen }: Props): VNode {
  const { blocks, buttons = [], file, tone = '' } = screen;
  const heading = headingOf(screen);
  const { classId } = view.value;
  const body = heading === undefined ? blocks : blocks.slice(1);
  const isWide = hasTable(screen);
  // A table may be long, so what is most often wanted goes above it.
  const above = buttons.filter(({ isMinor }) => isWide && !isMinor);
  const introAt = Number(body[0]?.type !== 'table');
  return (
    <Frame
      title={heading ?? start.value?.home?.className ?? 'Verbete'}
      kind={screen.isProjected ? 'for-wall' : isWide ? 'for-table' : 'for-panel'}
    >
      <div class={`panel ${tone}`}>
        <Blocks blocks={body.slice(0, introAt)} />
        <Buttons buttons={above} />
        <Blocks blocks={body.slice(introAt)} />
        <Buttons buttons={buttons.filter((button) => !above.includes(button))}>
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
        <MatchSummary screen={screen} />
      </div>
    </Frame>
  );
}

export function ScreenPage({ screen }: Props): VNode {
  if (screen.board) return <GamePage key={screen.board.id} screen={screen} board={screen.board} />;
  return screen.projector ? <ProjectorPage screen={screen} match={screen.projector} /> : <PanelPage screen={screen} />;
}
