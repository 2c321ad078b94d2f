// Package solver solves Futoshiki and Sudoku puzzles, in two ways.
//
// [Solve], [Count], [Check] and [Conflict] want only the answer, and get it
// from an engine that is as fast as we can make it. Which solution it meets
// first on a puzzle with several is the same every time, but may change from
// one release to the next.
//
// [Search] and [Watch] run the recursive backtracking search that courses
// teach, under a choice of [Strategy]. Its counts of calls never change.
//
// Puzzles come from package [futoshiki/solver/puzzle], or are read from text
// by [futoshiki/solver/format]. For steps that a person can follow, see
// [futoshiki/solver/hint].
//
// All functions may be called from many goroutines at once. A cancelled call
// returns its context's error, never a verdict.
package solver
