import { NONE, type VoteMatrix } from '../../shared/dataset.ts';
import { fileError } from '../../shared/errors.ts';
import { counted, listed, quoted } from '../../shared/wording.ts';
import { Codes } from './names.ts';
import { decodeText, type SourceFile } from './source-file.ts';

/** MACE's CSV as the reference program reads it: every comma splits, and labels are numbered as they appear. */
export interface MaceInput {
  votes: VoteMatrix;
  labels: Codes;
  /** For each line, its item, or NONE if the line is blank. */
  itemOfLine: Int32Array;
}

function readLines(file: SourceFile): string[] {
  const lines = decodeText(file).split(/\r\n?|\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

const COMMA = ','.charCodeAt(0);

/** Without spaces around it, or the quotes that R and spreadsheets add. */
function bareLabel(cell: string): string {
  const label = cell.trim();
  return (/^"([^"]*)"$/.exec(label)?.[1] ?? label).normalize('NFC');
}

/** For --continuous, which takes decimal numbers with or without an exponent. */
export function checkNumber(cell: string, file: string, line: number): void {
  if (/^[-+.\de]+$/i.test(cell) && Number.isFinite(Number(cell))) return;
  throw fileError(file, line, `${quoted(cell)} is not a number.`, 'Correct it, or leave out --continuous.');
}

/** With `skipsUnvoted`, a line of commas only is like a blank one. */
export function readMaceCsv(file: SourceFile, { areNumbers = false, skipsUnvoted = false } = {}): MaceInput {
  const lines = readLines(file);
  const labels = new Codes();
  const labelOfCell = new Map<string, number>();
  const itemOfLine = new Int32Array(lines.length).fill(NONE);
  const start = new Int32Array(lines.length + 1);
  // A vote takes at least two characters. Pages of these arrays that are never written cost nothing.
  const mostVotes = Math.ceil(file.bytes.length / 2) + 1;
  const annotator = new Int32Array(mostVotes);
  const label = new Int32Array(mostVotes);
  let [itemCount, annotatorCount, voteCount] = [0, 0, 0];

  /** Adds a line's votes, and returns its number of cells. */
  const readVotes = (line: string): number => {
    let column = 0;
    for (let from = 0, at = 0; at <= line.length; at++) {
      if (at < line.length && line.charCodeAt(at) !== COMMA) continue;
      if (at > from) {
        const cell = line.slice(from, at);
        let code = labelOfCell.get(cell);
        if (code === undefined)
          labelOfCell.set(cell, (code = bareLabel(cell) ? labels.add(bareLabel(cell)) : NONE));
        if (code !== NONE) {
          annotator[voteCount] = column;
          label[voteCount++] = code;
        }
      }
      from = at + 1;
      column++;
    }
    return column;
  };

  for (let index = 0; index < lines.length; index++) {
    if (lines[index].trim() === '') continue;
    const labelsSoFar = labels.names.length;
    const cells = readVotes(lines[index]);
    annotatorCount ||= cells;
    if (cells !== annotatorCount || (cells === 1 && /.[;\t]|[;\t]./.test(lines[index]))) {
      throw fileError(
        file.name,
        index + 1,
        cells === annotatorCount
          ? 'the cells are not separated by commas.'
          : `the line has ${counted(cells, 'cell')}, but the first has ${annotatorCount}.`,
        'Give each line a comma-separated cell for every annotator. Every comma splits, even inside quotes.',
      );
    }
    if (areNumbers)
      for (const name of labels.names.slice(labelsSoFar)) checkNumber(name, file.name, index + 1);
    if (skipsUnvoted && voteCount === start[itemCount]) continue;
    itemOfLine[index] = itemCount;
    start[++itemCount] = voteCount;
  }
  if (voteCount === 0)
    throw fileError(file.name, 1, 'it holds no votes.', 'Write one item per line, such as cat,cat,dog.');
  const votes: VoteMatrix = {
    itemCount,
    annotatorCount,
    labelCount: labels.names.length,
    start: start.subarray(0, itemCount + 1),
    annotator: annotator.subarray(0, voteCount),
    label: label.subarray(0, voteCount),
  };
  return { votes, labels, itemOfLine };
}

/** Line n holds the known label of line n's item. A label that nobody voted for is added to `labels`. */
export function readControls(
  file: SourceFile,
  { votes, labels, itemOfLine }: MaceInput,
): { labels: Int32Array; strayLines: number[] } {
  const strayLines: number[] = [];
  const controls = new Int32Array(votes.itemCount).fill(NONE);
  readLines(file).forEach((line, index) => {
    const label = bareLabel(line);
    if (label === '') return;
    const item = itemOfLine.at(index) ?? NONE;
    if (item === NONE) strayLines.push(index + 1);
    else controls[item] = labels.add(label);
  });
  return { labels: controls, strayLines };
}

/** `label<TAB>weight` lines, normalised over the labels in use. There is no prior if they all weigh 0. */
export function readPriors(file: SourceFile, labels: string[]): { prior?: Float64Array; unused: string[] } {
  const weights = new Map<string, number>();
  readLines(file).forEach((line, index) => {
    if (line.trim() === '') return;
    const [, label, weight] = /^(.*\S)\s+(\S+)$/.exec(line.trim()) ?? [];
    if (!(Number(weight) >= 0 && Number(weight) < Infinity)) {
      throw fileError(
        file.name,
        index + 1,
        `${quoted(line)} is not a prior.`,
        'Write a label, a tab and a weight of 0 or more.',
      );
    }
    weights.set(bareLabel(label), Number(weight));
  });
  const missing = labels.filter((label) => !weights.has(label));
  if (missing.length > 0) {
    throw fileError(
      file.name,
      undefined,
      `there is no weight for ${listed(missing)}.`,
      'Add a line for every label.',
    );
  }
  const prior = Float64Array.from(labels, (label) => weights.get(label) ?? 0);
  const total = prior.reduce((a, b) => a + b, 0);
  const unused = [...weights.keys()].filter((label) => !labels.includes(label));
  return { prior: total > 0 ? prior.map((weight) => weight / total) : undefined, unused };
}

/** One gold label for each line of the votes. */
export function readTestLabels(file: SourceFile, lineCount: number): { name: string; labels: string[] } {
  const labels = readLines(file).map(bareLabel);
  if (labels.length === lineCount) return { name: file.name, labels };
  const problem = `it has ${counted(labels.length, 'line')}, but the votes have ${lineCount}.`;
  throw fileError(
    file.name,
    Math.min(labels.length, lineCount) + 1,
    problem,
    'Give one label for each line.',
  );
}
