package metrics

import (
	"encoding/json"
	"math"
	"os"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
)

// scorerValues is what ROUGE-1.5.5 and segeval give.
type scorerValues struct {
	Rouge []struct {
		System, Reference string
		Rouge1, Rouge2    PRF
	}
	Segmentation []struct {
		Reference, Hypothesis []int
		K                     int
		Pk                    float64
		WindowDiff            float64 `json:"window_diff"`
		Similarity            float64 `json:"boundary_similarity"`
	}
}

func referenceValues(t *testing.T) (values scorerValues) {
	t.Helper()
	data, err := os.ReadFile("testdata/metric-values.json")
	if err == nil {
		err = json.Unmarshal(data, &values)
	}
	if err != nil || len(values.Rouge) == 0 || len(values.Segmentation) == 0 {
		t.Fatalf("no values: %v", err)
	}
	return values
}

func near(a, b PRF) bool {
	return floats.EqualApprox([]float64{a.P, a.R, a.F}, []float64{b.P, b.R, b.F}, 2e-5)
}

func rougeOf(system, reference string) (PRF, PRF) {
	rouge := NewRouge(strings.Split(reference, "\n"))
	var lines []Line
	for line := range strings.Lines(system) {
		lines = append(lines, rouge.Line(line))
	}
	return rouge.Score(lines)
}

func TestRougeMatchesTheOriginal(t *testing.T) {
	for _, c := range referenceValues(t).Rouge {
		if one, two := rougeOf(c.System, c.Reference); !near(one, c.Rouge1) || !near(two, c.Rouge2) {
			t.Errorf("%q: %v and %v, want %v and %v", c.System, one, two, c.Rouge1, c.Rouge2)
		}
	}
	if _, two := rougeOf("we {disfmarker} ship", "We ship [laughs] ."); two.F != 1 {
		t.Errorf("marks were not dropped: %v", two)
	}
}

func starts(lengths []int) (starts []int, total int) {
	for _, length := range lengths {
		starts, total = append(starts, total), total+length
	}
	return starts, total
}

func TestSegmentationMatchesSegeval(t *testing.T) {
	for _, c := range referenceValues(t).Segmentation {
		reference, n := starts(c.Reference)
		system, _ := starts(c.Hypothesis)
		got := CompareZones(reference, system, n)
		if got.Window != c.K || !floats.EqualApprox([]float64{got.Pk, got.WindowDiff, got.Similarity}, []float64{c.Pk, c.WindowDiff, c.Similarity}, 1e-6) {
			t.Errorf("%+v, want %+v", got, c)
		}
	}
	if CompareZones([]int{0}, []int{0, 1}, 2).Windowed {
		t.Error("two utterances leave no room for a window of two")
	}
}

func labels(pattern string) (flags []bool) {
	for _, r := range pattern {
		flags = append(flags, r == '1')
	}
	return flags
}

func TestSelectionAndKappaByHand(t *testing.T) {
	a, b := labels("1111100000"), labels("1111011000")
	if got := Selection(a, b); !near(got, PRF{4.0 / 5, 4.0 / 6, 8.0 / 11}) {
		t.Errorf("selection is %v", got)
	}
	// They agree on 0.7, and chance gives 0.5 × 0.6 + 0.5 × 0.4 = 0.5.
	if kappa, defined := Kappa(a, b); !defined || math.Abs(kappa-0.4) > 1e-12 {
		t.Errorf("kappa is %g", kappa)
	}
	if _, defined := Kappa(labels("000"), labels("000")); defined {
		t.Error("kappa is defined for raters who never say yes")
	}
}
