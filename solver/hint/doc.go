// Package hint solves each kind of puzzle as a person would, to explain the
// next digit and to grade a puzzle.
//
// A cell's candidates are the digits that it may still hold. They start as 1
// to n, and a given or placed digit leaves its peers. Every other change is a
// [Step]: one use of a [Technique], which follows from its evidence cells
// alone. No step rests on the solution, on uniqueness or on pencil marks.
//
// The techniques form a ladder, which is climbed only as far as needed and
// restarted from the bottom after each success.
//
// [Stages] arranges a hint for a player, as arguments that a screen can draw.
//
// This package holds the questions and their results. Under internal,
// candidates is the board, technique finds the facts of each use, proof picks
// the cheapest argument, grade solves with no reasons, and explain writes the words.
package hint
