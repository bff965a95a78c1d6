package evaluate

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"talkzones/engine"
	"talkzones/engine/metrics"
	"talkzones/model"
)

// ShortLength is a summary that people would really read.
var ShortLength = model.Length{Amount: 10, Unit: model.PercentOfWords}

// Bench runs settings on meetings that have references, on all cores.
type Bench struct {
	Meetings []*model.Transcript
	// KeepLength uses each setting's own length. Otherwise, as in the paper, a
	// summary gets as many words as its reference.
	KeepLength bool
	NewSession func(*model.Transcript) *engine.Session // nil for engine.NewSession
	Progress   func()                                  // called as each meeting ends; may be nil
}

// Run gives, for each of the settings, a trial a meeting.
func (b Bench) Run(ctx context.Context, candidates []model.Settings) ([][]Trial, error) {
	trials := make([][]Trial, len(candidates))
	for c := range trials {
		trials[c] = make([]Trial, len(b.Meetings))
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for m, meeting := range b.Meetings {
		group.Go(func() (err error) {
			session, scorer := engine.NewSession(meeting), NewScorer(meeting)
			if b.NewSession != nil {
				session = b.NewSession(meeting)
			}
			for c, settings := range candidates {
				if !b.KeepLength {
					settings = scorer.AtReferenceLength(settings)
				}
				if trials[c][m], err = try(ctx, session, scorer, settings); err != nil {
					return fmt.Errorf("%s: %w", meeting.Name, err)
				}
			}
			if b.Progress != nil {
				b.Progress()
			}
			return nil
		})
	}
	return trials, group.Wait()
}

func try(ctx context.Context, session *engine.Session, scorer *Scorer, settings model.Settings) (Trial, error) {
	result, err := session.Run(ctx, settings)
	if err != nil {
		return Trial{}, err
	}
	trial := Trial{Scores: scorer.Score(result), Utterances: len(result.Selected), ZoneCount: len(result.Zones)}
	settings.Length = ShortLength
	if result, err = session.Run(ctx, settings); err != nil {
		return Trial{}, err
	}
	trial.Short = scorer.Score(result)
	return trial, nil
}

const randomDraws = 20

// RandomZones is the chance level for zones: as many boundaries as the
// reference has, at seeded random places, averaged over several draws.
func RandomZones(t *model.Transcript) Trial {
	n, reference := len(t.Utterances), t.Reference.Zones
	trial := Trial{Utterances: n, ZoneCount: len(reference)}
	if !t.Reference.HasZones() {
		return trial
	}
	random := rand.New(rand.NewPCG(uint64(n), uint64(len(reference))))
	for range randomDraws {
		starts := append(random.Perm(n - 1)[:len(reference)-1], -1)
		for i := range starts {
			starts[i]++
		}
		slices.Sort(starts)
		drawn := metrics.CompareZones(reference, starts, n)
		trial.HasZones = drawn.Windowed
		trial.Zones.Pk += drawn.Pk / randomDraws
		trial.Zones.WindowDiff += drawn.WindowDiff / randomDraws
		trial.Zones.Similarity += drawn.Similarity / randomDraws
	}
	return trial
}
