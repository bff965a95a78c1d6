package export

import (
	"cmp"
	"fmt"
	"slices"

	"talkzones/model"
)

// A segment is one speaker's part of a zone's bar.
type segment struct {
	speaker  int
	fraction float64
}

// segments puts the largest first, so that a bar reads the same way as its heading.
func segments(r *model.Result, zone *model.Zone) []segment {
	var parts []segment
	for _, share := range zone.Shares {
		if fraction := zone.Fraction(share, r.Counted); fraction > 0 {
			parts = append(parts, segment{share.Speaker, fraction})
		}
	}
	slices.SortStableFunc(parts, func(a, b segment) int { return cmp.Compare(b.fraction, a.fraction) })
	return parts
}

func (s segment) describe(r *model.Result) string {
	return fmt.Sprintf("%s %.0f%%", model.SpeakerLabel(r.Speakers[s.speaker]), 100*s.fraction)
}
