//go:build linux

package e2e

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"
)

// slowLink lets a response through at 10 Mbit/s.
type slowLink struct {
	http.ResponseWriter
	free time.Time
}

func (l *slowLink) Write(data []byte) (int, error) {
	const perByte = 8 * time.Second / 10_000_000
	l.free = l.free.Add(time.Duration(len(data)) * perByte)
	time.Sleep(time.Until(l.free))
	return l.ResponseWriter.Write(data)
}

// BenchmarkFirstVisit times a first visit to the site in FUTOSHIKI_SITE, which may be an earlier release's.
func BenchmarkFirstVisit(b *testing.B) {
	site := serveSite(b)
	slow := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		const roundTrip = 50 * time.Millisecond
		site.ServeHTTP(&slowLink{w, time.Now().Add(roundTrip)}, r)
	}))
	defer slow.Close()
	for b.Loop() {
		b.StopTimer()
		phone := openChromium(b)
		phone.becomePhone(390, 844)
		b.StartTimer()
		phone.open(slow.URL + subPath + "#" + line)
	}
}
