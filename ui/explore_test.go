package ui

import (
	"encoding/base64"
	"fmt"
	"os"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"talkzones/model"
	"talkzones/model/modeltest"
	"talkzones/model/store"
)

// threeZones is twenty lines each of Ana, Ben, and Ana with Chi. Lines 5, 25 and 45 are the longest.
func threeZones() string {
	var text strings.Builder
	for u := range 60 {
		speaker, ending := []string{"Ana", "Ben", []string{"Ana", "Chi"}[u%2]}[u/20], ""
		if u%20 == 5 {
			ending = " and the budget for the pilot" + strings.Repeat(" too", u/20)
		}
		fmt.Fprintf(&text, "%s: This is item%d of the agenda%s.\n", speaker, u, ending)
	}
	return text.String()
}

// exploring opens threeZones with a summary of its two longest lines, 25 and 45.
func exploring(t *testing.T) *driver {
	t.Helper()
	config := onDisk(t, threeZones())
	config.Settings = model.DefaultSettings()
	config.Settings.Method, config.Settings.Length = model.MethodLongest, model.Length{Amount: 2, Unit: model.UtteranceCount}
	return started(t, config)
}

func TestTheScreenSaysEverythingWithoutColour(t *testing.T) {
	d := exploring(t)
	d.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	d.sees("Zones (3)", "▸1 Ana speaks", "AAAAAAA", "Ben speaks", "BBBBBBB", "Chi + Ana", "monologue", "100%", "▲", "▸TH", "length", "? help", "q quit")
	d.keys("n").sees("▸★", "item25", "rank 2")
	if strings.Contains(d.View(), "\x1b") {
		t.Error("the frame holds escape sequences")
	}
}

func TestMoving(t *testing.T) {
	d := exploring(t)
	d.keys("j down j k").cursorAt(2).keys("]").cursorAt(20).keys("] ]").cursorAt(40).keys("j [").cursorAt(40).keys("[").cursorAt(20)
	d.keys("n").cursorAt(25).keys("n n").cursorAt(25).keys("N").cursorAt(45).keys("G j").cursorAt(59).keys("g k").cursorAt(0)
	d.keys("s").cursorAt(25).sees("item45").lacks("item26").keys("j").cursorAt(45).keys("s").sees("item46")
}

func TestSearch(t *testing.T) {
	d := exploring(t)
	d.keys("/ BUDGET").cursorAt(5).keys("esc").cursorAt(0)
	d.keys("/ budget enter").sees("match 1 of 3").keys("f").cursorAt(25).keys("F F").cursorAt(45)
	d.keys("/ (nothing enter").sees("nobody says “(nothing”").cursorAt(45)
	started(t, inMemory(modeltest.Lines("A: tea", "B: cafe\u0301"))).keys("/ CAF\u00c9").cursorAt(1)
}

func TestSlidersRerunAndMarkWhatMoved(t *testing.T) {
	d := exploring(t).keys("j j j j j shift+tab right").sees("3u", "★3 +1 −0", "▸★+").cursorAt(5)
	d.keys("left").sees("★2 +0 −1", "▸ −")
	d.keys("tab tab = 45 enter").sees("Zones (1) was 3").cursorAt(5)
	d.keys("= NaN enter").sees("window must be a whole number").keys("esc r").sees("Zones (3)", "10%")
	d.keys("m").sees("learned ·").keys("m").sees("paper ·", "by utterances", "+ ω ×")
}

func TestAHeldKeyLosesNoStep(t *testing.T) {
	exploring(t).keys("+++++").sees("0.30").keys("jjjjjjj").cursorAt(7)
}

func TestAStaleRunIsNeverShown(t *testing.T) {
	d := exploring(t).keys("shift+tab")
	d.send(keyMsg("right"))
	stale := d.waiting[len(d.waiting)-1]()
	d.waiting = nil
	d.send(keyMsg("right"))
	d.send(stale)
	d.sees("4u", "Transcript ★2").settle()
	d.sees("Transcript ★4")
}

