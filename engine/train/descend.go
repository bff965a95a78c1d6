package train

import (
	"context"
	"math/rand/v2"
	"slices"

	"talkzones/engine/salience"
)

var (
	epochs      = 10
	passageSize = 64
	perStep     = 4
	topRate     = float32(0.005)
	leastSteps  = 40 // in an epoch, so that a handful of meetings is learned too
)

// lesson is a passage of one version of a meeting.
type lesson struct {
	meeting    int
	version    *version
	first, end int
}

// descend trains one network by stochastic gradient descent from a fixed seed.
func descend(ctx context.Context, set *trainingSet, cued bool, endOfEpoch func()) (*salience.Network, error) {
	random := rand.New(rand.NewPCG(uint64(1), 2))
	l := newLearner(set, cued, random)
	for epoch := range epochs {
		lessons := drawLessons(set, random)
		for done := 0; done < len(lessons); done += perStep {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			for _, lesson := range lessons[done:min(done+perStep, len(lessons))] {
				l.study(lesson)
			}
			progress := (float32(epoch) + float32(done)/float32(len(lessons))) / float32(epochs)
			l.step(topRate * min(20*progress, 1-progress))
		}
		endOfEpoch()
	}
	set.scale.foldInto(&l.network.Own)
	set.zoneScale.foldInto(&l.network.Zone)
	l.network.Usual = slices.Concat(set.scale.mean, set.zoneScale.mean)
	return l.network, nil
}

// drawLessons cuts one version of each meeting into passages, and shuffles them all.
func drawLessons(set *trainingSet, random *rand.Rand) []lesson {
	var draws []int
	for r, rewrite := range rewrites {
		draws = append(draws, slices.Repeat([]int{r}, rewrite.weight)...)
	}
	var lessons []lesson
	for len(lessons) < leastSteps*perStep {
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
