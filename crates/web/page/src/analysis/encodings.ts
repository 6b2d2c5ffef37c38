/** Those offered for a file that is not UTF-8, the likeliest first. */
export const ENCODINGS = ['windows-1252', 'windows-1250', 'windows-1251', 'windows-1257'] as const;
