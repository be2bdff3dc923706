import { html, type Fragment, type Html } from './html'

export interface Field<Row> {
  heading: string
  cell: (row: Row) => string | number | null
  numeric?: boolean
  always?: boolean
}

/** Leaves out the columns that would be empty all the way down. */
export function table<Row>(
  rows: Row[],
  fields: Field<Row>[],
  extra?: (row: Row) => Html,
  lead?: Html,
): Html {
  const shown = fields.filter((field) => field.always || rows.some((row) => field.cell(row)))
  const kind = (field: Field<Row>): string => (field.numeric ? 'number' : '')
  const cells = (row: Row): Fragment =>
    shown.map((field) => html`<td class="${kind(field)}"><bdi>${field.cell(row)}</bdi></td>`)
  return html`<table>
    <thead>
      ${
        lead
          ? html`<tr>
              <td class="lead" colspan="${shown.length}">${lead}</td>
            </tr>`
          : null
      }
      <tr>
        ${shown.map((field) => html`<th class="${kind(field)}">${field.heading}</th>`)}
        ${extra ? html`<th></th>` : null}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row) =>
          html`<tr>
            ${cells(row)}${extra?.(row) ?? null}
          </tr>`,
      )}
    </tbody>
  </table>`
}

export function bar(value: number, best: number, place: number | null): Html {
  const width = (value / Math.max(1, best)) * 100
  return html`<td class="chart">
    <div class="bar ${place === 1 ? 'first' : ''}" style="width: ${width}%"></div>
  </td>`
}
