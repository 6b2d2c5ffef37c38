// Generated from Rust: see crates/server/src/page_types.rs.

import type * as wire from "./types";

export interface Routes {
  "game": { request: wire.GameRequest; answer: wire.GameView };
  "explain": { request: wire.ExplainRequest; answer: wire.Judgement };
  "captures": { request: wire.CapturesRequest; answer: wire.CaptureList };
  "landings": { request: wire.LandingsRequest; answer: Array<wire.Landing> };
  "count": { request: wire.CountRequest; answer: wire.CountCheck };
  "lessons": { request: wire.LessonsRequest; answer: Array<wire.Lesson> };
  "course": { request: wire.LessonsRequest; answer: Array<wire.CourseStage> };
  "course/lessons/{number}": { request: wire.CourseRequest; answer: wire.CourseLesson };
  "course/exams/{number}": { request: wire.CourseRequest; answer: Array<wire.CourseTask> };
  "drills": { request: wire.DrillRequest; answer: wire.PosedDrill };
  "drills/class": { request: wire.ClassRequest; answer: Array<wire.PosedDrill> };
  "puzzles": { request: wire.Nothing; answer: Array<wire.PuzzleGrade> };
  "puzzles/themes": { request: wire.Nothing; answer: Array<wire.PuzzleTheme> };
  "puzzles/daily": { request: wire.DailyPuzzleRequest; answer: wire.PuzzleView };
  "puzzles/standing": { request: wire.PuzzleStandingRequest; answer: wire.PuzzleStanding };
  "puzzles/pdn": { request: wire.PuzzlesPdnRequest; answer: string };
  "puzzles/{number}": { request: wire.PuzzleRequest; answer: wire.PuzzleView };
  "sheets/drills": { request: wire.DrillSheetRequest; answer: Array<wire.SolvedDrill> };
  "sheets/puzzles": { request: wire.PuzzleSheetRequest; answer: Array<wire.PuzzleView> };
  "sets/write": { request: wire.LinkContent; answer: wire.LinkText };
  "sets/read": { request: wire.LinkText; answer: wire.OpenedLink };
  "sets/puzzles": { request: wire.PickRequest; answer: Array<wire.SetItem> };
  "sets/win": { request: wire.GameRequest; answer: wire.Wins };
  "endings": { request: wire.Nothing; answer: Array<wire.EndingKind> };
  "endings/position": { request: wire.EndingPositionRequest; answer: wire.EndingView };
  "endings/play": { request: wire.GameRequest; answer: wire.PlayoutView };
  "endings/{number}": { request: wire.EndingRequest; answer: wire.EndingView };
  "rungs": { request: wire.Nothing; answer: Array<wire.RungView> };
  "rating": { request: wire.RatingRequest; answer: wire.Rating };
  "odds": { request: wire.OddsRequest; answer: wire.OddsPosition };
  "computer": { request: wire.ComputerRequest; answer: wire.ComputerMove };
  "computer/draw": { request: wire.DrawOffer; answer: wire.DrawAnswer };
  "analysis": { request: wire.AnalysisRequest; answer: wire.Analysis };
  "review": { request: wire.GameRequest; answer: wire.MoveReview };
  "turning-point": { request: wire.TurningPointRequest; answer: wire.TurningPointAnswer };
  "clear-mistake": { request: wire.GameRequest; answer: wire.ClearMistake };
  "pdn/list": { request: wire.PdnListRequest & { file: Blob }; answer: wire.PdnList };
  "pdn/read": { request: wire.PdnReadRequest; answer: wire.PdnReading };
  "pdn/edit": { request: wire.EditRequest; answer: wire.EditedGame };
  "pdn/record": { request: wire.RecordRequest; answer: wire.PdnGame };
  "pdn/write": { request: wire.PdnWriteRequest; answer: wire.PdnText };
  "pdn/link/write": { request: wire.PdnGameInput; answer: wire.LinkText };
  "pdn/link/read": { request: wire.LinkText; answer: wire.PdnGame };
  "diagram.svg": { request: wire.DiagramRequest; answer: string };
  "host": { request: wire.Nothing; answer: wire.Host };
  "rooms": { request: wire.CreateRequest; answer: wire.Seat };
  "rooms/{id}": { request: { id: string }; answer: wire.RoomView };
  "rooms/{id}/join": { request: wire.JoinRequest & { id: string }; answer: wire.Seat };
  "rooms/{id}/pdn": { request: { id: string }; answer: string };
  "clubs": { request: wire.NewClub; answer: wire.ClubLink };
}

