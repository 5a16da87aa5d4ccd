import {
  ChangeDetectionStrategy,
  Component,
  ViewEncapsulation,
  afterRenderEffect,
  input,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { barChart } from 'chartist';

const MAX_LABELS = 3;

export interface Series {
  readonly name: string;
  readonly values: readonly number[];
}

/** Stacked bars, with the same figures as a table for screen readers. */
@Component({
  selector: 'br-bar-chart',
  template: `
    <h2>{{ heading() }}</h2>
    @if (series().length > 1) {
      <p class="legend" aria-hidden="true">
        @for (one of series(); track $index) {
          <span>{{ one.name }}</span>
        }
      </p>
    }
    <div
      #plot
      class="plot"
      aria-hidden="true"
      translate="no"
      [style.--bars]="labels().length"
    ></div>
    <div class="visually-hidden">
      <table>
        <caption>
          {{
            heading()
          }}
        </caption>
        <tr>
          <td></td>
          @for (one of series(); track $index) {
            <th scope="col">{{ one.name }}</th>
          }
        </tr>
        @for (label of labels(); track row; let row = $index) {
          <tr>
            <th scope="row">{{ label }}</th>
            @for (one of series(); track $index) {
              <td>{{ one.values[row] }}</td>
            }
          </tr>
        }
      </table>
    </div>
  `,
  styleUrl: './bar-chart.css',
  // Chartist makes its own elements, which Angular's scoping would not reach.
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BarChart {
  readonly heading = input.required<string>();
  readonly labels = input.required<string[]>();
  readonly series = input.required<readonly Series[]>();

  private readonly plot = viewChild.required<ElementRef<HTMLElement>>('plot');

  constructor() {
    afterRenderEffect((onCleanup) => {
      const labels = this.labels();
      const series = this.series().map(({ values }) => [...values]);
      const step = Math.ceil(labels.length / MAX_LABELS);
      const labelOf = (label: unknown, index: number): string =>
        index % step ? '' : String(label);
      const chart = barChart(
        this.plot().nativeElement,
        { labels, series },
        {
          stackBars: true,
          low: 0,
          referenceValue: 1,
          chartPadding: { top: 14, right: 0, bottom: 0, left: 0 },
          axisX: { showGrid: false, offset: 22, labelTransform: labelOf },
          axisY: { onlyInteger: true, offset: 40, scaleMinSpace: 28 },
        },
      );
      onCleanup(() => {
        chart.destroy();
      });
    });
  }
}
