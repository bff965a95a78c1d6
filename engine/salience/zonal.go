package salience

import (
	"slices"

	"talkzones/engine/zones"
)

// The measures of a line that depend on the zones.
const (
	zoneCosine = iota
	zoneScore
	zoneShare
	zoneDominance
	zoneSize
	zoneOpening
	zoneClosing

	// ZoneFeatures is their number.
	ZoneFeatures = iota
)

var zoneWording = [ZoneFeatures]wording{
	zoneCosine:    {"typical of its zone", "off its zone's subject"},
	zoneScore:     {"a central zone", "a side zone"},
	zoneShare:     {"the speaker leads the zone", "the speaker says little in the zone"},
	zoneDominance: {"in a monologue", "in a discussion"},
	zoneSize:      {"in a long zone", "in a short zone"},
	zoneOpening:   {"opens its zone", "well into its zone"},
	zoneClosing:   {"closes its zone", "not at its zone's end"},
}

// Centrality puts the zones' scores, which sum to 1, on a scale from 0 to 1
// that does not depend on their number: the average zone gets a half.
func Centrality(zoneScores []float64) []float64 {
	centrality := make([]float64, len(zoneScores))
	for zone, score := range zoneScores {
		relative := score * float64(len(zoneScores))
		centrality[zone] = relative / (1 + relative)
	}
	return centrality
}

// MeasureZones gives ZoneFeatures measures a line.
func (l *Lines) MeasureZones(g *zones.Graph, zoneScores []float64) []float32 {
	const largestZone = 2000 // words
	measures := make([]float32, l.Len()*ZoneFeatures)
	cosines, spoken := g.Cosines(), make([]int32, len(l.Index.Speakers))
	first := 0
	for zone, centrality := range Centrality(zoneScores) {
		_, next := g.Span(zone)
		end, _ := slices.BinarySearch(l.Utterances, int32(next))
		var total, most int32
		for line := first; line < end; line++ {
			spoken[l.speaker(line)] += l.words(line)
			total, most = total+l.words(line), max(most, spoken[l.speaker(line)])
		}
		for line := first; line < end; line++ {
			*(*[ZoneFeatures]float32)(measures[line*ZoneFeatures:]) = [...]float32{
				zoneCosine:    float32(cosines[l.Utterances[line]]),
				zoneScore:     float32(centrality),
				zoneShare:     float32(spoken[l.speaker(line)]) / float32(total),
				zoneDominance: float32(most) / float32(total),
				zoneSize:      squash(min(total, largestZone)),
				zoneOpening:   4 / float32(4+line-first),
				zoneClosing:   4 / float32(3+end-line),
			}
		}
		for line := first; line < end; line++ {
			spoken[l.speaker(line)] = 0
		}
		first = end
	}
	return measures
}
