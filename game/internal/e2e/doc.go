// Package e2e tests the built game from outside: in a real window under Xvfb,
// and in Chromium.
package e2e
