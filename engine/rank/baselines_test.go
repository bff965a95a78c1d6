package rank

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"talkzones/engine/terms"
	"talkzones/model"
	"talkzones/model/modeltest"
)

func indexed(t *testing.T, meeting *model.Transcript) *terms.Index {
	t.Helper()
	x, err := terms.Build(t.Context(), meeting.Utterances, model.English)
	if err != nil {
		t.Fatal(err)
	}
	return x
}

func TestClustersByHand(t *testing.T) {
	// The budget lines are neighbours; the launch lines meet only in a window of two.
	x := indexed(t, modeltest.Lines("A: budget gap", "B: budget", "A: fig", "A: launch", "B: yeah", "B: okay", "A: launch"))
	if starts, err := cluster(t.Context(), x); err != nil || !slices.Equal(starts, []int{0, 2, 3}) {
		t.Errorf("clusters start at %v (%v)", starts, err)
	}
}

func TestTopicsSeparateDisjointVocabularies(t *testing.T) {
	x := indexed(t, modeltest.Lines("A: apple pear", "A: pear apple apple", "B: bolt nut", "B: nut nut bolt"))
	topics, err := fitTopics(t.Context(), x.Counts, 2, 50)
	if err != nil {
		t.Fatal(err)
	}
	fruit := floats.MaxIdx(topics.RawRowView(0))
	if got := mat.Col(nil, fruit, topics); !floats.EqualApprox(got, []float64{1, 1, 0, 0}, 1e-3) {
		t.Errorf("the fruit topic's shares are %v", got)
	}
}

func dense(v terms.Vectors) *mat.Dense {
	m := mat.NewDense(v.Rows(), v.Columns, nil)
	for row := range v.Rows() {
		said, values := v.Row(row)
		for i, term := range said {
			m.Set(row, int(term), values[i])
		}
	}
	return m
}

func product(factors ...mat.Matrix) *mat.Dense {
	var m mat.Dense
	m.Product(factors...)
	return &m
}

func rowsSummingToOne(m *mat.Dense) *mat.Dense {
	for row := range m.RawMatrix().Rows {
		toSumOne(m.RawRowView(row))
	}
	return m
}

// The walk with its four matrices written out has the same fixed point.
func TestMRRWIsThePlainWalk(t *testing.T) {
	x := indexed(t, modeltest.Random(5, 60, 3))
	prior, got, err := reinforce(t.Context(), x)
	if err != nil {
		t.Fatal(err)
	}
	topics, _ := fitTopics(t.Context(), x.Counts, plsaTopics, plsaRounds)
	counts, idf := dense(x.Counts), x.Counts.LogIDF()
	significance := product(counts.T(), topics)
	significance.Apply(func(term, _ int, in float64) float64 {
		return in / (mat.Sum(counts.ColView(term)) - in + ltsSmoothing)
	}, significance)
	utterances, speakers := dense(x.Counts.Unit(idf)), dense(x.BySpeaker().Unit(idf))
	ss := product(speakers, speakers.T())
	for i := range x.Speakers {
		ss.Set(i, i, 0)
	}
	toUtterances := product(rowsSummingToOne(product(topics, significance.T(), counts.T())).T(), rowsSummingToOne(product(utterances, speakers.T())))
	toSpeakers := product(rowsSummingToOne(ss).T(), rowsSummingToOne(product(speakers, utterances.T())))
	even := toSumOne(ones(len(x.Speakers)))
	want, ofSpeakers := prior, even
	for range 200 {
		want, ofSpeakers = blend(prior, times(toUtterances, ofSpeakers)), blend(even, times(toSpeakers, want))
	}
	if !floats.EqualApprox(got, want, 1e-6) {
		t.Errorf("scores are %v, want %v", got, want)
	}
}
