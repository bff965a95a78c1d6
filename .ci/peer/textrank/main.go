// Textrank is the peer: the least program that summarizes a "Name: text" file
// with github.com/DavidBelicza/TextRank.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"strings"

	textrank "github.com/DavidBelicza/TextRank/v2"
)

const summaryLines = 20

func main() {
	data, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	var speech strings.Builder
	for line := range strings.Lines(string(data)) {
		_, text, _ := strings.Cut(line, ": ")
		speech.WriteString(text)
	}
	ranker := textrank.NewTextRank()
	ranker.Populate(speech.String(), textrank.NewDefaultLanguage(), textrank.NewDefaultRule())
	ranker.Ranking(textrank.NewDefaultAlgorithm())
	out := bufio.NewWriter(os.Stdout)
	for _, sentence := range textrank.FindSentencesByRelationWeight(ranker, summaryLines) {
		fmt.Fprintln(out, strings.TrimSpace(sentence.Value))
	}
	if err := out.Flush(); err != nil {
		log.Fatal(err)
	}
}
