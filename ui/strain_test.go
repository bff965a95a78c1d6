package ui

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"talkzones/model/modeltest"
)

// everyView opens each view on a meeting of at least 51 utterances.
func everyView(t *testing.T, profile termenv.Profile, open func(*testing.T) Config) (drivers []*driver) {
	t.Helper()
	plain := open(t)
	t.Setenv("HOME", t.TempDir())
	t.Setenv("TMPDIR", t.TempDir())
	add := func(config Config, mode Mode, keys string) {
		if mode != nil {
			config.Mode = mode
		}
		d := drive(t, config, profile)
		if d.settle(); !d.ended {
			drivers = append(drivers, d.keys(keys))
		}
	}
	for _, tab := range []string{"1", "2", "3"} {
		add(plain, nil, tab)
	}
	for lesson := range lessons {
		add(plain, Demo, strings.Repeat("enter ", lesson))
	}
	add(plain, Annotate(anasFile, "ana"), "")
	add(twoAnnotators(t, plain), nil, "")
	return drivers
}

func awkwardMeetings() map[string]func(*testing.T) Config {
	inFolder := func(config func(*testing.T) Config) func(*testing.T) Config {
		return func(t *testing.T) Config {
			t.Chdir(t.TempDir())
			return config(t)
		}
	}
	return map[string]func(*testing.T) Config{
		"samples":     inFolder(func(t *testing.T) Config { return samples(t) }),
		"one speaker": inFolder(func(*testing.T) Config { return inMemory(modeltest.Random(1, 60, 1)) }),
		"one line":    inFolder(func(*testing.T) Config { return inMemory(modeltest.Lines(": {gap}")) }),
		"a crowd with wide names": inFolder(func(*testing.T) Config {
			var lines []string
			for u := range 120 {
				lines = append(lines, fmt.Sprintf("山田 👩‍💻 Featherstonehaugh-Cholmondeley %d: %s", u*u%71, strings.Repeat("予算の件 e\u0301 🇳🇴 well-known\tשלום ", u%9)))
			}
			return inMemory(modeltest.Lines(lines...))
		}),
	}
}

// No slash or dot is ever typed into a prompt, so nothing is written outside the test's folders.
var strainKeys = strings.Fields(`left right up down tab shift+tab pgup pgdown home end enter enter esc esc space backspace ctrl+t ctrl+r ctrl+u
	j k n N [ ] g G f F z s x m M < > o r p L 1 2 3 e y w c C S O i t ? = + - b a u U v ! W d D q +++ 0 予 budget`)

func randomMessage(random *rand.Rand, width, height int, typing bool) tea.Msg {
	switch roll := random.IntN(20); {
	case roll == 0:
		return tea.WindowSizeMsg{Width: 1 + random.IntN(30), Height: 1 + random.IntN(12)}
	case roll == 1:
		return tea.WindowSizeMsg{Width: 1 + random.IntN(200), Height: 1 + random.IntN(60)}
	case roll == 2 && !typing:
		return keyMsg("/")
	case roll < 6:
		return tea.MouseMsg{
			X: random.IntN(width+2) - 1, Y: random.IntN(height+2) - 1,
			Action: tea.MouseAction(random.IntN(5) % 3), Button: []tea.MouseButton{1, 1, 1, 3, 4, 5}[random.IntN(6)],
		}
	}
	return keyMsg(strainKeys[random.IntN(len(strainKeys))])
}

func (d *driver) checkFrame() {
	d.Helper()
	lines := strings.Split(d.frame.String(), "\n")
	if len(lines) != d.height {
		d.Fatalf("%d rows in a window of %d×%d", len(lines), d.width, d.height)
	}
	for _, line := range lines {
		if ansi.StringWidth(line) > d.width {
			d.Fatalf("%q is wider than %d", line, d.width)
		}
	}
}

var strainSeeds = flag.Int("strain", 1, "how many seeds to drive each view with")

// Random keys, clicks and sizes, with background work finishing late and in any order.
func TestNoInputBreaksAnyView(t *testing.T) {
	for name, open := range awkwardMeetings() {
		for seed := range *strainSeeds {
			t.Run(fmt.Sprint(name, " ", seed), func(t *testing.T) {
				for view, d := range everyView(t, termenv.TrueColor, open) {
					random := rand.New(rand.NewPCG(uint64(seed), uint64(view)))
					for range 150 {
						d.send(randomMessage(random, d.width, d.height, d.prompt != nil))
						for d.checkFrame(); len(d.waiting) > 0 && random.IntN(3) > 0; d.checkFrame() {
							d.runWaiting(random.IntN(len(d.waiting)))
						}
					}
					d.writing.Wait()
				}
			})
		}
	}
}

func TestEveryViewAtEverySmallSize(t *testing.T) {
	for _, d := range everyView(t, termenv.Ascii, awkwardMeetings()["a crowd with wide names"]) {
		for _, width := range []int{1, 2, 3, 4, 5, 9, 19, 20, 40, 63, 64, 80} {
			for height := 1; height <= 24; height++ {
				d.send(tea.WindowSizeMsg{Width: width, Height: height})
				d.checkFrame()
			}
		}
	}
}
