package train

import (
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"talkzones/engine/salience"
	"talkzones/engine/terms"
	"talkzones/engine/zones"
	"talkzones/model"
)

// trainingSet is the labelled meetings as the network reads them.
type trainingSet struct {
	meetings         []*meeting
	language         model.Language
	vocabulary       *salience.Vocabulary
	acts             map[string]int
	scale, zoneScale scaling
}

// meeting is one labelled meeting in each of the ways it might have been written down.
type meeting struct {
	name     string
	versions []*version // the first is as given
}

type version struct {
	lines        *salience.Lines
	zoneMeasures []float32
	cues         [][]uint16 // by line; empty when the meeting is not in the cues' language
	targets      []target   // by line
}

func prepare(ctx context.Context, transcripts []*model.Transcript) (*trainingSet, error) {
	transcripts = slices.DeleteFunc(slices.Clone(transcripts), func(t *model.Transcript) bool { return !t.Reference.HasSummary() })
	set := &trainingSet{acts: commonActs(transcripts)}
	spoken := map[model.Language]int{}
	for _, t := range transcripts {
		m := &meeting{name: t.Name}
		for _, rewrite := range rewrites {
			v, err := set.newVersion(ctx, rewrite.apply(t), rewrite.threshold)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", t.Name, err)
			}
			m.versions = append(m.versions, v)
		}
		if lines := m.versions[0].lines; lines.Len() > 0 {
			set.meetings = append(set.meetings, m)
			if spoken[lines.Index.Language] += lines.Len(); spoken[lines.Index.Language] > spoken[set.language] {
				set.language = lines.Index.Language
			}
		}
	}
	if len(set.meetings) == 0 {
		return nil, ErrNoLabels
	}
	set.spotCues()
	set.scale = set.standardize(salience.Features, func(v *version) []float32 { return v.lines.Measures })
	set.zoneScale = set.standardize(salience.ZoneFeatures, func(v *version) []float32 { return v.zoneMeasures })
	return set, nil
}

func (s *trainingSet) newVersion(ctx context.Context, t *model.Transcript, threshold float64) (*version, error) {
	settings := model.DefaultSettings()
	settings.Threshold = threshold
	x, err := terms.Build(ctx, t.Utterances, model.LanguageAuto)
	if err != nil {
		return nil, err
	}
	starts, err := zones.Optimal(ctx, x, settings)
	if err != nil {
		return nil, err
	}
	g := zones.NewGraph(x, starts)
	scores, err := g.Walk(ctx, settings.Damping, settings.Epsilon)
	if err != nil {
		return nil, err
	}
	lines := salience.Measure(x)
	return &version{
		lines: lines, cues: make([][]uint16, lines.Len()),
		zoneMeasures: lines.MeasureZones(g, scores), targets: targetsOf(t.Reference, lines, s.acts),
	}, nil
}

func (s *trainingSet) spotCues() {
	inLanguage := slices.DeleteFunc(slices.Clone(s.meetings), func(m *meeting) bool {
		return m.versions[0].lines.Index.Language != s.language
	})
	s.vocabulary = chooseCues(inLanguage)
	for _, m := range inLanguage {
		for _, v := range m.versions {
			spotter := s.vocabulary.In(v.lines.Index)
			for line, u := range v.lines.Utterances {
				v.cues[line] = spotter.Append(nil, int(u))
			}
		}
	}
}

// scaling is each measure's mean and standard deviation.
type scaling struct{ mean, spread []float32 }

// standardize gives every measure a mean of 0 and a spread of 1, in place, so
// that one learning rate suits them all.
func (s *trainingSet) standardize(columns int, measuresOf func(*version) []float32) scaling {
	scale := scaling{make([]float32, columns), make([]float32, columns)}
	var all [][]float32
	for _, m := range s.meetings {
		for _, v := range m.versions {
			all = append(all, measuresOf(v))
		}
	}
	var values []float64
	for column := range columns {
		values = values[:0]
		for _, measures := range all {
			for i := column; i < len(measures); i += columns {
				values = append(values, float64(measures[i]))
			}
		}
		mean, spread := stat.PopMeanStdDev(values, nil)
		if spread < 1e-4 {
			spread = math.Inf(1) // a measure that never varied here gets no weight
		}
		scale.mean[column], scale.spread[column] = float32(mean), float32(spread)
	}
	for _, measures := range all {
		for i := range measures {
			measures[i] = (measures[i] - scale.mean[i%columns]) / scale.spread[i%columns]
		}
	}
	return scale
}

// unscale makes a trained network take raw measures.
func (s *trainingSet) unscale(n *salience.Network) *salience.Network {
	s.scale.foldInto(&n.Own)
	s.zoneScale.foldInto(&n.Zone)
	n.Usual = slices.Concat(s.scale.mean, s.zoneScale.mean)
	return n
}

// foldInto makes a layer that was trained on standardized measures take raw ones.
func (s scaling) foldInto(layer *salience.Layer) {
	for i := range layer.Weights.Data {
		row, column := i/layer.Weights.Cols, i%layer.Weights.Cols
		layer.Weights.Data[i] /= s.spread[column]
		layer.Bias[row] -= layer.Weights.Data[i] * s.mean[column]
	}
}
