package salience

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"talkzones/engine/terms"
	"talkzones/engine/zones"
	"talkzones/model"
)

// passageLines is how many lines go through the network together. It is fixed,
// so that rounding does not depend on the number of cores.
const passageLines = 144

// Reading is a model's view of one meeting before any zones are drawn.
type Reading struct {
	*Lines
	network    *Network
	vectors    Vectors
	spotter    *Spotter    // nil when the meeting is not in the cues' language
	statements []statement // by line; nil unless the cues are English
	context    []float32   // Width a line
	rarity     []float64   // by term
}

// newCueAdder serves one goroutine.
func (r *Reading) newCueAdder() CueAdder {
	cues := make([]uint16, 0, 128)
	return func(own *[Width]float32, line int) {
		cues = r.appendCues(cues[:0], line)
		r.vectors.add(own, cues, CueWeight(len(cues)))
	}
}

func (r *Reading) appendCues(cues []uint16, line int) []uint16 {
	if r.spotter == nil {
		return cues
	}
	return r.spotter.Append(cues, int(r.Utterances[line]))
}

// Read does all the work that does not depend on zones.
func (m *Model) Read(ctx context.Context, x *terms.Index) (*Reading, error) {
	r := &Reading{Lines: Measure(x), network: m.Plain, vectors: m.Vectors, rarity: x.Counts.LogIDF()}
	if x.Language == m.Language {
		r.network, r.spotter = m.Cued, m.Vocabulary.In(x)
		if x.Language == model.English {
			r.statements = make([]statement, r.Len())
		}
	}
	r.context = make([]float32, r.Len()*Width)
	return r, r.eachPassage(ctx, func(p *Passage, first, end int) {
		r.network.Read(p, r.Lines, r.newCueAdder(), first, end)
		for line := first; line < end && r.statements != nil; line++ {
			r.statements[line] = r.statementOf(line)
		}
		copy(r.context[first*Width:], p.Context)
	})
}

// Verdict is a reading within given zones.
type Verdict struct {
	*Reading
	Chances      []Chances // by line
	Worth        []float64 // by line; 0 for one that repeats a stronger line
	novelty      []float32
	zoneMeasures []float32
}

// Judge gives each line its chances and its worth.
func (r *Reading) Judge(ctx context.Context, g *zones.Graph, zoneScores []float64) (*Verdict, error) {
	v := &Verdict{Reading: r, Chances: make([]Chances, r.Len()), zoneMeasures: r.MeasureZones(g, zoneScores)}
	err := r.eachPassage(ctx, func(p *Passage, first, end int) {
		r.network.Judge(p, r.context[first*Width:end*Width], v.zoneMeasures[first*ZoneFeatures:end*ZoneFeatures])
		for line := first; line < end; line++ {
			v.Chances[line] = chancesOf(p.LogOdds[(line-first)*Outputs:], r.statement(line))
		}
	})
	if err != nil {
		return nil, err
	}
	v.weigh()
	return v, nil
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
