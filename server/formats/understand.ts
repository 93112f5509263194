import {
  FORMAT_NAMES,
  holdsLabels,
  isRepeatable,
  LAYOUT_ROLES,
  type FormatName,
  type LayoutName,
  type Reading,
  type Role,
  type Scheme,
} from '../../shared/imports.ts';
import { once } from '../../shared/once.ts';
import { listed, quoted } from '../../shared/wording.ts';
import { plainName } from './column-names.ts';
import { countValues, type ValueCounts } from './column-profile.ts';
import { FORMATS } from './index.ts';
import { LAYOUTS } from './layouts/index.ts';
import type { SourceFile } from './source-file.ts';
import { openSource, type Source } from './source.ts';
import { withKnownRoles } from './tables/known-tables.ts';
import { headerError, type Table } from './tables/table.ts';

/** What the user has said about a file. The rest is guessed. */
export interface Hints extends Partial<Reading> {
  batch?: number;
  /** The file is stored, and these are all there is to know about it. */
  isSettled?: boolean;
  /** Roles for the columns that have these names. */
  named?: ReadonlyMap<string, Role>;
  /** Schemes for the columns or files that have these names, and under "" for all others. */
  namedSchemes?: ReadonlyMap<string, Scheme>;
}

export interface UnderstoodFile {
  source: SourceFile;
  table: Table;
  reading: Reading;
  hints: Hints;
  /** The files of an import are batch 0, and those of each later addition the next. */
  batch: number;
}

async function recognisedFormat(source: Source, hints: Hints): Promise<FormatName> {
  for (const name of FORMAT_NAMES) if (await FORMATS[name].recognises(source, hints)) return name;
  return 'csv';
}

export async function openTable(
  source: Source,
  hints: Hints = {},
): Promise<{ format: FormatName; table: Table }> {
  const format = hints.format ?? (await recognisedFormat(source, hints));
  return { format, table: withKnownRoles(await FORMATS[format].open(source, hints)) };
}

function layoutFor(
  table: Table,
  told: (Role | undefined)[],
  counts: () => ValueCounts[],
  named?: LayoutName,
): LayoutName {
  if (named) return named;
  if (told.includes('annotator')) return 'long';
  if (told.includes('vote') || table.preset?.layout) return table.preset?.layout ?? 'wide';
  const guess =
    (Object.keys(LAYOUTS) as LayoutName[]).find((name) => LAYOUTS[name].recognises(table, counts)) ?? 'items';
  return guess === 'mace' && told.some((role) => role && !LAYOUT_ROLES.mace.includes(role)) ? 'wide' : guess;
}

/** Read only for its items, a file keeps its ids and texts, and its labels are no votes. */
function presetRoles({ preset }: Table, layout: LayoutName): (Role | undefined)[] {
  if (layout !== 'items') return preset?.layout === layout ? preset.roles : [];
  return (
    preset?.roles.map((role) => (role && (holdsLabels(role) || role === 'annotator') ? 'other' : role)) ?? []
  );
}

/** The roles that are set overrule the others, and take from them any role that only one column can have. */
const overruled = (roles: Role[], set: (Role | undefined)[]): Role[] =>
  roles.map((role, column) => set[column] ?? (!isRepeatable(role) && set.includes(role) ? 'other' : role));

export async function understand(
  file: SourceFile,
  hints: Hints = {},
  source = openSource(file),
): Promise<UnderstoodFile> {
  const { format, table } = await openTable(source, hints);
  const counts = once(() => countValues(table));
  const byName = new Map([...(hints.named ?? [])].map(([name, role]) => [plainName(name), role]));
  const said = table.columns.map((name, column) => hints.roles?.[column] ?? byName.get(plainName(name)));
  const layout = layoutFor(table, said, counts, hints.layout);

  // With a row for each item, "the label" is the given one.
  const told = said.map((role) => (role === 'label' && layout !== 'long' ? 'given' : role));
  const preset = presetRoles(table, layout);
  const isAllSet = table.columns.every((_, column) => told[column] ?? preset[column]);
  const guessed = isAllSet
    ? table.columns.map((): Role => 'other')
    : LAYOUTS[layout].guessRoles(table, counts);
  const roles = overruled(overruled(guessed, preset), told);
  const classNames = hints.classNames ?? table.classNames?.get(roles.findIndex(holdsLabels));
  const reading = {
    format,
    layout,
    hasHeader: table.header !== undefined,
    roles,
    sheet: table.sheet,
    classNames,
  };
  return { source: file, table, reading, hints, batch: hints.batch ?? 0 };
}

/** Refuses roles that contradict one another or the layout. */
export function checkRoles({ table, reading: { layout, roles } }: UnderstoodFile): void {
  for (const role of new Set(roles)) {
    const columns = table.columns.filter((_, column) => roles[column] === role);
    if (!LAYOUT_ROLES[layout].includes(role)) {
      const remedy = `Choose from: ${LAYOUT_ROLES[layout].join(', ')}.`;
      throw headerError(
        table,
        `${quoted(columns[0])} cannot have the role ${role} in the ${layout} layout.`,
        remedy,
      );
    }
    if (columns.length > 1 && !isRepeatable(role))
      throw headerError(
        table,
        `${listed(columns)} all have the role ${role}.`,
        'Give it to one column only.',
      );
  }
}
