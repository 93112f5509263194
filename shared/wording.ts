/** 12345 as "12,345". Intl would do the same, but adds to every command's start-up time. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** "1 item", "2 items". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

/** Spells out, as JSON would, the characters that a terminal acts on or that reorder a line. */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** A user's value for a message: in quotes, cut short, and with control characters spelled out. */
export function quoted(value: string): string {
  return printable(JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value));
}

/** The first few values in quotes, and how many more there are. */
export function listed(values: readonly string[], most = 5): string {
  const shown = values.slice(0, most).map(quoted).join(', ');
  return values.length > most ? `${shown} and ${grouped(values.length - most)} more` : shown;
}

/** How an item is named in a list. */
export const excerptOf = ({ id, text }: { id: string; text: string }): string => text.slice(0, 120) || id;

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const openConflicts = (count: number): string =>
  `Reviewers still disagree on ${counted(count, 'item')}, and the first answer is exported.`;