func TestKeysPressedBeforeTheMeetingIsReadyCount(t *testing.T) {
	d := drive(t, onDisk(t, threeZones()), termenv.Ascii)
	d.send(keyMsg("jj+q"))
	d.settle()
	if d.cursorAt(2).sees("0.22"); !d.ended {
		t.Error("q was lost")
	}
}

func TestMouse(t *testing.T) {
	d := exploring(t)
	_, row := d.cellOf("item7 ")
	if _, after := d.clickOn("item7 ").cursorAt(7).cellOf("item7 "); after != row {
		t.Errorf("the clicked line moved from row %d to %d", row, after)
	}
	d.clickOn("Chi + Ana").cursorAt(40)
	d.send(tea.MouseMsg{Button: tea.MouseButtonWheelDown})
	d.cursorAt(43).mouse(tea.MouseActionPress, 30, 1).mouse(tea.MouseActionMotion, 500, 9).cursorAt(59)
	x, y := d.cellOf("▸TH")
	d.mouse(tea.MouseActionPress, x+5, y).mouse(tea.MouseActionMotion, 0, 0).sees("0.00").mouse(tea.MouseActionMotion, 119, y).sees("2.00")
	d.clickOn("2 Minutes").sees("[2 Minutes]")
}

func TestAnUtteranceTallerThanThePaneCanBeRead(t *testing.T) {
	d := started(t, inMemory(modeltest.Lines("A: "+strings.Repeat("word ", 700)+"the end.", "B: next")))
	d.lacks("the end.").keys("pgdown").sees("the end.").cursorAt(0).keys("pgdown").cursorAt(1)
}

func TestReferenceScoresAndMarks(t *testing.T) {
	meeting := modeltest.Lines("A: one two three four", "A: five six seven", "B: eight nine", "B: ten", "B: more")
	meeting.Reference = model.Reference{Summary: []bool{true, false, false, true, false}, Zones: []int{0, 2}}
	config := inMemory(meeting)
	config.Settings = model.DefaultSettings()
	config.Settings.Method = model.MethodLongest
	d := started(t, config).keys("L").sees("5w", "F 50.0 · ROUGE-2 60.0 · Pk 0.67", "✓ A one", "✗ A five", "○ B ten", "ref")
	d.keys("p left").sees("pinned").keys("shift+tab = 1u enter").sees("pinned TH 0.2 · length 5w · 1 zone · F 50.0", "F 66.7")
	d.keys("x").lacks("F 66.7", "✓")
}

func TestMinutesJumpAndCopy(t *testing.T) {
	d := exploring(t).keys("2").sees("2. Ben speaks", "“This is item25", "Share of talk").keys("y")
	copied, _ := base64.StdEncoding.DecodeString(strings.TrimSuffix(strings.TrimPrefix(d.terminal.String(), "\x1b]52;c;"), "\a"))
	if !strings.Contains(string(copied), "item45") {
		t.Errorf("copied %q", copied)
	}
	d.keys("enter").sees("[1 Explore]").cursorAt(25)
}

func TestTuneAppliesARowOrACell(t *testing.T) {
	exploring(t).keys("3").sees("0.20●", "stable").lacks("TH × ω").keys("down enter").sees("0.26●")
	d := started(t, samples(t)).keys("3").sees("F by TH × ω").keys("up right right enter")
	if d.settings.Threshold != 0.16 || d.settings.Omega != 1 {
		t.Fatalf("settings are %+v", d.settings)
	}
	d.sees(fmt.Sprintf("ω 1 · F %.1f", 100*d.shown.scores.Selection.F))
}

