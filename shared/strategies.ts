export const STRATEGY_NAMES = ['default', 'vi-al', 'qbc', 'trust', 'random'] as const;
export type StrategyName = (typeof STRATEGY_NAMES)[number];

export const DEFAULT_STRATEGY = 'default' satisfies StrategyName;
export const DEFAULT_SEED = 0;
export const DEFAULT_BUDGET = 100;

interface StrategyDescription {
  title: string;
  asks: string;
  /** What labels the items that have neither a decision nor a given label. */
  consensus: string;
}

export const STRATEGY_DESCRIPTIONS: Record<StrategyName, StrategyDescription> = {
  default: {
    title: 'Recommended',
    asks: 'Weighs all the evidence, and asks where a label is likeliest to be wrong.',
    consensus: 'goldpan’s consensus',
  },
  'vi-al': {
    title: 'VI-AL',
    asks: 'Learns whom to trust with MACE, and asks where it is least sure.',
    consensus: 'the MACE consensus',
  },
  qbc: {
    title: 'QBC',
    asks: 'Asks where the votes are most split.',
    consensus: 'the majority vote',
  },
  trust: {
    title: 'Trust Score',
    asks: 'Asks about items that lie nearest to ones with another label.',
    consensus: 'goldpan’s consensus',
  },
  random: {
    title: 'Random',
    asks: 'Asks in random order, to show how common errors are.',
    consensus: 'the MACE consensus',
  },
};

/** An audit is a round too, but its items are drawn, not ranked. */
export type RoundKind = StrategyName | 'audit';

export const roundTitle = (kind: RoundKind): string =>
  kind === 'audit' ? 'Audit' : STRATEGY_DESCRIPTIONS[kind].title;
