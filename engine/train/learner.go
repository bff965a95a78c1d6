package train

import (
	"math"
	"math/rand/v2"
	"slices"

	"talkzones/engine/salience"
)

var (
	weightDecay = float32(0.05)
	cueDecay    = float32(0.3)
	cueRate     = float32(1)
	cueDropout  = float32(0.2)
	actWeight   = float32(0.3)
	outWeight   = float32(1)
	habitRate   = float32(1)
	shortWeight = float32(0)
)

const width = salience.Width

// learner is a network in training, with the parts that only training uses.
type learner struct {
	network                          *salience.Network
	own, context, zone, output, acts learningLayer
	cues                             []*parameters // by cue; none for a plain network
	// habits is an intercept for each meeting and output. It soaks up how
	// generous that meeting's annotator was, which no ranking should learn.
	habits *parameters
	all    []*parameters
	random *rand.Rand

	passage  salience.Passage
	keptCues [][]uint16 // for each line of the passage, those that dropout left
	touched  []uint16
	pending  []bool
	scratch  [5][]float32
}

func newLearner(set *trainingSet, cued bool, random *rand.Rand) *learner {
	l := &learner{network: salience.NewNetwork(0), random: random}
	if cued {
		l.network = salience.NewNetwork(set.vocabulary.Len())
	}
	start := func(layer *salience.Layer, inputs int) learningLayer {
		for i := range layer.Weights.Data {
			layer.Weights.Data[i] = float32(random.NormFloat64() / math.Sqrt(float64(2*inputs)))
		}
		learning := learningLayer{layer, newParameters(layer.Weights.Data, weightDecay), newParameters(layer.Bias, 0)}
		l.all = append(l.all, learning.weights, learning.bias)
		return learning
	}
	n, acts := l.network, salience.NewLayer(width, mostActs)
	l.own, l.acts = start(&n.Own, salience.Features), start(&acts, width)
	l.context, l.zone = start(&n.Context, salience.Views*width), start(&n.Zone, salience.Views*width)
	l.output = start(&n.Output, salience.Width2)
	copy(n.Output.Bias, []float32{-2, -5, -5, -5})
	for cue := range n.Cues {
		l.cues = append(l.cues, newParameters(n.Cues[cue][:], cueDecay))
	}
	l.pending = make([]bool, len(l.cues))
	l.habits = newParameters(make([]float32, len(set.meetings)*salience.Outputs), weightDecay)
	return l
}

func (l *learner) step(rate float32) {
	for _, p := range l.all {
		p.step(rate)
	}
	l.habits.step(rate * habitRate)
	for _, cue := range l.touched {
		l.cues[cue].step(rate * cueRate)
		l.pending[cue] = false
	}
	l.touched = l.touched[:0]
}

// zeros gives one of the learner's reusable buffers.
func (l *learner) zeros(buffer, size int) []float32 {
	l.scratch[buffer] = append(l.scratch[buffer][:0], make([]float32, size)...)
	return l.scratch[buffer]
}

// study runs the network on a passage and adds the cross-entropy's gradient.
func (l *learner) study(lesson lesson) {
	v, p := lesson.version, &l.passage
	zoneMeasures := v.zoneMeasures[lesson.first*salience.ZoneFeatures : lesson.end*salience.ZoneFeatures]
	l.network.Read(p, v.lines, l.dropCues(v), lesson.first, lesson.end)
	l.network.Judge(p, p.Context, zoneMeasures)

	byHidden, byViews, byOwn := l.zeros(0, len(p.Hidden)), l.zeros(1, len(p.Views)), l.zeros(2, len(p.Own))
	l.output.learn(p.Hidden, l.outputErrors(lesson), byHidden)
	gate(byHidden, p.Hidden)
	l.zone.learn(zoneMeasures, byHidden, nil)
	l.context.learn(p.Views, byHidden, byViews)
	l.scatterViews(v.lines, byViews, byOwn)
	l.learnActs(lesson, byOwn)
	gate(byOwn, p.Own)
	l.own.learn(v.lines.Measures[p.From*salience.Features:p.To*salience.Features], byOwn, nil)
	for i, cues := range l.keptCues[:p.To-p.From] {
		weight := salience.CueWeight(len(cues))
		for _, cue := range cues {
			addScaled(l.cues[cue].gradient, weight, byOwn[i*width:])
			if !l.pending[cue] {
				l.pending[cue], l.touched = true, append(l.touched, cue)
			}
		}
	}
}

