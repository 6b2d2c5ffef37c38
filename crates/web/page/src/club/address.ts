/** The address of a club, or of something in it. It holds no token. */
export function clubAddress(club: string, ...parts: string[]): string {
  return ['/club', club, ...parts].filter((part) => part !== '').join('/');
}
