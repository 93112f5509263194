import { format, getFormatFromId, getFormatInfo } from 'numfmt';
import { assertIntact } from '../refusals.ts';
import { elementsNamed, unescapedXml } from './xml.ts';

/** Turns a number, as a sheet stores it, into a cell's text. */
export type NumberFormat = (stored: string) => string;

const LAST_DAY = 2_958_465;
const DAYS_BEFORE_1904 = 1462;

/** Excel shows 15 digits, beyond which a fraction has only binary noise. */
export const plainNumber: NumberFormat = (stored) => {
  if (/^-?[1-9]\d*$/.test(stored)) return stored;
  const number = Number(stored);
  assertIntact(Number.isFinite(number));
  const rounded = Number.isInteger(number) || stored.length <= 15 ? number : Number(number.toPrecision(15));
  return Math.abs(rounded) < 1e21 ? String(rounded) : rounded.toLocaleString('en-US', { useGrouping: false });
};

export const withoutIdleTime = (iso: string): string => iso.replace(/(T00:00:00)?(\.0+)?Z?$/, '');

/** Dates and times are read as ISO 8601, and codes such as 007 as they are shown. Other formats are mere looks. */
function formatOf(code: string, isFrom1904: boolean): NumberFormat {
  const mask = code.split(';')[0].replace(/["\\]|\[[^[\]]*\]/g, '');
  if (/^0[0 -]*0$/.test(mask))
    return (stored) => (/^\d{1,15}$/.test(stored) ? format(mask, Number(stored)) : plainNumber(stored));
  const { type, isDate } = getFormatInfo(code);
  if (!isDate) return plainNumber;
  const isDuration = /\[[hms]+\]/i.test(code);
  return (stored) => {
    const days = Number(stored);
    if (!(days >= 0 && days <= LAST_DAY)) return plainNumber(stored);
    return withoutIdleTime(
      isDuration || (type === 'time' && days < 1)
        ? format('[hh]:mm:ss.000', days)
        : format('yyyy-mm-dd"T"hh:mm:ss.000', days + (isFrom1904 ? DAYS_BEFORE_1904 : 0)),
    );
  };
}

/** The format of each cell style. */
export function numberFormats(stylesXml: string, isFrom1904: boolean): NumberFormat[] {
  const custom = new Map(
    elementsNamed(stylesXml, 'numFmt', 'numFmts').map(({ attributes: { numFmtId, formatCode = '' } }) => [
      numFmtId,
      formatOf(unescapedXml(formatCode), isFrom1904),
    ]),
  );
  return elementsNamed(stylesXml, 'xf', 'cellXfs').map(
    ({ attributes: { numFmtId = '0' } }) =>
      custom.get(numFmtId) ?? formatOf(getFormatFromId(Number(numFmtId)), isFrom1904),
  );
}
