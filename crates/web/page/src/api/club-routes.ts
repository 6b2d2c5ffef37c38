// Generated from Rust: see crates/server/src/page_types.rs.

import type * as wire from "./types";

export interface ClubRoutes {
  "GET clubs/{club}": { request: wire.Nothing; answer: wire.ClubView };
  "GET clubs/{club}/members": { request: wire.Nothing; answer: Array<wire.ClubMember> };
  "POST clubs/{club}/members": { request: wire.NewMember; answer: wire.ClubLink };
  "POST clubs/{club}": { request: wire.ClubChanges; answer: wire.Club };
  "POST clubs/{club}/delete": { request: wire.ClubDeletion; answer: wire.ClubDone };
  "POST clubs/{club}/members/{id}": { request: wire.MemberChanges & { id: string }; answer: wire.ClubMember };
  "POST clubs/{club}/groups": { request: wire.GroupChange; answer: Array<wire.ClubMember> };
  "POST clubs/{club}/members/{id}/link": { request: wire.Nothing & { id: string }; answer: wire.ClubLink };
  "POST clubs/{club}/links": { request: wire.NewLinks; answer: Array<wire.ClubLink> };
  "GET clubs/{club}/members/{id}/export": { request: wire.Nothing & { id: string }; answer: wire.MemberExport };
  "POST clubs/{club}/members/{id}/erase": { request: wire.Nothing & { id: string }; answer: wire.ClubDone };
  "POST clubs/{club}/roster/preview": { request: wire.RosterOptions & { file: Blob }; answer: wire.Roster };
  "POST clubs/{club}/roster": { request: wire.RosterOptions & { file: Blob }; answer: wire.Roster };
  "GET clubs/{club}/lobby": { request: wire.Nothing; answer: wire.Lobby };
  "POST clubs/{club}/challenges": { request: wire.NewChallenge; answer: wire.Challenge };
  "POST clubs/{club}/challenges/{id}/accept": { request: wire.Nothing & { id: string }; answer: wire.BegunGame };
  "POST clubs/{club}/challenges/{id}/decline": { request: wire.Nothing & { id: string }; answer: wire.ClubDone };
  "POST clubs/{club}/games": { request: wire.NewClubGame; answer: wire.BegunGame };
  "GET clubs/{club}/ratings": { request: wire.Nothing; answer: Array<wire.RatedMember> };
  "GET clubs/{club}/members/{id}/games": { request: wire.HistoryRequest & { id: string }; answer: wire.MemberHistory };
  "GET clubs/{club}/pdn": { request: wire.ClubPdnRequest; answer: string };
  "GET clubs/{club}/homework": { request: wire.Nothing; answer: Array<wire.ListedHomework> };
  "POST clubs/{club}/homework": { request: wire.NewHomework; answer: wire.HomeworkId };
  "GET clubs/{club}/homework/had": { request: wire.HadRequest; answer: wire.HadByGroup };
  "POST clubs/{club}/homework/site": { request: wire.HomeworkSite; answer: wire.HomeworkSite };
  "GET clubs/{club}/homework/mine": { request: wire.HandoutRequest; answer: wire.MyHomework };
  "POST clubs/{club}/homework/results": { request: wire.HandIn; answer: wire.HandedIn };
  "GET clubs/{club}/homework/{id}": { request: wire.Nothing & { id: string }; answer: wire.HomeworkView };
  "POST clubs/{club}/homework/{id}": { request: wire.NewHomework & { id: string }; answer: wire.HomeworkId };
  "GET clubs/{club}/homework/{id}/links": { request: wire.HandoutRequest & { id: string }; answer: wire.HomeworkLinks };
  "POST clubs/{club}/homework/{id}/remove-result": { request: wire.WhoseResult & { id: string }; answer: wire.ClubDone };
  "POST clubs/{club}/homework/{id}/delete": { request: wire.Nothing & { id: string }; answer: wire.ClubDone };
  "GET clubs/{club}/tournaments": { request: wire.Nothing; answer: Array<wire.TournamentSummary> };
  "POST clubs/{club}/tournaments": { request: wire.NewTournament; answer: wire.TournamentId };
  "POST clubs/{club}/wall-links": { request: wire.Nothing; answer: wire.ClubLink };
  "POST clubs/{club}/wall-links/end": { request: wire.Nothing; answer: wire.EndedWallLinks };
  "GET tournaments/{id}": { request: wire.Nothing & { id: string }; answer: wire.TournamentView };
  "GET tournaments/{id}/cross-table": { request: wire.Nothing & { id: string }; answer: Array<wire.CrossRow> };
  "GET tournaments/{id}/boards": { request: wire.Nothing & { id: string }; answer: wire.LiveBoards };
  "GET tournaments/{id}/pairings.csv": { request: wire.Nothing & { id: string }; answer: string };
  "GET tournaments/{id}/cross-table.csv": { request: wire.Nothing & { id: string }; answer: string };
  "GET tournaments/{id}/pdn": { request: wire.TournamentPdnRequest & { id: string }; answer: string };
  "POST tournaments/{id}/rounds": { request: wire.PairRound & { id: string }; answer: wire.TournamentView };
  "POST tournaments/{id}/rounds/by-hand": { request: wire.PairByHand & { id: string }; answer: wire.TournamentView };
  "POST tournaments/{id}/rounds/unpair": { request: wire.RoundNumber & { id: string }; answer: wire.TournamentView };
  "POST tournaments/{id}/results": { request: wire.EnterResult & { id: string }; answer: wire.TournamentView };
  "POST tournaments/{id}/entries": { request: wire.TournamentEntry & { id: string }; answer: wire.TournamentView };
  "POST tournaments/{id}/withdrawals": { request: wire.TournamentEntry & { id: string }; answer: wire.TournamentView };
  "POST tournaments/{id}/absences": { request: wire.NoteAbsence & { id: string }; answer: wire.TournamentView };
  "POST tournaments/{id}/finish": { request: wire.Nothing & { id: string }; answer: wire.TournamentView };
  "POST tournaments/{id}/name": { request: wire.TournamentName & { id: string }; answer: wire.TournamentView };
  "POST tournaments/{id}/delete": { request: wire.Nothing & { id: string }; answer: wire.TournamentId };
}

