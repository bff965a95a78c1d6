package ui

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"talkzones/engine"
	"talkzones/engine/evaluate"
	"talkzones/engine/minutes"
	"talkzones/model"
	"talkzones/ui/draw"
	"talkzones/ui/palette"
)

// meeting is a loaded transcript with all that is worked out once for it.
type meeting struct {
	entry      int // in Config.Entries
	unit       model.Unit
	transcript *model.Transcript
	session    *engine.Session
	marking    *engine.Session // for people's zones, so they do not evict the engine's
	scorer     *evaluate.Scorer
	reference  []model.Zone // the reference zones, described; nil when there are none

	facts      []string // for the header
	named      bool     // the file names its speakers
	letters    []string
	labels     []string // names, after the speaker's letter where that is not their initial
	labelWidth int
	timeWidth  int
	lowerCase  func() []string // each utterance, for searching
	lanes      lanes
}

// analysis is one run of the engine with its scores against the reference.
type analysis struct {
	*model.Result
	scores evaluate.Scores
	took   time.Duration
}

func newMeeting(ctx context.Context, t *model.Transcript, session *engine.Session, settings model.Settings) (*meeting, error) {
	speakers := t.Speakers()
	m := &meeting{
		unit: settings.Unit, transcript: t, session: session, marking: session.Fork(),
		scorer: evaluate.NewScorer(t), named: t.HasSpeakers(), letters: palette.Letters(speakers),
		facts: []string{"no speakers"},
	}
	for i, name := range speakers {
		label := model.SpeakerLabel(name)
		if name != "" && !strings.HasPrefix(strings.ToUpper(label), m.letters[i]) {
			label = m.letters[i] + " " + label
		}
		m.labels, m.labelWidth = append(m.labels, label), max(m.labelWidth, draw.Width(label))
	}
	if m.named {
		m.facts[0] = minutes.Counted(len(speakers), "speaker")
	}
	if _, end := t.Span(0, len(t.Utterances)-1); end.Known {
		m.facts, m.timeWidth = append(m.facts, end.String()), len(end.String())
	}
	m.facts = append(m.facts, minutes.Counted(len(t.Utterances), "utterance"))
	m.lowerCase = sync.OnceValue(func() []string {
		lower := make([]string, len(t.Utterances))
		for u := range lower {
			lower[u] = folded(t.Utterances[u].Text)
		}
		return lower
	})
	if t.Reference.HasZones() {
		marked, err := m.mark(ctx, settings, zonesAt(t.Reference.Zones))
		if err != nil {
			return nil, err
		}
		m.reference = marked.Zones
	}
	return m, nil
}

// zonesAt is an annotation that holds only boundaries.
func zonesAt(starts []int) model.Annotation {
	var annotation model.Annotation
	for _, first := range starts {
		annotation.Zones = append(annotation.Zones, model.MarkedZone{First: first})
	}
	return annotation
}

func (m *meeting) size() int { return len(m.transcript.Utterances) }

func (m *meeting) analyse(ctx context.Context, settings model.Settings) (*analysis, error) {
	began := time.Now()
	result, err := m.session.Run(ctx, settings)
	if err != nil {
		return nil, err
	}
	return &analysis{Result: result, took: time.Since(began), scores: m.scorer.Score(result)}, nil
}

// mark shapes a person's marks for drawing. The cheapest method serves, and it
// gives away nothing that the engine thinks.
func (m *meeting) mark(ctx context.Context, settings model.Settings, annotation model.Annotation) (*model.Result, error) {
	settings.Method = model.MethodLongest
	return m.marking.Annotated(ctx, settings, annotation)
}

// counterpart finds an utterance of an earlier reading of the meeting in this one.
func (m *meeting) counterpart(old *meeting, utterance int) int {
	was, now := old.transcript.Utterances[utterance], m.transcript.Utterances
	expected := min(utterance, len(now)-1)
	for distance := range len(now) {
		for _, u := range []int{expected + distance, expected - distance} {
			if u >= 0 && u < len(now) && now[u].Text == was.Text && now[u].Start == was.Start {
				return u
			}
		}
	}
	if later := slices.IndexFunc(now, func(u model.Utterance) bool { return u.Start.Seconds > was.Start.Seconds }); was.Start.Known && later > 0 {
		return later - 1
	}
	return expected
}
