/** Stroked paths on a 24 by 24 grid. */
export const PATHS = {
  back: 'm15 5-7 7 7 7',
  captures: 'M4 19 11 12l4 4 6-10M21 11V6h-5M3 19h2',
  chat: 'M4 5h16v11H11l-5 4v-4H4z',
  close: 'm6 6 12 12M18 6 6 18',
  draw: 'M5 9h14M5 15h14',
  edit: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  engine: 'M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4',
  export: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  first: 'M6 5v14M18 5l-7 7 7 7',
  flip: 'M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4',
  forward: 'm9 5 7 7-7 7',
  games: 'M3 6h7l2 2h9v11H3z',
  hint: 'M9 21h6M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  last: 'M18 5v14M6 5l7 7-7 7',
  link: 'M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3',
  mute: 'M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6',
  new: 'M12 5v14M5 12h14',
  numbers: 'M10 4 8 20M16 4l-2 16M5 9h15M4 15h15',
  resign: 'M6 21V4h12l-3 4.5 3 4.5H6',
  review: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 21 21M8 10.5l2 2 3-4',
  settings: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6',
  sound: 'M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4',
};

export type IconName = keyof typeof PATHS;
