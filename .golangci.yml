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
    # Imports point down the table in docs/architecture.md. The rules follow
    # that table from the top, and a file must pass every rule that names it.
    depguard:
      rules:
        only-game-has-the-engine:
          files: ["$all", "!**/game/*.go"]
          list-mode: lax
          allow: [github.com/hajimehoshi/ebiten/v2/examples/resources/fonts]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: all but package game must run with no display }
        only-main-has-the-commands:
          files: ["**/internal/**/*.go", "!**/internal/cli/**"]
          deny:
            - { pkg: futoshiki/internal/cli, desc: &up imports point down the table in docs/architecture.md }
        only-tests-and-tools-have-puzzletest:
          files: ["**/internal/cli/**", "**/internal/web/**", "!$test"]
          deny:
            - { pkg: futoshiki/internal/puzzletest, desc: it is for tests and benchmarks }
            - { pkg: futoshiki/internal/tools, desc: those are programs behind make }
        commands:
          files: ["**/internal/cli/*/**", "!$test"]
          deny:
            - { pkg: futoshiki/internal/cli$, desc: *up }
            - { pkg: futoshiki/internal/cli/window, desc: *up }
            - { pkg: futoshiki/internal/cli/solving, desc: *up }
            - { pkg: futoshiki/internal/cli/making, desc: *up }
        shared-by-commands:
          files: ["**/internal/cli/console/**", "!$test"]
          deny:
            - { pkg: futoshiki/internal/cli/teaching, desc: *up }
            - { pkg: futoshiki/game, desc: only a command opens the window or draws }
        console:
          files: ["**/internal/cli/console/*.go", "**/internal/{atomicfile,phrase,plaintext}/**", "!$test"]
          list-mode: lax
          allow: [futoshiki/internal/atomicfile, futoshiki/internal/phrase]
          deny: &everything-else
            - { pkg: futoshiki, desc: *up }
        game:
          files: ["**/game/**", "!$test"]
          list-mode: lax
          allow: [futoshiki/internal/atomicfile, futoshiki/internal/phrase, futoshiki/internal/plaintext]
          deny:
            - { pkg: futoshiki/internal, desc: *up }
            - { pkg: gonum.org, desc: plots belong to the command line and would swell the web build }
        export:
          files: ["**/game/export/**", "!$test"]
          deny:
            - { pkg: futoshiki/game$, desc: *up }
        app:
          files: ["**/game/internal/**", "!$test"]
          deny:
            - { pkg: futoshiki/game$, desc: *up }
            - { pkg: futoshiki/game/export, desc: *up }
        only-scanner-has-the-reader:
          files: ["**/game/**", "!**/platform/scanner/*.go", "!$test"]
          deny:
            - { pkg: futoshiki/solver/scan, desc: a browser fetches the picture reader only at first use }
        below-app:
          files: ["**/game/internal/**", "!**/game/internal/app/*.go", "!**/apptest/*.go", "!**/scanner/worker/*.go", "!$test"]
          deny:
            - { pkg: futoshiki/game/internal/app$, desc: *up }
            - { pkg: futoshiki/game/internal/platform, desc: *up }
            - { pkg: futoshiki/game/internal/screen, desc: a screen reaches another through shell.Navigator }
        ui:
          files: ["**/game/internal/{ui,render,model,words}/**", "!$test"]
          deny:
            - { pkg: futoshiki/game/internal/app, desc: *up }
            - { pkg: futoshiki/game/internal/view, desc: *up }
        render:
          files: ["**/game/internal/{render,words}/**", "!$test"]
          deny:
            - { pkg: futoshiki/game/internal/ui, desc: *up }
        models:
          files: ["**/game/internal/model/**", "!$test"]
          deny:
            - { pkg: futoshiki/game/internal/render, desc: &model a model has no picture and no input }
            - { pkg: futoshiki/game/internal/ui, desc: *model }
        levels-and-assets:
          files: ["**/{levels,assets}/**", "!$test"]
          list-mode: lax
          allow: [futoshiki/assets, futoshiki/internal/phrase, futoshiki/levels, futoshiki/solver]
          deny: *everything-else
        solver-tree:
          files: ["**/solver/**", "!$test"]
          list-mode: lax
          allow: [futoshiki/solver, futoshiki/internal/phrase, futoshiki/internal/plaintext]
          deny: *everything-else
        scan:
          files: ["**/solver/scan/**", "!$test"]
          list-mode: lax
          allow: [futoshiki/solver/scan/internal/, futoshiki/solver/internal/fast, futoshiki/solver/puzzle]
          deny:
            - { pkg: futoshiki, desc: &small the browser fetches the reader by itself so it links little }
            - { pkg: gonum.org, desc: *small }
            - { pkg: regexp, desc: *small }
        below-scan:
          files: ["**/solver/{generate,hint,trace}/**", "!$test"]
          deny:
            - { pkg: futoshiki/solver/scan, desc: *up }
        hint:
          files: ["**/solver/hint/**", "!$test"]
          deny:
            - { pkg: futoshiki/solver/generate, desc: *up }
        solver:
          files: ["**/solver/*.go", "!$test"]
          list-mode: lax
          allow: [futoshiki/solver/search$, futoshiki/solver/internal/, futoshiki/solver/format$, futoshiki/solver/puzzle]
          deny: *everything-else
        engines:
          files: ["**/solver/{search,csp,internal,source}/**", "!$test"]
          list-mode: lax
          allow: [futoshiki/internal/phrase, futoshiki/solver/internal/, futoshiki/solver/format$, futoshiki/solver/puzzle]
          deny: *everything-else
        format:
          files: ["**/solver/format/**", "!$test"]
          list-mode: lax
          allow: [futoshiki/internal/phrase, futoshiki/internal/plaintext, futoshiki/solver/format/internal/, futoshiki/solver/internal/enum, futoshiki/solver/internal/fast, futoshiki/solver/puzzle]
          deny: *everything-else
        puzzle:
          files: ["**/solver/puzzle/**", "!$test"]
          list-mode: lax
          allow: [futoshiki/internal/phrase, futoshiki/solver/internal/enum]
          deny: *everything-else
    gocognit:
      min-complexity: 35
  exclusions:
    presets: [std-error-handling]
    rules:
      # Every command has these, and the table of commands says what they do.
      - { path: ^internal/cli/, linters: [revive], text: 'exported method \w+\.(Run|Help|Validate) should have comment' }
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
