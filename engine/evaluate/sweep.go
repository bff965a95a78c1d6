package evaluate

import (
	"context"

	"talkzones/engine"
	"talkzones/model"
)

// Sweep is one meeting over ThresholdGrid and OmegaGrid.
type Sweep struct{ Rungs []Rung }

// Rung is the meeting at one threshold.
type Rung struct {
	Threshold float64
	Zones     []model.Zone
	Scores    []Scores // at each ω; only at the first when there is no reference summary
}

// Sweep runs the scorer's meeting over the grid, keeping the other settings.
func (s *Scorer) Sweep(ctx context.Context, session *engine.Session, settings model.Settings) (*Sweep, error) {
	omegas := OmegaGrid
	if !s.reference.HasSummary() {
		// Only the zones are wanted, so the cheapest ranker will do.
		omegas, settings.Segmenter, settings.Method = omegas[:1], settings.EffectiveSegmenter(), model.MethodLongest
	}
	sweep := &Sweep{}
	for _, settings.Threshold = range ThresholdGrid {
		rung := Rung{Threshold: settings.Threshold}
		for _, settings.Omega = range omegas {
			result, err := session.Run(ctx, settings)
			if err != nil {
				return nil, err
			}
			rung.Zones, rung.Scores = result.Zones, append(rung.Scores, s.Score(result))
		}
		sweep.Rungs = append(sweep.Rungs, rung)
	}
	return sweep, nil
}
