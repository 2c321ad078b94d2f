package languages

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"go/ast"
	"go/constant"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"futoshiki/internal/phrase"
)

var update = flag.Bool("update", false, "write en.json from the source")

const root = "../.."

// use is a message that the source has, with its singular if it counts.
type use struct {
	message, singular phrase.Message
	file              string
}

// TestEnglishListsTheMessagesOfTheSource lets the descriptions age, so that moving code changes no catalogue.
func TestEnglishListsTheMessagesOfTheSource(t *testing.T) {
	uses := slices.Concat(usesInGo(t, "linux", "amd64", "./..."), usesInGo(t, "js", "wasm", "./game/internal/platform/browser"), usesInPage(t))
	file := catalogueOf(t, uses)
	if *update {
		if err := os.WriteFile("en.json", file, 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	fresh, err := phrase.Read("en", file)
	if err != nil {
		t.Fatal(err)
	}
	listed := listedInEnglish(t)
	for message, forms := range fresh.Messages {
		if listed[message] == nil || listed[message]["one"] != forms["one"] {
			t.Errorf("en.json lacks %q", message)
		}
		delete(listed, message)
	}
	for message := range listed {
		t.Errorf("en.json has %q, which is never used", message)
	}
	if t.Failed() {
		t.Log("Run go generate ./assets/languages")
	}
}

func usesInGo(t *testing.T, system, arch, pattern string) (uses []use) {
	config := &packages.Config{Mode: packages.LoadSyntax, Dir: root, Env: append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)}
	loaded, err := packages.Load(config, pattern)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("the source does not compile: ", err)
	}
	for _, p := range loaded {
		for _, file := range p.Syntax {
			name := strings.TrimPrefix(p.PkgPath, "futoshiki/") + "/" + filepath.Base(p.Fset.File(file.Pos()).Name())
			uses = append(uses, usesInFile(t, p.TypesInfo, file, name)...)
		}
	}
	return uses
}

func usesInFile(t *testing.T, info *types.Info, file *ast.File, name string) (uses []use) {
	messageOf := func(e ast.Expr) phrase.Message {
		if known := info.Types[e]; known.Value != nil && known.Type.String() == "futoshiki/internal/phrase.Message" {
			return phrase.Message(constant.StringVal(known.Value))
		}
		return ""
	}
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool {
		if e, ok := node.(ast.Expr); ok && messageOf(e) != "" {
			uses = append(uses, use{message: messageOf(e), file: name})
			return false
		}
		call, ok := node.(*ast.CallExpr)
		if !ok {
			return true
		}
		switch types.ExprString(call.Fun) {
		case "phrase.New", "phrase.Text", "phrase.Error":
			if m := messageOf(call.Args[0]); m != "" && !call.Ellipsis.IsValid() && len(m.Names()) != len(call.Args)-1 {
				t.Errorf("%s: %q is given %d values", name, m, len(call.Args)-1)
			}
		case "phrase.Count":
			counted := use{message: messageOf(call.Args[2]), singular: messageOf(call.Args[1]), file: name}
			if counted.message == "" || counted.singular == "" || len(namesBesideCount(counted.message)) != len(call.Args)-3 {
				t.Errorf("%s: %s must have both its texts written out, and a value for each name", name, types.ExprString(call))
			}
			uses = append(uses, counted)
			for _, value := range call.Args[3:] {
				ast.Inspect(value, visit)
			}
			return false
		}
		return true
	}
	ast.Inspect(file, visit)
	return uses
}

// pageMessage matches say("…") in a script, and the text or content of an element that has data-say.
var pageMessage = regexp.MustCompile(`\bsay\("([^"]+)"|data-say>(.+?)</|data-say content="([^"]+)"`)

func usesInPage(t *testing.T) (uses []use) {
	for _, name := range []string{"internal/web/page/index.html", "internal/web/page/loader.js"} {
		text, err := os.ReadFile(filepath.Join(root, name))
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range pageMessage.FindAllStringSubmatch(string(text), -1) {
			uses = append(uses, use{message: phrase.Message(cmp.Or(match[1:]...)), file: name})
		}
	}
	return uses
}

// loneValue matches a message that has nothing to translate.
var loneValue = regexp.MustCompile(`^\{\w+\}$`)

// catalogueOf gives each message a line. Those of one file stay together, which helps a translator.
func catalogueOf(t *testing.T, uses []use) []byte {
	slices.SortStableFunc(uses, func(a, b use) int { return cmp.Compare(a.file, b.file) })
	var lines []string
	for i, first := range uses {
		if loneValue.MatchString(string(first.message)) || slices.ContainsFunc(uses[:i], func(u use) bool { return u.message == first.message }) {
			continue
		}
		files := map[string]bool{}
		for _, u := range uses[i:] {
			if u.message == first.message {
				files[u.file] = true
			}
			if u.message == first.message && u.singular != first.singular {
				t.Errorf("%q has two singulars, %q and %q: put a context and a bar before one use", u.message, u.singular, first.singular)
			}
		}
		forms := phrase.Forms{"description": strings.Join(slices.Sorted(maps.Keys(files)), ", "), "other": shown(first.message)}
		if first.singular != "" {
			forms["one"] = shown(first.singular)
		}
		lines = append(lines, entry(first.message, forms))
	}
	return []byte("{\n" + strings.Join(lines, ",\n") + "\n}\n")
}

// shown leaves out a message's context.
func shown(m phrase.Message) string { return string(m[strings.IndexByte(string(m), '|')+1:]) }

// entry is a line of a catalogue.
func entry(message phrase.Message, forms phrase.Forms) string {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(map[phrase.Message]phrase.Forms{message: forms}) // it is plain data
	return "  " + strings.TrimSuffix(text.String()[1:], "}\n")
}

var (
	expectedAbsent = regexp.MustCompile(`\.SeesNo\("([^"]+)"\)`)
	runOfWords     = regexp.MustCompile(`[A-Za-z][A-Za-z ]+[a-z]`)
)

// A test that a text is absent would pass for ever once the wording had changed.
func TestWhatTestsExpectToBeAbsentIsStillSaid(t *testing.T) {
	english, _ := files.ReadFile("en.json") // without it, nothing is said
	err := filepath.WalkDir(filepath.Join(root, "game"), func(path string, _ os.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, match := range expectedAbsent.FindAllSubmatch(source, -1) {
			for _, words := range runOfWords.FindAll(match[1], -1) {
				if !bytes.Contains(bytes.ToLower(english), bytes.ToLower(words)) {
					t.Errorf("%s looks for %q, which no message has", path, words)
				}
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