func TestSavingSettingsAndExporting(t *testing.T) {
	d := exploring(t).keys("right o down down down down down right esc w enter").sees("Saved")
	if saved, err := store.LoadSettings(SettingsFile); err != nil || saved != d.settings {
		t.Errorf("saved %+v (%v)", saved, err)
	}
	d.keys("c").sees("talkzones meeting.txt --threshold 0.22 --length 2u --method longest --segmenter merge")
	d.keys("e enter ctrl+u meeting.txt enter enter").await("! ")
	if text, _ := os.ReadFile("meeting.txt"); string(text) != threeZones() {
		t.Fatal("the export replaced its input")
	}
	d.keys("e down enter enter").await("Wrote meeting-summary.md")
	if text, _ := os.ReadFile("meeting-summary.md"); !strings.Contains(string(text), "item25") {
		t.Errorf("exported %q", text)
	}
}

func TestMergingSpeakers(t *testing.T) {
	d := exploring(t).keys("S down down enter Ana enter esc").sees("2 speakers").lacks("Chi")
	d.keys("c").sees("--rename Chi=Ana").keys("S u esc").sees("3 speakers")
}

func TestAChangedFileReloadsInPlace(t *testing.T) {
	d := exploring(t).keys("] right")
	write(t, "meeting.txt", "Dev: A line put before the rest.\n"+threeZones())
	d.await("4 speakers").cursorAt(21).sees("0.22")
	write(t, "meeting.txt", "")
	d.await("! meeting.txt").sees("4 speakers")
}

func TestPickerAndNextMeeting(t *testing.T) {
	onDisk(t, threeZones())
	write(t, "retro.txt", "Dev: It went well.\nEva: It did.\nDev: Good.\nEva: Yes.\n")
	config := found(t, ".")
	config.Pick = true
	d := started(t, config).sees("meeting", "retro").keys("zz enter").sees("no meeting's name").keys("ctrl+u RET").lacks("meeting.txt")
	d.keys("enter").sees("It went well").keys("right >").sees("item0", "0.22")
}

func TestSpeechStaysText(t *testing.T) {
	meeting := modeltest.Lines("\x1b[31mEve\a: \x1b]0;title\a \x1b[2J\u009b\r\u202e gone")
	meeting.Name = "\x1b[5m"
	d := started(t, inMemory(meeting))
	for _, keys := range []string{"1", "2", "3", "S"} {
		if frame := d.keys(keys).View(); strings.ContainsAny(frame, "\x1b\a\r\u009b\u202e") {
			t.Errorf("after %s the frame is %q", keys, frame)
		}
	}
}

func TestNoSpeakersIsSaidPlainly(t *testing.T) {
	started(t, inMemory(modeltest.Lines(": The budget is late.", ": We ship in May."))).sees(model.NoSpeakersNotice, "★").lacks("Zones (")
}

func TestTheTerminalsAnswerSetsTheThemeAndIsNoKey(t *testing.T) {
	config := samples(t)
	config.Theme = ThemeAuto
	d := drive(t, config, termenv.TrueColor)
	d.settle()
	d.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("]"), Alt: true})
	d.keys("11;rgb:fafa/ fafa/fafa ctrl+g")
	if d.theme.Dark || d.prompt != nil || d.terminal.String() != "\x1b]11;?\a" {
		t.Errorf("dark is %v after asking %q", d.theme.Dark, d.terminal.String())
	}
	d.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("]"), Alt: true})
	d.keys("j").cursorAt(1)
}

func TestEveryKeyIsInTheHelpAndTheDocs(t *testing.T) {
	docs, err := os.ReadFile("../docs/keys.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range everyView(t, termenv.Ascii, func(t *testing.T) Config { return onDisk(t, threeZones()) }) {
		d.send(tea.WindowSizeMsg{Width: 100, Height: 80})
		actions := d.actions()
		d.keys("?")
		for _, c := range actions {
			if d.sees(c.Help().Desc); !strings.Contains(string(docs), "`"+c.Help().Key+"`") {
				t.Errorf("docs/keys.md lacks %s", c.Help().Key)
			}
		}
	}
}
