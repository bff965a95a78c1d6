package minutes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"talkzones/model"
)

// Label is the word to print before a line; most lines need none.
func (r Role) Label() string {
	return [...]string{KeyPoint: "", Opening: "Opened", Point: "", Closing: "Came out"}[r]
}

// Flag gives "likely decision", "likely action" or nothing.
func (l Line) Flag() string {
	if l.Outcome == model.NoOutcome {
		return ""
	}
	return "likely " + l.Outcome.String()
}

// Title gives the zone's number, counted from 1, and its heading.
func (s Section) Title() string { return strconv.Itoa(s.Zone+1) + ". " + s.Heading }

// Span gives "07:12–11:40", or nothing when there are no times.
func (s Section) Span() string {
	if !s.Start.Known || s.Start == s.End {
		return s.End.String()
	}
	return s.Start.String() + "–" + s.End.String()
}

// Details gives the span and the keywords.
func (s Section) Details() string { return Dotted(s.Span(), strings.Join(s.Keywords, ", ")) }

// Dotted joins the parts that are not empty with a middle dot.
func Dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func heading(r *model.Result, zone *model.Zone) string {
	const mostNames = 5
	names := r.VoiceNames(zone)
	switch {
	case len(r.Speakers) == 1 && r.Speakers[0] == "":
		return "Unnamed speech"
	case zone.Kind == model.Monologue:
		return names[0] + " speaks"
	case len(names) == 1: // an annotator's choice of kind
		return names[0] + " leads a discussion"
	case len(names) > mostNames:
		names = append(names[:3], Counted(len(names)-3, "other"))
	}
	return list(names) + " discuss"
}

func overview(t *model.Transcript, r *model.Result) string {
	speakers := ""
	if t.HasSpeakers() {
		speakers = Counted(len(r.Speakers), "speaker")
	}
	_, end := t.Span(0, len(t.Utterances)-1)
	return Dotted(speakers, end.String(), Counted(len(r.Zones), "zone"),
		fmt.Sprintf("%d of %s in the summary", len(r.Summary), Counted(len(t.Utterances), "utterance")))
}

func omittedSentence(zones []int) string {
	const mostListed = 25
	switch {
	case len(zones) == 0:
		return ""
	case len(zones) == 1:
		return fmt.Sprintf("Zone %d has no summary line.", zones[0]+1)
	case len(zones) > mostListed:
		return fmt.Sprintf("%d zones have no summary line.", len(zones))
	}
	numbers := make([]string, len(zones))
	for i, z := range zones {
		numbers[i] = strconv.Itoa(z + 1)
	}
	return "Zones " + list(numbers) + " have no summary line."
}

// list joins two or more items as "a, b and c".
func list(items []string) string {
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// Counted writes "1 zone" or "8 zones".
func Counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
