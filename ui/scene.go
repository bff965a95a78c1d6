package ui

import (
	"fmt"
	"strings"

	"talkzones/model"
	"talkzones/ui/draw"
)

// scene is a result as the timeline and the panes draw it: the engine's, or a
// person's marks in the same shape.
type scene struct {
	*App
	result *model.Result

	baseline   *model.Result    // lines that entered or left since it are marked; may be nil
	truth      []bool           // a summary to mark hits and misses against; may be nil
	rulers     []ruler          // other segmentations, drawn under the lanes
	annotation model.Annotation // for its notes
	first, end int              // the utterances that the cursor may visit
	aside      *draw.Row        // at the top right of the transcript; may be nil
	caption    *draw.Row        // under the panes; may be nil
}

func (a *App) sceneOf(result *model.Result) scene {
	return scene{App: a, result: result, end: a.meeting.size()}
}

// Below these sizes a part is left out.
const (
	widthForTwoPanes = 64
	heightForBorders = 4
	heightForPanes   = 8 // what the timeline must leave them
)

func timelineRoom(height int) int { return min(height-heightForPanes, height*2/5+1) }

// draw lays the timeline over the zones and the transcript.
func (s scene) draw(width, height int) draw.Block {
	rows := s.timeline(width, timelineRoom(height))
	return append(rows, s.panes(width, height-len(rows))...)
}

func (s scene) panes(width, height int) draw.Block {
	if height < heightForBorders {
		return s.transcriptPane(width, height).Rows
	}
	inner := height - 2
	switch {
	case s.reader.zonesOnly:
		return s.theme.Box(width, height, s.caption, s.zonePane(width-2, inner))
	case width < widthForTwoPanes || !s.meeting.named:
		return s.theme.Box(width, height, s.caption, s.transcriptPane(width-2, inner))
	}
	left := min(max(width*35/100, 26), 64)
	return s.theme.Box(width, height, s.caption, s.zonePane(left, inner), s.transcriptPane(width-3-left, inner))
}

// number counts a zone from the first in the scene, from 1.
func (s scene) number(z int) int { return z - s.result.ZoneOf(s.first) + 1 }

// who names a zone's kind and people in the space given.
func (s scene) who(zone *model.Zone, width int) string {
	names, cast := s.result.VoiceNames(zone), len(s.result.Speakers)
	letters := make([]string, len(zone.Voices))
	for i, speaker := range zone.Voices {
		letters[i] = s.meeting.letters[speaker]
	}
	options := []string{strings.Join(names, " + "), strings.Join(names, "+"), strings.Join(letters, "+"), fmt.Sprintf("%d people", len(names))}
	switch {
	case !s.meeting.named:
		return "no speakers named"
	case zone.Kind == model.Monologue:
		firstName, _, _ := strings.Cut(names[0], " ")
		options = []string{names[0] + " speaks", strings.TrimSuffix(firstName, ",") + " speaks", letters[0] + " speaks"}
	case len(names) == cast && cast > 2:
		return fmt.Sprintf("all %d talk", cast)
	}
	for _, option := range options {
		if draw.Width(option) <= width {
			return option
		}
	}
	return options[len(options)-1]
}

// when gives a zone's times, or its utterance numbers in a file without times.
func (s scene) when(zone *model.Zone) string {
	utterances := s.meeting.transcript.Utterances
	from, last := utterances[zone.First].Start, utterances[zone.Last]
	if to := last.Start.Latest(last.End); from.Known && to.Known {
		return from.String() + "–" + to.String()
	}
	return fmt.Sprintf("lines %d–%d", zone.First+1, zone.Last+1)
}
