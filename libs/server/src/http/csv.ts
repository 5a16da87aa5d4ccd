import { stringify, type Options } from 'csv-stringify/sync';

const FOR_EXCEL: Options = {
  cast: { boolean: String },
  record_delimiter: 'windows',
  escape_formulas: true,
  // Excel splits on semicolons in some regions, and would start a new cell inside a name.
  quoted_match: /[;\t]/,
};

/** The first line of a CSV for Excel, which without the BOM reads UTF-8 in the system's code page. */
export function csvHeader(columns: readonly string[]): string {
  return stringify([], { ...FOR_EXCEL, columns, header: true, bom: true });
}

export function csvRows(columns: readonly string[], rows: object[]): string {
  return stringify(rows, { ...FOR_EXCEL, columns });
}
