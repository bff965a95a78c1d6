package sentence

import (
	"slices"

	"talkzones/model"
)

// origin says that so many words of a source row went into a sentence.
type origin struct{ row, sentence, words int }

// carryOver gives each sentence the links of all its rows and the act of the
// row that gave it most words. It is in the summary when most of its words were.
func carryOver(source model.Reference, origins []origin, sentences int) model.Reference {
	carried := model.Reference{
		Summary: sizedLike(source.Summary, sentences),
		Links:   sizedLike(source.Links, sentences),
		Acts:    sizedLike(source.Acts, sentences),
		Zones:   carryZones(source.Zones, origins),
	}
	for len(origins) > 0 {
		sentence, count := origins[0].sentence, 1
		for count < len(origins) && origins[count].sentence == sentence {
			count++
		}
		parts := origins[:count]
		origins = origins[count:]
		largest := slices.MaxFunc(parts, func(a, b origin) int { return a.words - b.words })
		if source.Summary != nil {
			carried.Summary[sentence] = mostlyChosen(source.Summary, parts, largest)
		}
		if source.Acts != nil {
			carried.Acts[sentence] = source.Acts[largest.row]
		}
		if source.Links != nil {
			carried.Links[sentence] = allLinks(source.Links, parts)
		}
	}
	return carried
}

func sizedLike[T any](labels []T, size int) []T {
	if labels == nil {
		return nil
	}
	return make([]T, size)
}

func mostlyChosen(summary []bool, parts []origin, tieBreaker origin) bool {
	balance := 0
	for _, part := range parts {
		if summary[part.row] {
			balance += part.words
		} else {
			balance -= part.words
		}
	}
	return balance > 0 || balance == 0 && summary[tieBreaker.row]
}

func allLinks(links [][]model.Link, parts []origin) []model.Link {
	if len(parts) == 1 {
		return links[parts[0].row]
	}
	var all []model.Link
	for _, part := range parts {
		all = append(all, links[part.row]...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func carryZones(starts []int, origins []origin) []int {
	var carried []int
	for _, part := range origins {
		for len(starts) > 0 && starts[0] <= part.row {
			carried, starts = append(carried, part.sentence), starts[1:]
		}
	}
	return slices.Compact(carried)
}
