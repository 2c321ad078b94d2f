export CGO_ENABLED = 0

# System packages, as .ci/need takes them.
WINDOW = libx11-6:libX11.so.6 libgl1:libGL.so.1 libegl1:libEGL.so.1 libgles2:libGLESv2.so.2 \
	libglx-mesa0:libGLX_mesa.so.0 libegl-mesa0:libEGL_mesa.so.0 'xclip?:xclip,xsel,wl-copy'
TESTING = xvfb:Xvfb xdotool:xdotool xclip:xclip poppler-utils:pdftotext cadical:cadical \
	sgt-puzzles:sgt-unequal ghostscript:gs
PACKING = 'libdeflate-tools?:libdeflate-gzip' 'libharfbuzz-bin?:hb-subset'
PEERS = sgt-puzzles:sgt-unequal qqwing:qqwing cadical:cadical

# The fonts that the picture reader learns from.
FONTS = fonts-urw-base35 fonts-liberation2 fonts-dejavu fonts-open-sans fonts-lato fonts-crosextra-carlito \
	fonts-crosextra-caladea fonts-roboto-unhinted fonts-oxygen fonts-cantarell fonts-sil-charis fonts-league-spartan \
	fonts-lmodern fonts-cabin fonts-quicksand fonts-adf-gillius fonts-sil-andika fonts-play fonts-yanone-kaffeesatz \
	fonts-b612 fonts-dkg-handwriting fonts-breip fonts-rufscript fonts-kristi fonts-humor-sans fonts-bwht

TARGETS = linux/amd64 linux/arm64 windows/amd64 windows/arm64 darwin/amd64 darwin/arm64 js/wasm

# The packages that start goroutines, or that several goroutines use at once.
CONCURRENT = ./internal/cli/... ./game/internal/... ./solver/internal/fast

# The checker of accessibility that make test-web runs.
AXE_VERSION = 4.14.1
AXE = build/axe-$(AXE_VERSION)/node_modules/axe-core/axe.min.js

# How long make fuzz spends on each target.
FUZZTIME = 1m

.PHONY: run build test test-race test-web fuzz lint vet bench weights web serve dist clean

run: build
	@.ci/need $(WINDOW)
	./futoshiki $(ARGS)

build:
	go build -buildvcs=auto .

test:
	@.ci/need $(WINDOW) $(TESTING)
	go test -timeout 30m ./...

test-race:
	@.ci/need gcc:gcc
	CGO_ENABLED=1 go test -race -short -timeout 30m $$(go list $(CONCURRENT) | grep -v /e2e)

test-web: web $(AXE)
	@.ci/need $(WINDOW) $(TESTING) chromium:chromium firefox-esr:firefox-esr,firefox
	FUTOSHIKI_SITE="$(CURDIR)/build/web" FUTOSHIKI_AXE="$(CURDIR)/$(AXE)" go test -count=1 -timeout 40m -run Browser ./game/internal/e2e

$(AXE):
	@.ci/need npm:npm
	npm install --silent --no-save --ignore-scripts --prefix build/axe-$(AXE_VERSION) axe-core@$(AXE_VERSION)

fuzz:
	@.ci/fuzz $(FUZZTIME)

lint:
	go tool -modfile=.ci/tools.mod golangci-lint run ./...
	linter=$$(go tool -n -modfile=.ci/tools.mod golangci-lint) && GOOS=js GOARCH=wasm "$$linter" run ./game/... ./internal/web/...

vet:
	@for target in $(TARGETS); do \
		echo "go vet for $$target"; \
		GOOS=$${target%/*} GOARCH=$${target#*/} go vet ./... || exit 1; \
	done

bench:
	@.ci/need $(PEERS)
	go run ./internal/tools/bench -only '$(ROWS)' $(if $(EARLIER),-earlier '$(EARLIER)')

weights:
	@.ci/need $(FONTS)
	cd solver/scan/internal/glyph && go run ../train

web:
	@.ci/need $(PACKING)
	go run ./internal/tools/release web build/web

serve: web
	go run ./internal/tools/release serve build/web

dist:
	@.ci/need $(PACKING)
	go run ./internal/tools/release dist build/dist
	FUTOSHIKI_DIST="$(CURDIR)/build/dist" go test -count=1 -run PackedMacBundles ./internal/tools/release

clean:
	rm -rf build futoshiki futoshiki.exe
