package draw

import "math"

var (
	eighthsWide = [...]string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}
	eighthsHigh = [...]string{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}
)

// Bar adds a horizontal bar that fills a fraction of the width. Anything above 0 shows.
func (r *Row) Bar(ink Ink, fraction float64, width int) *Row {
	if width <= 0 {
		return r
	}
	end := r.used + width
	eighths := eighthsOf(fraction, width)
	r.Repeat(ink, "█", eighths/8)
	if eighths%8 > 0 {
		r.Repeat(ink, eighthsWide[eighths%8], 1)
	}
	return r.PadTo(end)
}

// Level gives the glyph of a one-cell upright bar. It stops short of a full
// cell, so that lanes one above another stay apart.
func Level(fraction float64) string { return eighthsHigh[eighthsOf(fraction*7/8, 1)] }

func eighthsOf(fraction float64, cells int) int {
	if fraction <= 0 {
		return 0
	}
	return max(int(math.Round(min(fraction, 1)*float64(8*cells))), 1)
}

// Track adds a slider's track with its knob at a position from 0 to 1.
func (r *Row) Track(filled, empty Ink, position float64, width int) *Row {
	knob := int(math.Round(position * float64(width-1)))
	return r.Repeat(filled, "━", knob).Repeat(filled, "●", 1).Repeat(empty, "─", width-1-knob)
}
