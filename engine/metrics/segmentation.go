package metrics

import (
	"math"
	"slices"
)

// Segmentation compares two ways of cutting one meeting, as segeval does with
// its defaults.
type Segmentation struct {
	Window     int     // k: half the reference's mean zone length, at least 2
	Pk         float64 // Beeferman et al. 1999; lower is better
	WindowDiff float64 // Pevzner and Hearst 2002; lower is better
	Similarity float64 // Fournier 2013, where a miss by one earns half; higher is better
	// Windowed is false when the meeting is no longer than the window, which
	// leaves Pk and WindowDiff undefined.
	Windowed bool
}

// CompareZones takes the first utterance of each zone, ascending from 0.
func CompareZones(reference, system []int, utterances int) Segmentation {
	k := max(int(math.RoundToEven(float64(utterances)/float64(2*len(reference)))), 2)
	result := Segmentation{Window: k, Similarity: similarity(reference[1:], system[1:]), Windowed: utterances > k}
	if !result.Windowed {
		return result
	}
	inReference, inSystem := zoneNumbers(reference, utterances), zoneNumbers(system, utterances)
	for i := range utterances - k {
		want, got := inReference[i+k]-inReference[i], inSystem[i+k]-inSystem[i]
		if want != got {
			result.WindowDiff++
		}
		if (want == 0) != (got == 0) {
			result.Pk++
		}
	}
	result.Pk /= float64(utterances - k)
	result.WindowDiff /= float64(utterances - k)
	return result
}

func zoneNumbers(starts []int, utterances int) []int32 {
	numbers := make([]int32, utterances)
	for _, first := range starts {
		numbers[first] = 1
	}
	for i := 1; i < utterances; i++ {
		numbers[i] += numbers[i-1]
	}
	return numbers
}

func similarity(a, b []int) float64 {
	onlyA, onlyB := without(a, b), without(b, a)
	matches, nearMisses := len(a)-len(onlyA), 0
	for i, j := 0, 0; i < len(onlyA) && j < len(onlyB); {
		switch gap := onlyA[i] - onlyB[j]; {
		case gap == 1 || gap == -1:
			nearMisses, i, j = nearMisses+1, i+1, j+1
		case gap < 0:
			i++
		default:
			j++
		}
	}
	boundaries := matches + len(onlyA) + len(onlyB) - nearMisses
	if boundaries == 0 {
		return 1
	}
	return (float64(matches) + float64(nearMisses)/2) / float64(boundaries)
}

func without(sorted, other []int) []int {
	return slices.DeleteFunc(slices.Clone(sorted), func(boundary int) bool {
		_, found := slices.BinarySearch(other, boundary)
		return found
	})
}
