package train

import (
	"math"
	"slices"

	"talkzones/engine/salience"
)

// zeros clears and sizes a reusable buffer.
func zeros(buffer *[]float32, size int) []float32 {
	*buffer = append((*buffer)[:0], make([]float32, size)...)
	return *buffer
}

// study runs the network on a passage and adds the cross-entropy's gradient.
func (l *learner) study(lesson lesson) {
	v, p := lesson.version, &l.passage
	zoneMeasures := v.zoneMeasures[lesson.first*salience.ZoneFeatures : lesson.end*salience.ZoneFeatures]
	l.network.Read(p, v.lines, l.dropCues(v), lesson.first, lesson.end)
	for i := range p.Context {
		p.Context[i] += l.noise * (l.random.Float32() - 0.5)
	}
	l.network.Judge(p, p.Context, zoneMeasures)

	byHidden, byViews := zeros(&l.scratch.byHidden, len(p.Hidden)), zeros(&l.scratch.byViews, len(p.Views))
	byOwn := zeros(&l.scratch.byOwn, len(p.Own))
	l.output.learn(p.Hidden, l.outputErrors(lesson), byHidden)
	gate(byHidden, p.Hidden)
	l.zone.learn(zoneMeasures, byHidden, nil)
	l.context.learn(p.Views, byHidden, byViews)
	l.scatterViews(v.lines, byViews, byOwn)
	if !l.pupil {
		l.learnActs(lesson, byOwn)
	}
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
func (l *learner) dropCues(v *version) salience.CueAdder {
	return func(own *[width]float32, line int) {
		i := line - l.passage.From
		if i == len(l.keptCues) {
			l.keptCues = append(l.keptCues, nil)
		}
		l.keptCues[i] = l.keptCues[i][:0]
		if l.cues != nil {
			for _, cue := range v.cues[line] {
				if l.random.Float32() >= l.cueDropout {
					l.keptCues[i] = append(l.keptCues[i], cue)
				}
			}
		}
		l.addCues(own, l.keptCues[i])
	}
}

func (l *learner) outputErrors(lesson lesson) []float32 {
	errors := zeros(&l.scratch.byLogOdds, len(l.passage.LogOdds))
	for i, logOdds := range l.passage.LogOdds {
		t, output := &lesson.version.targets[lesson.first+i/salience.Outputs], i%salience.Outputs
		if output == salience.InSummary || t.linked {
			habit := lesson.meeting*salience.Outputs + output
			errors[i] = salience.Chance(logOdds+l.habits.values[habit]) - t.outputs[output]
			l.habits.gradient[habit] += errors[i]
		}
	}
	return errors
}

func (l *learner) learnActs(lesson lesson, byOwn []float32) {
	from, to := (lesson.first-l.passage.From)*width, (lesson.end-l.passage.From)*width
	own := l.passage.Own[from:to]
	l.scratch.byActs = l.acts.Apply(l.scratch.byActs, own)
	for i, t := range lesson.version.targets[lesson.first:lesson.end] {
		errors := l.scratch.byActs[i*mostActs:][:mostActs]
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
	l.acts.learn(own, l.scratch.byActs, byOwn[from:to])
}

// scatterViews hands each view's gradient back to the lines that it was taken from.
func (l *learner) scatterViews(lines *salience.Lines, byViews, byOwn []float32) {
	p := &l.passage
	of := func(rows []float32, line int) []float32 { return rows[(line-p.From)*width:][:width] }
	// A stretch's gradient is noted where it begins and ends, and summed along afterwards.
	changes := zeros(&l.scratch.changes, len(byOwn)+width)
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