// dropCues hides some of each line's cues, so that no single one decides.
func (l *learner) dropCues(v *version) salience.CueSource {
	return func(_ []uint16, line int) []uint16 {
		i := line - l.passage.From
		if i == len(l.keptCues) {
			l.keptCues = append(l.keptCues, nil)
		}
		l.keptCues[i] = l.keptCues[i][:0]
		if l.cues != nil && v.cues != nil {
			for _, cue := range v.cues[line] {
				if l.random.Float32() >= cueDropout {
					l.keptCues[i] = append(l.keptCues[i], cue)
				}
			}
		}
		return l.keptCues[i]
	}
}

func (l *learner) outputErrors(lesson lesson) []float32 {
	errors := l.zeros(3, len(l.passage.LogOdds))
	for i, logOdds := range l.passage.LogOdds {
		t, output := &lesson.version.targets[lesson.first+i/salience.Outputs], i%salience.Outputs
		if output == salience.InSummary || t.linked {
			habit := lesson.meeting*salience.Outputs + output
			errors[i] = salience.Chance(logOdds+l.habits.values[habit]) - t.outputs[output]
			if output != salience.InSummary {
				errors[i] *= outWeight
			}
			l.habits.gradient[habit] += errors[i]
		}
	}
	return errors
}

func (l *learner) learnActs(lesson lesson, byOwn []float32) {
	from, to := (lesson.first-l.passage.From)*width, (lesson.end-l.passage.From)*width
	own := l.passage.Own[from:to]
	l.scratch[4] = l.acts.Apply(l.scratch[4], own)
	for i, t := range lesson.version.targets[lesson.first:lesson.end] {
		errors := l.scratch[4][i*mostActs:][:mostActs]
		if t.act == noAct {
			clear(errors)
			continue
		}
		top, sum := slices.Max(errors), float32(0)
		for act, logOdds := range errors {
			errors[act] = float32(math.Exp(float64(max(logOdds-top, -20))))
			sum += errors[act]
		}
		for act := range errors {
			errors[act] *= actWeight / sum
		}
		errors[t.act] -= actWeight
	}
	l.acts.learn(own, l.scratch[4], byOwn[from:to])
}

// scatterViews hands each view's gradient back to the lines that it was taken from.
func (l *learner) scatterViews(lines *salience.Lines, byViews, byOwn []float32) {
	p := &l.passage
	of := func(rows []float32, line int) []float32 { return rows[(line-p.From)*width:][:width] }
	// A stretch's gradient is noted where it begins and ends, and summed along afterwards.
	changes := l.zeros(3, len(byOwn)+width)
	for line := p.First; line < p.End; line++ {
		views := byViews[(line-p.First)*salience.Views*width:]
		addScaled(of(byOwn, line), 1, views)
		for i, neighbour := range lines.NeighboursOf(line) {
			if neighbour != salience.NoLine {
				addScaled(of(byOwn, int(neighbour)), 1, views[(1+i)*width:])
			}
		}
		for i, reach := range salience.Surroundings {
			from, to := p.Around(line, reach)
			view := views[(1+salience.Neighbours+i)*width:]
			addScaled(of(changes, from), 1/float32(to-from), view)
			addScaled(of(changes, to), -1/float32(to-from), view)
		}
	}
	for line := p.From; line < p.To; line++ {
		addScaled(of(byOwn, line), 1, of(changes, line))
		addScaled(of(changes, line+1), 1, of(changes, line))
	}
}

// gate passes a gradient back through relu.
func gate(gradient, activations []float32) {
	for i, activation := range activations {
		if activation == 0 {
			gradient[i] = 0
		}
	}
}
