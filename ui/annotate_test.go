package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"talkzones/model"
	"talkzones/model/store"
)

const anasFile = "meeting.txt.ana.zones.json"

func annotate(t *testing.T, config Config, path string) *driver {
	t.Helper()
	config.Mode = Annotate(path, "ana")
	return started(t, config)
}

// stored reads an annotation back from disk, as it would be found after a crash.
func (d *driver) stored(path string, wantStarts ...int) model.Annotation {
	d.Helper()
	loaded, err := store.LoadAnnotation(path, d.meeting.transcript)
	if err != nil || !slices.Equal(loaded.Annotation.ZoneStarts(), wantStarts) {
		d.Fatalf("%s holds %+v (%v), want zones at %v", path, loaded, err, wantStarts)
	}
	return loaded.Annotation
}

func TestEachChangeIsOnDiskAtOnce(t *testing.T) {
	d := annotate(t, onDisk(t, threeZones()), anasFile).cursorAt(0).sees("Zones (1)", "★0", "blind")
	d.keys("jjjjjjjjjjjjjjjjjjj b").sees("Zones (2)").stored(anasFile, 0, 19)
	d.keys("right").cursorAt(20).sees("Ana speaks", "all 3 talk").stored(anasFile, 0, 20)
	marks := d.keys("c j s a unsure enter").sees("✎ unsure", "Ben speaks").stored(anasFile, 0, 20)
	if marks.Zones[1].Kind != model.Monologue || !slices.Equal(marks.Summary, []int{21}) || marks.NoteAt(21) != "unsure" || marks.SawEngine {
		t.Errorf("stored %+v", marks)
	}
	d.keys("v").sees("engine").keys("u u u u").stored(anasFile, 0, 19)
	if !d.keys("U").stored(anasFile, 0, 20).SawEngine {
		t.Error("undo forgot that the engine was seen")
	}
	d.keys("b").stored(anasFile, 0)
}

func TestReopeningResumesAndASecondWindowIsRefused(t *testing.T) {
	config := onDisk(t, threeZones())
	first := annotate(t, config, anasFile).keys("jjj b jj")
	if second := annotate(t, config, anasFile); !second.ended || second.failure == nil {
		t.Error("a second window opened the same annotation")
	}
	if err := first.close(); err != nil {
		t.Fatal(err)
	}
	annotate(t, config, anasFile).cursorAt(5).sees("Zones (2)")
}

func TestMarksFollowAnEditedTranscript(t *testing.T) {
	d := annotate(t, onDisk(t, threeZones()), anasFile).keys("/ item20 enter b")
	write(t, "meeting.txt", "Ana: A line put before the rest.\n"+strings.Replace(threeZones(), "This is item20", "That is item20", 1))
	d.await("61 utterances").keys("G b").stored(anasFile, 0, 21, 60)
}

func TestAFailedSaveIsShownAndTheWorkKept(t *testing.T) {
	config := onDisk(t, threeZones())
	rescue := t.TempDir()
	t.Setenv("TMPDIR", rescue)
	vanishing := func() *driver {
		if err := os.Mkdir("drive", 0o700); err != nil {
			t.Fatal(err)
		}
		d := annotate(t, config, filepath.Join("drive", anasFile))
		if err := os.RemoveAll("drive"); err != nil {
			t.Fatal(err)
		}
		return d.keys("jj b").sees("NOT SAVED")
	}
	d := vanishing().keys("q")
	if d.sees("Not saved"); d.ended {
		t.Fatal("q left unsaved work behind")
	}
	d.keys("ctrl+u safe.zones.json enter j b").lacks("NOT SAVED").stored("safe.zones.json", 0, 2, 3)

	d = vanishing()
	err := d.close()
	copies, _ := filepath.Glob(filepath.Join(rescue, "*", anasFile))
	if len(copies) != 1 || err == nil || !strings.Contains(err.Error(), copies[0]) {
		t.Fatalf("closing gave %v, and left %v", err, copies)
	}
	d.stored(copies[0], 0, 2)
}

const agreedFile = "meeting.txt.agreed.zones.json"

func twoAnnotators(tb testing.TB, config Config) Config {
	write(tb, "meeting.txt.ben.zones.json", `{"version": 1, "zones": [{"first": 0}, {"first": 20}, {"first": 40}]}`)
	write(tb, "meeting.txt.chi.zones.json", `{"version": 1, "zones": [{"first": 0}, {"first": 22}, {"first": 40}, {"first": 50}]}`)
	config.Mode = Agree(agreedFile, []string{"meeting.txt.ben.zones.json", "meeting.txt.chi.zones.json"})
	return config
}

func TestChoosingWritesTheAgreedAnnotation(t *testing.T) {
	d := started(t, twoAnnotators(t, onDisk(t, threeZones()))).sees(" ben ", " chi ", "2 disagreements")
	d.keys("d").cursorAt(20).sees("ben: at line 21", "chi: at line 23").keys("2").cursorAt(50).sees("ben: none").stored(agreedFile, 0, 22, 40)
	d.keys("2").sees("Every disagreement is settled").stored(agreedFile, 0, 22, 40, 50)
	d.keys("D 1").stored(agreedFile, 0, 20, 40, 50)
	d.keys("=").sees("Boundary sim.", "neither marked a summary line")
}

func TestTheTour(t *testing.T) {
	config := onDisk(t, threeZones())
	config.Mode = Demo
	d := started(t, config).sees("Tour 1/9", "3 zones")
	d.keys("enter").sees("A monologue", "100% of the words").keys("enter").sees("A discussion", "Chi + Ana").cursorAt(40)
	d.keys("enter").sees("Before", "After", "from “Ana speaks” to “Ben speaks”")
	d.keys("enter").sees("pass 1, step 1 of", "0.00 < TH 0.2: merge").keys("right").sees("0.67 ≥ TH 0.2: keep apart")
	d.keys("left").sees("step 1 of").keys("G").sees("stops at 3 zones")
	d.keys("enter right").sees("At 0.22").keys("enter right").sees("0.20", "At 0.5")
	d.keys("enter").sees("Try it", "Zones (1)").cursorAt(26).keys("jjjjjjjjjjjj b enter").sees("the engine has 1", "2 lines early")
	d.keys("enter enter").sees("[1 Explore]")
}