export const CLUB_ROUTES = {
  "GET clubs/{club}": {"gives":"json","sends":"query"},
  "GET clubs/{club}/members": {"gives":"json","sends":"query"},
  "POST clubs/{club}/members": {"gives":"json","sends":"json"},
  "POST clubs/{club}": {"gives":"json","sends":"json"},
  "POST clubs/{club}/delete": {"gives":"json","sends":"json"},
  "POST clubs/{club}/members/{id}": {"gives":"json","sends":"json"},
  "POST clubs/{club}/groups": {"gives":"json","sends":"json"},
  "POST clubs/{club}/members/{id}/link": {"gives":"json","sends":"json"},
  "POST clubs/{club}/links": {"gives":"json","sends":"json"},
  "GET clubs/{club}/members/{id}/export": {"gives":"json","sends":"query"},
  "POST clubs/{club}/members/{id}/erase": {"gives":"json","sends":"json"},
  "POST clubs/{club}/roster/preview": {"gives":"json","sends":"file"},
  "POST clubs/{club}/roster": {"gives":"json","sends":"file"},
  "GET clubs/{club}/lobby": {"gives":"json","sends":"query"},
  "POST clubs/{club}/challenges": {"gives":"json","sends":"json"},
  "POST clubs/{club}/challenges/{id}/accept": {"gives":"json","sends":"json"},
  "POST clubs/{club}/challenges/{id}/decline": {"gives":"json","sends":"json"},
  "POST clubs/{club}/games": {"gives":"json","sends":"json"},
  "GET clubs/{club}/ratings": {"gives":"json","sends":"query"},
  "GET clubs/{club}/members/{id}/games": {"gives":"json","sends":"query"},
  "GET clubs/{club}/pdn": {"gives":"text","sends":"query"},
  "GET clubs/{club}/homework": {"gives":"json","sends":"query"},
  "POST clubs/{club}/homework": {"gives":"json","sends":"json"},
  "GET clubs/{club}/homework/had": {"gives":"json","sends":"query"},
  "POST clubs/{club}/homework/site": {"gives":"json","sends":"json"},
  "GET clubs/{club}/homework/mine": {"gives":"json","sends":"query"},
  "POST clubs/{club}/homework/results": {"gives":"json","sends":"json"},
  "GET clubs/{club}/homework/{id}": {"gives":"json","sends":"query"},
  "POST clubs/{club}/homework/{id}": {"gives":"json","sends":"json"},
  "GET clubs/{club}/homework/{id}/links": {"gives":"json","sends":"query"},
  "POST clubs/{club}/homework/{id}/remove-result": {"gives":"json","sends":"json"},
  "POST clubs/{club}/homework/{id}/delete": {"gives":"json","sends":"json"},
  "GET clubs/{club}/tournaments": {"gives":"json","sends":"query"},
  "POST clubs/{club}/tournaments": {"gives":"json","sends":"json"},
  "POST clubs/{club}/wall-links": {"gives":"json","sends":"json"},
  "POST clubs/{club}/wall-links/end": {"gives":"json","sends":"json"},
  "GET tournaments/{id}": {"gives":"json","sends":"query"},
  "GET tournaments/{id}/cross-table": {"gives":"json","sends":"query"},
  "GET tournaments/{id}/boards": {"gives":"json","sends":"query"},
  "GET tournaments/{id}/pairings.csv": {"gives":"text","sends":"query"},
  "GET tournaments/{id}/cross-table.csv": {"gives":"text","sends":"query"},
  "GET tournaments/{id}/pdn": {"gives":"text","sends":"query"},
  "POST tournaments/{id}/rounds": {"gives":"json","sends":"json"},
  "POST tournaments/{id}/rounds/by-hand": {"gives":"json","sends":"json"},
  "POST tournaments/{id}/rounds/unpair": {"gives":"json","sends":"json"},
  "POST tournaments/{id}/results": {"gives":"json","sends":"json"},
  "POST tournaments/{id}/entries": {"gives":"json","sends":"json"},
  "POST tournaments/{id}/withdrawals": {"gives":"json","sends":"json"},
  "POST tournaments/{id}/absences": {"gives":"json","sends":"json"},
  "POST tournaments/{id}/finish": {"gives":"json","sends":"json"},
  "POST tournaments/{id}/name": {"gives":"json","sends":"json"},
  "POST tournaments/{id}/delete": {"gives":"json","sends":"json"},
} as const;
