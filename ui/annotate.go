package ui

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"talkzones/engine/minutes"
	"talkzones/model"
	"talkzones/ui/draw"
	"talkzones/ui/export"
)

// Annotate is the mode in which a person marks zones, kept in the file at path.
func Annotate(path, annotator string) Mode {
	return func(a *App) (view, error) { return newAnnotating(a, path, model.NewAnnotation(annotator)) }
}

// annotating is the view for marking zones and summary lines. It is blind: the
// engine's result and the file's own labels stay out of sight.
type annotating struct {
	*draft
	engineShown bool
}

func newAnnotating(a *App, path string, blank model.Annotation) (*annotating, error) {
	d, err := openDraft(a, path, blank)
	if err != nil {
		return nil, err
	}
	return &annotating{draft: d}, nil
}

func (v *annotating) title() string { return "Annotating as " + v.annotation.Annotator }

func (v *annotating) actions() []action {
	moves := v.scene(0).movements()
	return slices.Concat([]action{
		bind("b", "start a zone here, or remove the boundary", v.toggleZone).inFooter("boundary"),
		twoWay("←→", "nudge the nearest boundary", v.nudge, keys("left", "h"), keys("right", "l")).inFooter("nudge"),
		bind("c", "change the zone's kind", v.flipKind).inFooter("kind"),
		bind("C", "let the kind follow from who speaks", func() { v.edit(v.annotation.SetKind(v.zone(), "")) }),
		bind("s", "mark or unmark a summary line; also space", v.toggleSummary, "s", " ").inFooter("summary"),
		bind("a", "add, change or remove a note", v.editNote).inFooter("note"),
		twoWay("u U", "undo or redo", v.travel, keys("u"), keys("U", "ctrl+r")).inFooter("undo"),
		bind("i", "the annotation guide", v.showGuide).inFooter("guide"),
	}, moves, []action{
		bind("v", "show or hide the engine's result; the file records that you saw it", v.switchEngine),
		bind("!", "marks that could not be placed", v.showUnplaced).when(len(v.unplaced) > 0),
		bind("e", "export the annotation", func() { v.showExports(v.document) }),
		bind("W", "save elsewhere from now on", v.saveElsewhere),
		bind("q", "quit", v.leave).when(v.unsaved != nil),
	})
}

func (v *annotating) zone() int { return v.annotation.ZoneOf(v.reader.cursor) }

func (v *annotating) toggleZone() {
	if v.edit(v.annotation.ToggleZone(v.reader.cursor)); v.reader.cursor == 0 && v.unsaved == nil {
		v.say("The first zone starts here. Move down to where who speaks changes, and press b.")
	}
}

func (v *annotating) toggleSummary() { v.edit(v.annotation.ToggleSummary(v.reader.cursor)) }

func (v *annotating) nudge(direction int) {
	zones, z, cursor := v.annotation.Zones, v.zone(), v.reader.cursor
	if z+1 < len(zones) && (z == 0 || zones[z+1].First-cursor < cursor-zones[z].First) {
		z++
	}
	if z == 0 {
		v.say("There is no boundary to nudge yet: b places one.")
		return
	}
	moved := v.annotation.MoveBoundary(z, min(zones[z].First+direction, v.meeting.size()-1))
	if v.moveTo(moved.Zones[z].First); moved.Zones[z] != zones[z] {
		v.edit(moved)
	}
}

func (v *annotating) flipKind() {
	kind := model.Monologue
	if v.result.Zones[v.zone()].Kind == model.Monologue {
		kind = model.Discussion
	}
	v.edit(v.annotation.SetKind(v.zone(), kind))
}

func (v *annotating) editNote() {
	v.askFor(prompt{label: "Note:", hint: "enter keep · esc cancel", submit: func(text string) error {
		v.edit(v.annotation.SetNote(v.reader.cursor, text))
		return nil
	}}, v.annotation.NoteAt(v.reader.cursor))
}

func (v *annotating) switchEngine() {
	if v.engineShown = !v.engineShown; !v.annotation.SawEngine {
		v.annotation.SawEngine = true
		v.say("The file now records that you saw the engine's zones and summary.")
		v.save()
	}
}

func (v *annotating) showUnplaced() {
	v.showPage("Marks that could not be placed", func(width int) draw.Block {
		rows := draw.Paragraph(v.theme.Dim, "They stay in the file, and return if the transcript does.", width, 1)
		for _, mark := range v.unplaced {
			rows = append(rows, hanging(v.theme.Dim, " •", 3, mark, width)...)
		}
		return rows
	})
}

// leave lets nobody walk away from unsaved work unawares.
func (v *annotating) leave() {
	if v.save(); v.unsaved == nil {
		v.quit()
		return
	}
	v.saveElsewhere()
	v.prompt.problem = "Not saved. Name another place, or ctrl+c to quit and leave a copy in the temporary folder."
}

func (v *annotating) document() (export.Document, error) {
	annotation := v.annotation
	result, err := v.meeting.marking.Annotated(v.ctx, v.settings, annotation)
	return export.Document{Transcript: v.meeting.transcript, Result: result, Annotation: &annotation}, err
}

func (v *annotating) scene(width int) scene {
	s := v.sceneOf(v.result)
	s.annotation = v.annotation
	if v.engineShown {
		s.rulers, s.truth = []ruler{{"engine", v.shown.Zones}}, v.shown.Selected
	}
	sight := "blind"
	if v.annotation.SawEngine {
		sight = "engine seen"
	}
	if v.annotation.Zones[v.zone()].Kind != "" {
		sight = minutes.Dotted("kind set by you", sight)
	}
	s.aside = draw.NewRow(width).Put(v.theme.Dim, sight)
	s.caption = draw.NewRow(width-4).Put("", fmt.Sprintf("line %d of %d · ", v.reader.cursor+1, v.meeting.size()))
	switch name := v.file.Path(); {
	case v.unsaved != nil:
		s.caption.Put(v.theme.Bad, "NOT SAVED · W saves elsewhere")
	case v.stored:
		s.caption.Put(v.theme.Good, "saved").Put(v.theme.Dim, " in "+tail(name, s.caption.Left()-4))
	default:
		s.caption.Put(v.theme.Dim, "each change is saved in "+tail(name, s.caption.Left()-24))
	}
	return s
}

func (v *annotating) draw(width, height int) draw.Block { return v.scene(width).draw(width, height) }

// tail keeps the end of a path, which says the most.
func tail(path string, width int) string {
	return ansi.TruncateLeft(path, max(draw.Width(path)-width+1, 0), "…")
}
