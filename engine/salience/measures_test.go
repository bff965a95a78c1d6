package salience

import (
	"math"
	"slices"
	"testing"

	"talkzones/engine/terms"
	"talkzones/model"
	"talkzones/model/modeltest"
)

func indexOf(t *testing.T, meeting *model.Transcript, language model.Language) *terms.Index {
	t.Helper()
	x, err := terms.Build(t.Context(), meeting.Utterances, language)
	if err != nil {
		t.Fatal(err)
	}
	return x
}

func TestSquashIsExactAtPowersOfTwo(t *testing.T) {
	for value, want := range map[int]float32{0: 0, 1: 1, 2: 1.5, 3: 2, 7: 3, 1023: 10} {
		if got := squash(value); got != want {
			t.Errorf("squash(%d) = %v, want %v", value, got, want)
		}
	}
}

func TestMeasuresOfASmallMeeting(t *testing.T) {
	meeting := modeltest.Lines(
		"Ana: {vocalsound} The battery is the the problem . {gap}",
		"Ben: Yeah. {vocalsound}",
		"Ben: Oh, I see,",
		"Ana: so it is late",
		"Ben: Is the battery really late?",
	)
	for u, span := range [][2]float64{{0, 3}, {3, 3.5}, {2.5, 3.5}, {4.5, 6}, {6, 9}} {
		meeting.Utterances[u].Start, meeting.Utterances[u].End = model.At(span[0]), model.At(span[1])
	}
	l := Measure(indexOf(t, meeting, model.English))
	if want := []int32{0, 2, 3, 4}; !slices.Equal(l.Utterances, want) {
		t.Fatalf("lines are utterances %v, want %v", l.Utterances, want)
	}
	for f, want := range map[feature][4]float32{
		longLength:   {6, 3, 4, 5},
		endsSentence: {1, 0, 0, 0},
		endsClause:   {0, 1, 0, 0},
		asks:         {0, 0, 0, 1},
		capitalized:  {1, 1, 0, 1},
		oneOffTerms:  {1, 0, 0, 0},       // problem
		takenUp:      {1, 0, 1, 0},       // battery, late
		repeated:     {0, 0, 0, 2 / 2.5}, // both of its two terms
		opensTurn:    {1, 1, 0, 1},       // Ben's three words leave Ana the floor
		speakerShare: {1, 0.8, 1, 0.8},
		responses:    {2, 0, 0, 0},
		pauseBefore:  {0, 0, 1, 0},
		overlapped:   {0, 0.5, 0, 0},
	} {
		for line := range l.Len() {
			if got := l.row(line)[f]; math.Abs(float64(got-want[line])) > 1e-6 {
				t.Errorf("line %d, %q: %v, want %v", line, featureWording[f].high, got, want[line])
			}
		}
	}
	if got, want := *l.NeighboursOf(2), [...]int32{ownPrevious: 0, ownNext: NoLine, otherPrevious: 1, otherNext: 3}; got != want {
		t.Errorf("neighbours = %v, want %v", got, want)
	}
}

func TestEveryMeasureHasWording(t *testing.T) {
	for f, words := range slices.Concat(featureWording[:], zoneWording[:]) {
		if words.high == "" || words.low == "" {
			t.Errorf("measure %d has no wording", f)
		}
	}
}

func TestCuesAreSpottedAndNamed(t *testing.T) {
	const we, will = FirstWord, FirstWord + 1
	v := NewVocabulary([]string{we: "we", will: "'ll"}, []Pair{{Edge, we}, {we, will}, {will, OtherWord}, {will, we}})
	meeting := modeltest.Lines("Ana Ruiz: We’ll postpone it.", "Ben: She should.")
	labels := func(language model.Language, utterance int) (labels []string) {
		for _, cue := range v.In(indexOf(t, meeting, language)).Append(nil, utterance) {
			labels = append(labels, v.label(cue))
		}
		return labels
	}
	words := []string{"“we”", "starts with “we”", "“'ll”", "“we'll”", "“'ll …”"}
	kinds := []string{"“we” then “will”", "“will” then a word of choosing", "a word of choosing"}
	for _, c := range []struct{ got, want []string }{
		{labels(model.English, 0), slices.Concat(words, kinds)},
		{labels("de", 0), words},
		{labels(model.English, 1), []string{"someone then “should”"}},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("cues = %q, want %q", c.got, c.want)
		}
	}
}

func TestWorthByHand(t *testing.T) {
	// 255 words divide the summary chance by 256^(1/16) = √2, and the outcome by 16.
	c := Chances{InSummary: 0.5, Decides: 0.15, Assigns: 0.05, Alone: 0.1}
	if got, want := c.worth(255, 0.5), 0.5/math.Sqrt2+1.25*(0.2+8*0.1)*0.5/16; math.Abs(got-want) > 1e-6 {
		t.Errorf("worth = %v, want %v", got, want)
	}
}

func TestVectorsAddUpPastALanesRoom(t *testing.T) {
	weights := make([]float32, 2*Width)
	weights[0], weights[Width], weights[Width+9], weights[Width+15] = 0.25, 1.5, -2, 99 // the last is beyond a byte
	sum := [Width]float32{3: 7}
	Round(weights).add(&sum, append(slices.Repeat([]uint16{1}, 640), 0), 0.5)
	if want := [Width]float32{0: 480.125, 3: 7, 9: -640, 15: 635}; sum != want {
		t.Errorf("sum = %v, want %v", sum, want)
	}
}

func TestLayerByHand(t *testing.T) {
	for _, inputs := range []int{2, Width + 1} { // either side of the narrow path
		l, in := NewLayer(inputs, 4), make([]float32, 2*inputs)
		for output := range l.Bias {
			l.Bias[output], l.Weights.Data[output*inputs], l.Weights.Data[(output+1)*inputs-1] = 100, float32(output), -1
		}
		in[0], in[inputs-1], in[inputs] = 10, 3, 1
		if got, want := l.Apply(nil, in), []float32{97, 107, 117, 127, 100, 101, 102, 103}; !slices.Equal(got, want) {
			t.Errorf("%d inputs: got %v, want %v", inputs, got, want)
		}
	}
}
