package salience

// The single lines that the second layer reads beside a line's own.
const (
	ownPrevious = iota
	ownNext
	otherPrevious
	otherNext

	// Neighbours is their number.
	Neighbours = iota
)

// Reach is how many lines away anything can lie and still be read with a line.
const Reach = 24

// Surroundings are the half-widths of the stretches whose mean the second layer reads.
var Surroundings = [...]int{4, Reach}

// Views counts what the second layer reads: the line, its neighbours and its surroundings.
const Views = 1 + Neighbours + len(Surroundings)

// viewLabels name all but the line itself and the widest stretch, which the others are held against.
var viewLabels = [Views - 2]string{
	"the speaker's line before", "the speaker's next line", "what it answers", "the reply",
	"the lines around it",
}

// NoLine stands for a neighbour that a line lacks.
const NoLine = -1

// NeighboursOf gives the lines that are read beside a line.
func (l *Lines) NeighboursOf(line int) *[Neighbours]int32 { return &l.neighbours[line] }

func (l *Lines) findNeighbours() {
	const nearby = 6
	l.neighbours = make([][Neighbours]int32, l.Len())
	for line := range l.neighbours {
		found, speaker := &l.neighbours[line], l.speaker(line)
		*found = [...]int32{NoLine, NoLine, NoLine, NoLine}
		// From far to near, so that the nearest stays.
		for gap := nearby; gap > 0; gap-- {
			if before := line - gap; before >= 0 {
				if l.speaker(before) == speaker {
					found[ownPrevious] = int32(before)
				} else {
					found[otherPrevious] = int32(before)
				}
			}
			if after := line + gap; after < l.Len() {
				if l.speaker(after) == speaker {
					found[ownNext] = int32(after)
				} else {
					found[otherNext] = int32(after)
				}
			}
		}
	}
}
