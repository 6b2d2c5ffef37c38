// Generated from Rust: see crates/server/src/page_types.rs.

import type * as wire from "./types";

export interface ClubRoutes {
  "GET clubs/{club}": { request: wire.Nothing; answer: wire.ClubView };
  "GET clubs/{club}/members": { request: wire.Nothing; answer: Array<wire.ClubMember> };
  "POST clubs/{club}/members": { request: wire.NewMember; answer: wire.ClubLink };
}

export const CLUB_ROUTES = {
  "GET clubs/{club}": {"gives":"json","sends":"query"},
  "GET clubs/{club}/members": {"gives":"json","sends":"query"},
  "POST clubs/{club}/members": {"gives":"json","sends":"json"},
} as const;