export const ROUTES = {
  "game": {"cost":"quick","gives":"json","sends":"json"},
  "explain": {"cost":"quick","gives":"json","sends":"json"},
  "captures": {"cost":"quick","gives":"json","sends":"json"},
  "landings": {"cost":"quick","gives":"json","sends":"json"},
  "count": {"cost":"quick","gives":"json","sends":"json"},
  "lessons": {"cost":"quick","gives":"json","sends":"query"},
  "course": {"cost":"quick","gives":"json","sends":"query"},
  "course/lessons/{number}": {"cost":"quick","gives":"json","sends":"query"},
  "course/exams/{number}": {"cost":"quick","gives":"json","sends":"query"},
  "drills": {"cost":"quick","gives":"json","sends":"query"},
  "drills/class": {"cost":"quick","gives":"json","sends":"query"},
  "puzzles": {"cost":"quick","gives":"json","sends":"query"},
  "puzzles/themes": {"cost":"quick","gives":"json","sends":"query"},
  "puzzles/daily": {"cost":"quick","gives":"json","sends":"query"},
  "puzzles/standing": {"cost":"quick","gives":"json","sends":"json"},
  "puzzles/pdn": {"cost":"quick","gives":"text","sends":"query"},
  "puzzles/{number}": {"cost":"quick","gives":"json","sends":"query"},
  "sheets/drills": {"cost":"quick","gives":"json","sends":"query"},
  "sheets/puzzles": {"cost":"quick","gives":"json","sends":"query"},
  "sets/write": {"cost":"quick","gives":"json","sends":"json"},
  "sets/read": {"cost":"quick","gives":"json","sends":"json"},
  "sets/puzzles": {"cost":"quick","gives":"json","sends":"query"},
  "sets/win": {"cost":"study","gives":"json","sends":"json"},
  "endings": {"cost":"quick","gives":"json","sends":"query"},
  "endings/position": {"cost":"quick","gives":"json","sends":"query"},
  "endings/play": {"cost":"quick","gives":"json","sends":"json"},
  "endings/{number}": {"cost":"quick","gives":"json","sends":"query"},
  "rungs": {"cost":"quick","gives":"json","sends":"query"},
  "rating": {"cost":"quick","gives":"json","sends":"json"},
  "odds": {"cost":"quick","gives":"json","sends":"query"},
  "computer": {"cost":"move","gives":"json","sends":"json"},
  "computer/draw": {"cost":"move","gives":"json","sends":"json"},
  "analysis": {"cost":"study","gives":"json","sends":"json"},
  "review": {"cost":"study","gives":"json","sends":"json"},
  "turning-point": {"cost":"study","gives":"json","sends":"json"},
  "clear-mistake": {"cost":"study","gives":"json","sends":"json"},
  "pdn/list": {"cost":"pdn","gives":"json","sends":"file"},
  "pdn/read": {"cost":"pdn","gives":"json","sends":"json"},
  "pdn/edit": {"cost":"pdn","gives":"json","sends":"json"},
  "pdn/record": {"cost":"pdn","gives":"json","sends":"json"},
  "pdn/write": {"cost":"pdn","gives":"json","sends":"json"},
  "pdn/link/write": {"cost":"pdn","gives":"json","sends":"json"},
  "pdn/link/read": {"cost":"pdn","gives":"json","sends":"json"},
  "diagram.svg": {"cost":"picture","gives":"text","sends":"query"},
  "host": {"cost":null,"gives":"json","sends":"query"},
  "rooms": {"cost":null,"gives":"json","sends":"json"},
  "rooms/{id}": {"cost":null,"gives":"json","sends":"query"},
  "rooms/{id}/join": {"cost":null,"gives":"json","sends":"json"},
  "rooms/{id}/pdn": {"cost":null,"gives":"text","sends":"query"},
  "clubs": {"cost":null,"gives":"json","sends":"json"},
} as const;

export const DRILL_THEMES: Record<wire.Rules, readonly wire.Theme[]> = {"fmjd":["longest","backward","king_landing","far_row","jumped_blocks"],"house":["longest","backward","most_kings","king_landing","far_row","jumped_blocks"]};
