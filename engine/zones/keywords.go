package zones

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"talkzones/model"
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
		if label := g.Index.Labels[term]; at < keywordsPerZone && makesKeyword(label, g.Index.Language) {
			kept := min(len(best)+1, keywordsPerZone)
			best, weights = slices.Insert(best, at, label)[:kept], slices.Insert(weights, at, weight)[:kept]
		}
	}
	return best
}

// makesKeyword passes over numbers, the scraps of false starts, and words that name no subject.
func makesKeyword(label string, language model.Language) bool {
	first, _ := utf8.DecodeRuneInString(label)
	return len(label) > 2 && unicode.IsLetter(first) && (language != model.English || !blandEnglish()[label])
}

// blandEnglish words count as terms when ranking, but would tell a reader nothing in a heading.
var blandEnglish = sync.OnceValue(func() map[string]bool {
	bland := map[string]bool{}
	for word := range strings.FieldsSeq(`two three four five six seven eight nine ten eleven twelve fifteen twenty
		thirty forty fifty sixty seventy eighty ninety hundred thousand half first second third last next
		put puts putting take takes taking took taken make makes making made give gives giving gave given
		tell tells telling told ask asked asking look looks looking looked seen saw seem seems want wants wanted
		need needs needed use uses used using try tried trying keep keeps kept find found done talk talking talked
		start started call called happen happens happened feel good great nice fine bad big little better best
		different able back away today time times point part people guys instance example especially usually
		within without instead since less enough rather certainly true blah`) {
		bland[word] = true
	}
	return bland
})
