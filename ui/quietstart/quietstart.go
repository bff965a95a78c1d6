// Package quietstart keeps bubbletea from asking the terminal for its
// background colour while packages load, which stalls for five seconds on a
// terminal that never answers. The app asks later, without waiting.
//
// It imports only os so that it is initialized before bubbletea. A test of the
// real binary holds that order.
package quietstart

import "os"

var term, hadTerm = os.LookupEnv("TERM")

func init() { _ = os.Setenv("TERM", "dumb") }

// Restore puts TERM back. Call it first thing in main.
func Restore() {
	if hadTerm {
		_ = os.Setenv("TERM", term)
	} else {
		_ = os.Unsetenv("TERM")
	}
}
