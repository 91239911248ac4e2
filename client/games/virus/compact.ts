import { mediaQuery } from '#client/app/preferences.ts';

/** A phone, or a tablet held upright. The style sheets know it by the class `compact`. */
export const compact = mediaQuery('(width < 900px), (height < 560px)');
