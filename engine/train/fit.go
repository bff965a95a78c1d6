// Package train fits the learned ranker to meetings with reference summaries.
// The same meetings in the same order always give the same model.
package train

import (
	"context"
	"errors"
	"sync"

	"golang.org/x/sync/errgroup"

	"talkzones/engine/salience"
	"talkzones/model"
)

// ErrNoLabels is the error for meetings that give nothing to learn from.
var ErrNoLabels = errors.New("no meeting has summary labels: training needs a summary column with 1 on the summary lines")

// Fit trains a model on those of the meetings that have a reference summary.
// Progress may be nil; calls to it never overlap.
func Fit(ctx context.Context, meetings []*model.Transcript, progress func(done, total int)) (*salience.Model, error) {
	set, err := prepare(ctx, meetings)
	if err != nil {
		return nil, err
	}
	m := &salience.Model{Credit: credit(set.meetings), Language: set.language, Vocabulary: set.vocabulary}
	var reporting sync.Mutex
	done := 0
	report := func() {
		reporting.Lock()
		defer reporting.Unlock()
		if done++; progress != nil {
			progress(done, 2*epochs)
		}
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		m.Cued, err = descend(ctx, set, true, report)
		return err
	})
	group.Go(func() (err error) {
		m.Plain, err = descend(ctx, set, false, report)
		return err
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	// The file rounds the weights, and a model should rank alike before and after it is saved.
	return salience.Decode(m.Encode())
}
