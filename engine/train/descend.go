package train

import (
	"context"
	"math/rand/v2"
	"slices"
)

const (
	passageSize = 32 // lines in a lesson
	perStep     = 8  // lessons
	topRate     = 0.005
	warmUp      = 0.05 // the share of training over which the rate rises; then it falls to 0
)

// lesson is a passage of one version of a meeting.
type lesson struct {
	meeting    int
	version    *version
	first, end int
}

// descend trains one network by stochastic gradient descent from a fixed seed.
// The network takes standardized measures.
func descend(ctx context.Context, set *trainingSet, r regimen, endOfEpoch func()) (trained, error) {
	l := newLearner(set, r)
	for epoch := range r.epochs {
		lessons := drawLessons(set, r.leastSteps*perStep, l.random)
		for done := 0; done < len(lessons); done += perStep {
			if err := ctx.Err(); err != nil {
				return trained{}, err
			}
			for _, lesson := range lessons[done:min(done+perStep, len(lessons))] {
				l.study(lesson)
			}
			progress := (float32(epoch) + float32(done)/float32(len(lessons))) / float32(r.epochs)
			l.step(topRate * min(progress/warmUp, 1-progress))
		}
		endOfEpoch()
	}
	return l.trained, nil
}

// drawLessons cuts one version of each meeting into passages, and shuffles them all.
// It goes round again until there are enough.
func drawLessons(set *trainingSet, least int, random *rand.Rand) []lesson {
	var draws []int
	for r, rewrite := range rewrites {
		draws = append(draws, slices.Repeat([]int{r}, rewrite.weight)...)
	}
	var lessons []lesson
	for len(lessons) < least {
		for number, m := range set.meetings {
			v := m.versions[draws[random.IntN(len(draws))]]
			for first := -random.IntN(passageSize); first < v.lines.Len(); first += passageSize {
				lessons = append(lessons, lesson{number, v, max(first, 0), min(first+passageSize, v.lines.Len())})
			}
		}
	}
	random.Shuffle(len(lessons), func(i, j int) { lessons[i], lessons[j] = lessons[j], lessons[i] })
	return lessons
}
