package zones

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

const keywordsPerZone = 4

// keywords names the terms that a zone repeats and other zones use little.
// The paper's idf would favour words said once or twice, so rarity is logarithmic.
func (g *Graph) keywords(zone int, rarity []float64) []string {
	zoneTerms, counts := g.Counts.Row(zone)
	best := make([]string, 0, keywordsPerZone+1)
	weights := make([]float64, 0, keywordsPerZone+1)
	for i, term := range zoneTerms {
		weight := (counts[i] - 0.5) * rarity[term]
		at := len(weights)
		for at > 0 && weights[at-1] < weight {
			at--
		}
		if label := g.Index.Labels[term]; at < keywordsPerZone && makesKeyword(label) {
			kept := min(len(best)+1, keywordsPerZone)
			best, weights = slices.Insert(best, at, label)[:kept], slices.Insert(weights, at, weight)[:kept]
		}
	}
	return best
}

// makesKeyword passes over numbers and the scraps of false starts.
func makesKeyword(label string) bool {
	first, _ := utf8.DecodeRuneInString(label)
	return len(label) > 2 && unicode.IsLetter(first)
}
