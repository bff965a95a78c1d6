// Package quietstart hides two environment variables from libraries that act on
// them while packages load:
//
//   - TERM: bubbletea asks the terminal for its background colour, and stalls for
//     five seconds if it never answers. The app asks later, without waiting.
//   - PATH: bubbles' text field searches it for clipboard programs that the app
//     never runs, a twentieth of a short run's time.
//
// It imports only os so that it is initialized before them. A test of the real
// binary holds that order.
package quietstart

import "os"

var restoreTerm, restorePath = replace("TERM", "dumb"), replace("PATH", "")

// Restore puts the variables back. Call it first thing in main.
func Restore() {
	restoreTerm()
	restorePath()
}

// Setting a variable fails only for a malformed name.
func replace(name, value string) (restore func()) {
	old, wasSet := os.LookupEnv(name)
	_ = os.Setenv(name, value)
	if !wasSet {
		return func() { _ = os.Unsetenv(name) }
	}
	return func() { _ = os.Setenv(name, old) }
}
