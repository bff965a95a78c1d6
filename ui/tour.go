package ui

import (
	"errors"
	"fmt"
	"slices"

	"talkzones/model"
	"talkzones/ui/draw"
)

// Demo is the mode that gives a guided tour of zones.
func Demo(a *App) (view, error) {
	if len(a.shown.Speakers) < 2 {
		return nil, errors.New("the tour needs a meeting with at least two named speakers")
	}
	t := &tour{App: a, initial: a.settings}
	t.turn(0)
	return t, nil
}

// lesson is one stop of the tour: a view with words under it.
type lesson interface {
	view
	caption() (heading, text string)
}

// tour shows the lessons one after another, inside the real interface.
type tour struct {
	*App
	initial model.Settings // each lesson starts from them
	at      int
	lesson  lesson
}

var lessons = []func(*tour) lesson{
	(*tour).overview, (*tour).monologue, (*tour).discussion, (*tour).boundary,
	newReplay, (*tour).threshold, (*tour).omega, newExercise, (*tour).farewell,
}

func (t *tour) title() string { return fmt.Sprintf("Tour %d/%d", t.at+1, len(lessons)) }

func (t *tour) turn(by int) {
	if t.at+by >= len(lessons) {
		t.leave()
		return
	}
	t.at = max(t.at+by, 0)
	// A lesson picks its examples from the result, so that must be the opening one already.
	t.rerunning.stop()
	if t.settings = t.initial; t.shown.Settings != t.initial {
		if opening, err := t.meeting.analyse(t.ctx, t.initial); err == nil {
			t.shown = opening
		}
	}
	t.previous = nil
	t.reader = reader{anchor: -1, blind: true}
	t.lesson = lessons[t.at](t)
}

func (t *tour) reloaded() { t.turn(0) }

func (t *tour) actions() []action {
	return slices.Concat(t.lesson.actions(), []action{
		bind("enter", "next lesson; also space", func() { t.turn(+1) }, "enter", " ", "right").inFooter("next"),
		bind("backspace", "previous lesson", func() { t.turn(-1) }, "backspace", "left").inFooter("back"),
		bind("i", "the annotation guide", t.showGuide).inFooter("guide"),
		bind("esc", "leave the tour, and explore", t.leave).inFooter("explore"),
	})
}

func (t *tour) leave() {
	t.reader.blind = false
	t.showTab(exploreTab)
}

func (t *tour) draw(width, height int) draw.Block {
	const widestText = 110
	heading, text := t.lesson.caption()
	words := draw.Paragraph("", text, min(width-2, widestText), 1)
	// A steady height keeps the meeting above from jumping as the words change.
	cardHeight := min(max(len(words), 3)+2, height/2)
	card := t.theme.Box(width, cardHeight, nil, draw.Pane{Width: width - 2, Title: draw.NewRow(width-4).Put(t.theme.Badge, " "+heading+" "), Rows: words})
	return append(t.lesson.draw(width, height-cardHeight).Fit(width, height-cardHeight), card...)
}
