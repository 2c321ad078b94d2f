// Package e2e tests the built game from outside: in a real window under Xvfb,
// and in Chromium, Firefox and WebKitGTK.
package e2e
