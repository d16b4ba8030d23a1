// The figures that are only looked at. Those that take a guess are in ../game.
import type { VNode } from 'preact';
import type { Figure, Highlight, Mark, Place } from '../../../../screen/blocks.js';
import { BEST_MARK_FIRST, MEANINGS } from '../../../../screen/characters.js';
import { count, percent } from '../../../../screen/wording.js';

export function Legend(): VNode {
  return (
    <ul class="legend">
      {BEST_MARK_FIRST.map((mark) => (
        <li>
          <i class={`pip ${mark}`} /> {MEANINGS[mark]}
        </li>
      ))}
    </ul>
  );
}

export function Squares({ boards }: { boards: readonly (readonly (readonly Mark[])[])[] }): VNode {
  return (
    <div class="squares">
      {boards.map((rows) => (
        <div>
          {rows.map((marks) => (
            <div>
              {marks.map((mark) => (
                <i class={`pip ${mark}`} />
              ))}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}

export function Bars({ bars }: Pick<Extract<Figure, { type: 'bars' }>, 'bars'>): VNode {
  const most = Math.max(...bars.map(({ share }) => share));
  return (
    <table class="bars">
      <tbody>
        {bars.map(({ label, share }) => (
          <tr>
            <th scope="row">{label}</th>
            <td>
              <i style={{ '--share': share / (most || 1) }} /> {percent(share)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Highlights({ highlights }: { highlights: readonly Highlight[] }): VNode {
  return (
    <ul class="highlights">
      {highlights.map(({ value, label }) => (
        <li>
          <b>{value}</b> {label}
        </li>
      ))}
    </ul>
  );
}

export function Places({ places }: { places: readonly Place[] }): VNode {
  return (
    <ol class="places">
      {places.map(({ place, name, points, remark }) => (
        <li>
          <b class={`medal place-${place}`}>{place}º</b>
          <span class="who">
            {name} {remark !== undefined && <small>{remark}</small>}
          </span>
          <span class="points">{count(points, 'ponto')}</span>
        </li>
      ))}
    </ol>
  );
}
