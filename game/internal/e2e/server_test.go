//go:build linux

package e2e

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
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
	// policy is the content-security policy, if any.
	policy string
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
	if s.policy != "" {
		w.Header().Set("Content-Security-Policy", s.policy)
	}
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

func (s *server) setPolicy(policy string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.policy = policy
}

func (s *server) add(name string, data []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.files[name] = data
}

var optionalList = regexp.MustCompile("JSON.parse\\(`.*?`\\)")

// offerOptional makes words.txt the site's only optional file, as the build would.
func (s *server) offerOptional(text string) (file string) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(text)) // a buffer takes it all
	_ = w.Close()
	sum := sha256.Sum256(packed.Bytes())
	file = fmt.Sprintf("futoshiki-words.txt.%.6x.bin", sum)
	list := fmt.Appendf(nil, "JSON.parse(`{\"words.txt\":{\"file\":%q,\"integrity\":\"sha256-%s\"}}`)", file, base64.StdEncoding.EncodeToString(sum[:]))
	s.mu.Lock()
	defer s.mu.Unlock()
	s.files[file] = packed.Bytes()
	for _, name := range []string{"index.html", "worker.js"} {
		s.files[name] = optionalList.ReplaceAllLiteral(s.files[name], list)
	}
	return file
}
