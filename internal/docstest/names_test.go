package docstest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// goPackage is a folder of the project, with the exported names that its source declares.
type goPackage struct {
	dir string
	// names are reached as package.Name. Members are methods and fields.
	names, members []string
}

func (p goPackage) public() bool { return p.dir != "." && !strings.Contains(p.dir, "internal") }

func goPackages(t *testing.T) (packages []goPackage) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join(root, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(packages, func(p goPackage) bool { return p.dir == path.Dir(name) })
		if i < 0 {
			i, packages = len(packages), append(packages, goPackage{dir: path.Dir(name)})
		}
		ast.Inspect(file, packages[i].declare)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return packages
}

// declare notes the names that a node declares, and reports whether it may hold more.
func (p *goPackage) declare(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.FuncDecl:
		if node.Recv == nil {
			p.names = append(p.names, node.Name.Name)
		} else {
			p.members = append(p.members, node.Name.Name)
		}
		return false
	case *ast.TypeSpec:
		p.names = append(p.names, node.Name.Name)
	case *ast.ValueSpec:
		for _, name := range node.Names {
			p.names = append(p.names, name.Name)
		}
		return false
	case *ast.Field:
		for _, name := range node.Names {
			p.members = append(p.members, name.Name)
		}
	}
	return true
}

func TestGoNamesInTheDocsExist(t *testing.T) {
	// In the other docs, a capitalised word by itself is a key or a button.
	aboutTheLibrary := []string{"solver.md", "levels.md", "techniques.md"}
	goName := regexp.MustCompile("`(?:([a-z]+)\\.)?([A-Z]+[a-z]\\w*)(?:\\(\\))?`")
	packages, checked := goPackages(t), 0
	for doc, text := range docs(t) {
		for _, match := range goName.FindAllStringSubmatch(text, -1) {
			qualifier, name := match[1], match[2]
			named := func(p goPackage) bool { return path.Base(p.dir) == qualifier }
			declares := func(p goPackage) bool { return named(p) && slices.Contains(p.names, name) }
			switch {
			case qualifier == "" && slices.Contains(aboutTheLibrary, doc):
				declares = func(p goPackage) bool {
					return p.public() && (slices.Contains(p.names, name) || slices.Contains(p.members, name))
				}
			case !slices.Contains(aboutTheLibrary, doc) && !slices.ContainsFunc(packages, named):
				continue
			}
			checked++
			if !slices.ContainsFunc(packages, declares) {
				t.Errorf("%s names %s, which does not exist", doc, match[0])
			}
		}
	}
	if checked == 0 {
		t.Error("the docs name nothing in Go")
	}
}
