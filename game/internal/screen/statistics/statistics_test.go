//go:build !js

package statistics_test

import (
	"testing"

	"futoshiki/game/internal/app/apptest"
)

func TestTheOverviewAccountsForEveryWin(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Solve(p.TypeIn)
	p.WinDaily("9 March")
	p.Press("a")
	p.Sees("2 solved in all", "Easy 5×5, 1 solved", "And 1 win of smaller or ungraded puzzles.")
}

func TestEverySceneFitsAndCanBeWorked(t *testing.T) {
	apptest.AuditScenes(t, []apptest.Scene{
		{Name: "statistics", Proof: "Hollow bars", Reach: apptest.WithHistory("a")},
		{Name: "statistics-empty", Keys: "a", Proof: "its time shows here"},
	})
}
