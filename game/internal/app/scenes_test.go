//go:build !js

package app_test

import (
	"context"
	"testing"

	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/app/shell"
)

func TestEverySceneFitsAndCanBeWorked(t *testing.T) {
	apptest.AuditScenes(t, []apptest.Scene{
		{Name: "notice", Keys: "ctrl+v", Proof: "Could not read"},
		{Name: "wait", Proof: "One moment", Reach: func(p *apptest.Player) {
			p.Shell.JobWait = 0
			endless := func(ctx context.Context) (struct{}, error) { return <-ctx.Done(), nil }
			shell.Await(p.Shell, "Making a fresh expert 9×9 puzzle.", endless, func(struct{}, error) {})
		}},
	})
}
