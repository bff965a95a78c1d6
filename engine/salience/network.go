package salience

import (
	"math"
	"slices"
)

// Width is the size of each of the two hidden layers.
const Width = 16

// The network's outputs, each the log odds that a line…
const (
	InSummary = iota // belongs in the summary
	Decides          // supports a decision
	Assigns          // supports an action
	Alone            // is the one drawn, when one line is drawn from each outcome's supporters

	// Outputs is their number.
	Outputs = iota
)

// Network scores lines in three steps:
//
//	own    = relu(Own·measures + the cues' vectors)     each line alone
//	hidden = relu(Context·views + Zone·zone measures)   views are the own of nearby lines
//	odds   = Output·hidden
//
// Zones come in last, so moving them repeats little.
type Network struct {
	Own, Context, Zone, Output Layer
	Usual                      []float32 // the mean of each measure in training, then of each zone measure
}

// NewNetwork makes a network of zeros.
func NewNetwork() *Network {
	return &Network{
		Own: NewLayer(Features, Width), Context: NewLayer(Views*Width, Width),
		Zone: NewLayer(ZoneFeatures, Width), Output: NewLayer(Width, Outputs),
		Usual: make([]float32, Features+ZoneFeatures),
	}
}

// Passage holds the network's values for a run of lines. One can be used again and again.
type Passage struct {
	First, End      int       // the lines that are scored
	From, To        int       // those and the lines within Reach
	Own             []float32 // Width for each line from From to To
	Views           []float32 // Views × Width for each scored line
	Context         []float32 // Width for each scored line
	Hidden, LogOdds []float32
	runningSums     [][Width]float32
}

// CueAdder adds the vectors of a line's cues to its part of the first layer.
type CueAdder func(own *[Width]float32, line int)

// OwnOf gives a line's part of the first layer.
func (p *Passage) OwnOf(line int) *[Width]float32 {
	return (*[Width]float32)(p.Own[(line-p.From)*Width:])
}

// Read fills in everything that the zones do not change, for the lines from first up to end.
func (n *Network) Read(p *Passage, l *Lines, addCues CueAdder, first, end int) {
	p.First, p.End, p.From, p.To = first, end, max(first-Reach, 0), min(end+Reach, l.Len())
	p.Own = n.Own.Apply(p.Own, l.Measures[p.From*Features:p.To*Features])
	for line := p.From; line < p.To; line++ {
		addCues(p.OwnOf(line), line)
	}
	relu(p.Own)
	p.gatherViews(l)
	p.Context = n.Context.Apply(p.Context, p.Views)
}

func (p *Passage) gatherViews(l *Lines) {
	sums := append(slices.Grow(p.runningSums[:0], p.To-p.From+1), [Width]float32{})
	for line := p.From; line < p.To; line++ {
		sum := sums[line-p.From]
		for i, value := range p.OwnOf(line) {
			sum[i] += value
		}
		sums = append(sums, sum)
	}
	p.runningSums, p.Views = sums, slices.Grow(p.Views[:0], (p.End-p.First)*Views*Width)
	for line := p.First; line < p.End; line++ {
		p.Views = append(p.Views, p.OwnOf(line)[:]...)
		for _, neighbour := range l.NeighboursOf(line) {
			view := &[Width]float32{}
			if neighbour != NoLine {
				view = p.OwnOf(int(neighbour))
			}
			p.Views = append(p.Views, view[:]...)
		}
		for _, reach := range Surroundings {
			from, to := p.Around(line, reach)
			mean, share := sums[to-p.From], 1/float32(to-from)
			for i, before := range &sums[from-p.From] {
				mean[i] = (mean[i] - before) * share
			}
			p.Views = append(p.Views, mean[:]...)
		}
	}
}

// Around gives the stretch within reach of a line.
func (p *Passage) Around(line, reach int) (from, to int) {
	return max(line-reach, p.From), min(line+reach+1, p.To)
}

// Judge finishes what Read began, given the same lines' context and zone measures.
func (n *Network) Judge(p *Passage, context, zoneMeasures []float32) {
	p.Hidden = n.Zone.Apply(p.Hidden, zoneMeasures)
	for i, value := range context {
		p.Hidden[i] += value
	}
	relu(p.Hidden)
	p.LogOdds = n.Output.Apply(p.LogOdds, p.Hidden)
}

// relu clears negative values by their sign bit, since a branch would be a coin toss.
func relu(values []float32) {
	for i, value := range values {
		bits := math.Float32bits(value)
		values[i] = math.Float32frombits(bits &^ uint32(int32(bits)>>31))
	}
}

// Chance turns log odds into a probability.
func Chance(logOdds float32) float32 { return float32(1 / (1 + math.Exp(-float64(logOdds)))) }
