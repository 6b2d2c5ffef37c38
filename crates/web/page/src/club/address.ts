/** The address of a club, or of something in it. It holds no token. */
export function clubAddress(club: string, ...parts: string[]): string {
  return ['/club', club, ...parts].filter((part) => part !== '').join('/');
}

/** The address that lets a person in. The server never sees what follows the `#`. */
export function personalAddress({ club, token }: { club: string; token: string }): string {
  return `${clubAddress(club)}#${token}`;
}
