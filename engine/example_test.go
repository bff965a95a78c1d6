package engine_test

import (
	"context"
	"fmt"
	"log"

	"talkzones/engine"
	"talkzones/model"
	"talkzones/model/read"
)

const standup = `Ana: The second supplier's cells lose a fifth of their charge below freezing.
Ana: I tested twelve of them.
Ana: So I would keep the first supplier for the pilot.
Ben: Who tells the customer about the launch date?
Chi: I can call the customer on Monday.
Ben: Good, then Monday.
`

func Example() {
	transcript, err := read.FromBytes("standup.txt", []byte(standup)).Load(read.Options{})
	if err != nil {
		log.Fatal(err)
	}
	settings := model.DefaultSettings()
	settings.Method, settings.Window = model.MethodPaper, 3
	settings.Length = model.Length{Amount: 2, Unit: model.UtteranceCount}

	// Keep the session to try other settings: it reruns only what they change.
	session := engine.NewSession(transcript)
	result, err := session.Run(context.Background(), settings)
	if err != nil {
		log.Fatal(err)
	}
	for _, zone := range result.Zones {
		fmt.Println(zone.Kind, result.VoiceNames(&zone))
		for _, line := range result.SummaryIn(zone.First, zone.Last) {
			fmt.Println("-", transcript.Utterances[line].Text)
		}
	}
	// Output:
	// monologue [Ana]
	// - The second supplier's cells lose a fifth of their charge below freezing.
	// discussion [Ben Chi]
	// - I can call the customer on Monday.
}
