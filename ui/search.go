package ui

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// search jumps to the first match as the user types, and back if they give up.
func (s scene) search() {
	origin := s.reader.cursor
	try := func(query string) {
		s.reader.seek(query)
		u, found := neighbour(s.matches(), origin-1, +1)
		if !found {
			u = origin
		}
		s.goTo(u)
	}
	s.askFor(prompt{
		label: "/", hint: "enter keep · esc cancel", change: try, cancel: func() { try("") },
		submit: func(query string) error {
			if query == "" {
				s.stepMatch(+1) // as in a pager, an empty search repeats the last
			} else {
				s.reportMatches(s.matches())
			}
			return nil
		},
	}, "")
}

func (r *reader) seek(query string) {
	r.query, r.pattern = query, nil
	if query != "" {
		r.pattern, _ = regexp.Compile("(?i)" + regexp.QuoteMeta(query)) // without one, matches are only not lit
	}
}

// folded makes text alike whatever its case, and however its accents are encoded.
func folded(text string) string { return strings.ToLower(norm.NFC.String(text)) }

func (s scene) matches() (found []int) {
	if s.reader.query == "" {
		return nil
	}
	query := folded(s.reader.query)
	for u, text := range s.meeting.lowerCase() {
		if u >= s.first && u < s.end && strings.Contains(text, query) {
			found = append(found, u)
		}
	}
	return found
}

func (s scene) stepMatch(direction int) {
	matches := s.matches()
	if u, found := neighbour(matches, s.reader.cursor, direction); found {
		s.goTo(u)
	}
	s.reportMatches(matches)
}

func (s scene) reportMatches(matches []int) {
	switch at, _ := slices.BinarySearch(matches, s.reader.cursor); {
	case s.reader.query == "":
	case len(matches) == 0:
		s.fail(fmt.Errorf("nobody says “%s”", s.reader.query))
	default:
		s.say(fmt.Sprintf("“%s”: match %d of %d · f next · F previous · esc clear", s.reader.query, at+1, len(matches)))
	}
}
