version: "2"
run:
  tests: true
linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - intrange
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    depguard:
      rules:
        engine-stays-in-game:
          files: ["$all", "!**/game/*.go"]
          deny:
            - pkg: github.com/hajimehoshi/ebiten
              desc: only package game may import Ebitengine, so that the rest runs with no display
        screens-stand-apart:
          files: ["**/game/internal/screen/**/*.go"]
          deny:
            - pkg: futoshiki/game/internal/screen
              desc: a screen reaches another through shell.Navigator
        solver-stands-alone:
          files: ["**/solver/**/*.go", "**/levels/**/*.go"]
          deny:
            - pkg: futoshiki/game
              desc: imports point from the game down to the solver, never up
            - pkg: futoshiki/internal/cli
              desc: imports point from the command line down to the solver, never up
    gocognit:
      min-complexity: 35
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
