//go:build linux

package e2e

import (
	"bytes"
	"cmp"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

// server is the plainest of hosts: it compresses nothing, lets nothing be
// cached, and has the site under a sub-path.
type server struct {
	*httptest.Server
	mu    sync.Mutex
	files map[string][]byte
	sent  int
}

const subPath = "/games/futoshiki/"

func serveSite(t testing.TB) *server {
	site := os.Getenv("FUTOSHIKI_SITE")
	if site == "" {
		t.Skip("skipped: make test-web builds the site and runs this")
	}
	s := &server{files: map[string][]byte{}}
	paths, _ := filepath.Glob(filepath.Join(site, "*")) // the pattern is well formed
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		s.files[filepath.Base(path)] = data
	}
	s.Server = httptest.NewServer(s)
	t.Cleanup(s.Close)
	return s
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, subPath), "index.html")
	s.mu.Lock()
	data := s.files[name]
	s.sent += len(data)
	s.mu.Unlock()
	if data == nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}

func (s *server) address() string { return s.URL + subPath }

func (s *server) link() string { return s.address() + "#" + url.PathEscape(line) }

func (s *server) bytesSent() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.sent
}

var gameName = regexp.MustCompile(`^futoshiki-(\w+)\.bin$`)

func (s *server) version() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	for name := range s.files {
		if match := gameName.FindStringSubmatch(name); match != nil {
			return match[1]
		}
	}
	return ""
}

// publish replaces the site by the same one under another version.
func (s *server) publish(version string) {
	old := s.version()
	s.mu.Lock()
	defer s.mu.Unlock()
	files := map[string][]byte{}
	for name, data := range s.files {
		files[strings.ReplaceAll(name, old, version)] = bytes.ReplaceAll(data, []byte(old), []byte(version))
	}
	s.files = files
}

// cutGameShort leaves half of the game's file, until mend is called.
func (s *server) cutGameShort() (mend func()) {
	name := "futoshiki-" + s.version() + ".bin"
	s.mu.Lock()
	defer s.mu.Unlock()
	whole := s.files[name]
	s.files[name] = whole[:len(whole)/2]
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.files[name] = whole
	}
}
