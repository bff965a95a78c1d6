package salience

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"talkzones/engine/terms"
	"talkzones/engine/zones"
)

// passageLines is how many lines go through the network together. It is fixed,
// so that rounding does not depend on the number of cores.
const passageLines = 192

// Reading is a model's view of one meeting before any zones are drawn.
type Reading struct {
	*Lines
	network    *Network
	vocabulary *Vocabulary
	cuesOf     CueSource
	context    []float32 // Width2 a line
}

// NoCues is the CueSource of a network that has none.
func NoCues(cues []uint16, _ int) []uint16 { return cues }

// Read does all the work that does not depend on zones.
func (m *Model) Read(ctx context.Context, x *terms.Index) (*Reading, error) {
	r := &Reading{Lines: Measure(x), network: m.Plain, cuesOf: NoCues}
	if x.Language == m.Language {
		spotter := m.Vocabulary.In(x)
		r.network, r.vocabulary = m.Cued, m.Vocabulary
		r.cuesOf = func(cues []uint16, line int) []uint16 { return spotter.Append(cues, int(r.Utterances[line])) }
	}
	r.context = make([]float32, r.Len()*Width2)
	return r, r.eachPassage(ctx, func(p *Passage, first, end int) {
		r.network.Read(p, r.Lines, r.cuesOf, first, end)
		copy(r.context[first*Width2:], p.Context)
	})
}

// Verdict is a reading within given zones.
type Verdict struct {
	*Reading
	Chances      []Chances // by line
	zoneMeasures []float32
}

// Judge gives each line its chances.
func (r *Reading) Judge(ctx context.Context, g *zones.Graph, zoneScores []float64) (*Verdict, error) {
	v := &Verdict{r, make([]Chances, r.Len()), r.MeasureZones(g, zoneScores)}
	return v, r.eachPassage(ctx, func(p *Passage, first, end int) {
		r.network.Judge(p, r.context[first*Width2:end*Width2], v.zoneMeasures[first*ZoneFeatures:end*ZoneFeatures])
		for line := first; line < end; line++ {
			v.Chances[line] = chancesOf(p.LogOdds[(line-first)*Outputs:])
		}
	})
}

// eachPassage shares the passages out among the cores.
func (l *Lines) eachPassage(ctx context.Context, visit func(p *Passage, first, end int)) error {
	var taken atomic.Int64
	work := func() {
		var p Passage
		for ctx.Err() == nil {
			first := int(taken.Add(passageLines)) - passageLines
			if first >= l.Len() {
				return
			}
			visit(&p, first, min(first+passageLines, l.Len()))
		}
	}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0)-1, l.Len()/passageLines) {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
	return ctx.Err()
}
