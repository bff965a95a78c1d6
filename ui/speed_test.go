package ui

import (
	"fmt"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"talkzones/model"
	"talkzones/model/modeltest"
)

// BenchmarkFrame times a key that moves the cursor and the frame after it, at 160×48 in colour.
func BenchmarkFrame(b *testing.B) {
	for _, size := range []struct {
		name    string
		meeting func(b *testing.B) Config
	}{
		{"longest ICSI", func(b *testing.B) Config { return found(b, modeltest.Corpus(b, "icsi/train/Buw001.tsv")) }},
		{"200000", func(*testing.B) Config { return inMemory(modeltest.Random(1, 200_000, 6)) }},
		{"200 speakers", func(*testing.B) Config { return inMemory(modeltest.Random(1, 20_000, 200)) }},
		{"one enormous turn", func(*testing.B) Config {
			return inMemory(modeltest.Lines("A: "+strings.Repeat("budget for the pilot ", 200_000), "B: yes"))
		}},
	} {
		for tab, name := range tabNames {
			b.Run(size.name+"/"+name, func(b *testing.B) {
				d := drive(b, size.meeting(b), termenv.TrueColor)
				d.send(tea.WindowSizeMsg{Width: 160, Height: 48})
				d.settle()
				d.keys(fmt.Sprint(tab + 1))
				for i := 0; b.Loop(); i++ {
					d.send(keyMsg([]string{"j", "k"}[i%2]))
					d.waiting = nil
				}
			})
		}
	}
}

// BenchmarkAnnotate times placing a boundary, through to the synced file and the next frame.
func BenchmarkAnnotate(b *testing.B) {
	for _, utterances := range []int{2_000, 200_000} {
		b.Run(fmt.Sprint(utterances), func(b *testing.B) {
			b.Chdir(b.TempDir())
			config := inMemory(modeltest.Random(1, utterances, 6))
			config.Mode, config.Settings = Annotate(anasFile, "ana"), model.DefaultSettings()
			d := started(b, config).keys("j")
			for b.Loop() {
				d.keys("b")
			}
		})
	}
}
