// Package train fits the learned ranker to meetings with reference summaries.
// The same meetings in the same order always give the same model.
package train

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"talkzones/engine/salience"
	"talkzones/model"
)

// ErrNoLabels is the error for meetings that give nothing to learn from.
var ErrNoLabels = errors.New("no meeting has summary labels: training needs a summary column with 1 on the summary lines")

// Annotators disagree, so one network's best lines depend much on its seed. The
// mean of several teachers is steadier, and a pupil that copies that mean keeps
// most of the gain at the cost of one network.
var (
	teacher = regimen{
		cued: true, epochs: 11, leastSteps: 3, weightDecay: 0.05, noise: 2.4,
		cueDecay: 0.1, cueRate: 3, cueFloor: 0.05, cueDropout: 0.2,
	}
	pupil = regimen{
		pupil: true, epochs: 24, leastSteps: 20, weightDecay: 0.01,
		cueDecay: 0.04, cueRate: 1, cueFloor: usualFloor, cueDropout: 0.03,
	}
)

const teachers = 10

// Fit trains a model on those of the meetings that have a reference summary.
// Progress may be nil; calls to it never overlap.
func Fit(ctx context.Context, meetings []*model.Transcript, progress func(done, total int)) (*salience.Model, error) {
	set, err := prepare(ctx, meetings)
	if err != nil {
		return nil, err
	}
	var reporting sync.Mutex
	done, total := 0, teachers*teacher.epochs+2*pupil.epochs
	endOfEpoch := func() {
		reporting.Lock()
		defer reporting.Unlock()
		if done++; progress != nil {
			progress(done, total)
		}
	}
	taught, err := descendAll(ctx, set, slices.Repeat([]regimen{teacher}, teachers), endOfEpoch)
	if err != nil {
		return nil, err
	}
	set.relabel(taught)
	cued := pupil
	cued.cued = true
	pupils, err := descendAll(ctx, set, []regimen{cued, pupil}, endOfEpoch)
	if err != nil {
		return nil, err
	}
	return &salience.Model{
		Credit: credit(set.meetings), Language: set.language, Vocabulary: set.vocabulary,
		Vectors: salience.Round(pupils[0].vectors), Cued: set.unscale(pupils[0].network), Plain: set.unscale(pupils[1].network),
	}, nil
}

// descendAll gives each network its own seed and goroutine, so the number of cores changes nothing.
func descendAll(ctx context.Context, set *trainingSet, regimens []regimen, endOfEpoch func()) ([]trained, error) {
	networks := make([]trained, len(regimens))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, r := range regimens {
		r.seed = uint64(i)
		group.Go(func() (err error) {
			networks[i], err = descend(ctx, set, r, endOfEpoch)
			return err
		})
	}
	return networks, group.Wait()
}
