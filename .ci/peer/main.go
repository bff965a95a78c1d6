// Peer times `talkzones summarize` beside the fastest other summarizer that we
// know, as whole processes, in turn, on the same meetings. From this folder:
//
//	go run . MEETING...
//
// It is a module of its own so that the peer stays out of talkzones' go.mod.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

func main() {
	rounds := flag.Int("rounds", 101, "how often to run each program on each meeting")
	flag.Parse()
	if err := compare(flag.Args(), *rounds); err != nil {
		log.Fatal(err)
	}
}

func compare(meetings []string, rounds int) error {
	folder, err := os.MkdirTemp("", "talkzones-peer")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	ours, peer, plain := filepath.Join(folder, "talkzones"), filepath.Join(folder, "textrank"), filepath.Join(folder, "meeting.txt")
	for binary, source := range map[string]string{ours: "../..", peer: "textrank"} {
		if output, err := exec.Command("go", "build", "-C", source, "-o", binary, ".").CombinedOutput(); err != nil {
			return fmt.Errorf("%w: %s", err, output)
		}
	}
	fmt.Println("| Meeting | Lines | talkzones, ms | TextRank, ms | Speed |\n| --- | ---: | ---: | ---: | ---: |")
	for _, meeting := range meetings {
		lines, err := writePlain(ours, meeting, plain)
		if err != nil {
			return fmt.Errorf("%s: %w", meeting, err)
		}
		times, err := medians(rounds, []string{ours, "summarize", plain}, []string{peer, plain})
		if err != nil {
			return fmt.Errorf("%s: %w", meeting, err)
		}
		fmt.Printf("| %s | %d | %.1f | %.1f | %.2f× |\n", filepath.Base(meeting), lines, times[0], times[1], times[1]/times[0])
	}
	return nil
}

// writePlain saves a meeting as "Name: text" lines, which both programs read.
func writePlain(talkzones, meeting, plain string) (lines int, err error) {
	exported, err := exec.Command(talkzones, "summarize", meeting, "--format", "json", "--unit", "source").Output()
	if err != nil {
		return 0, err
	}
	var result struct {
		Utterances []struct{ Speaker, Text string }
	}
	if err := json.Unmarshal(exported, &result); err != nil {
		return 0, err
	}
	var text strings.Builder
	for _, u := range result.Utterances {
		fmt.Fprintf(&text, "%s: %s\n", u.Speaker, u.Text)
	}
	return len(result.Utterances), os.WriteFile(plain, []byte(text.String()), 0o600)
}

// medians runs the commands in turn, so that a busy moment slows them alike, and gives milliseconds.
func medians(rounds int, commands ...[]string) ([]float64, error) {
	times := make([][]float64, len(commands))
	for range rounds {
		for i, command := range commands {
			began := time.Now()
			if err := exec.Command(command[0], command[1:]...).Run(); err != nil {
				return nil, err
			}
			times[i] = append(times[i], time.Since(began).Seconds()*1000)
		}
	}
	middles := make([]float64, len(commands))
	for i := range times {
		slices.Sort(times[i])
		middles[i] = times[i][rounds/2]
	}
	return middles, nil
}
