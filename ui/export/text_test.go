package export_test

import "testing"

func TestText(t *testing.T) {
	equal(t, written(t, "text", small(t)), `cells
2 speakers · 01:08 · 2 zones · 3 of 7 utterances in the summary · annotated by Ana

1. Ben speaks · 00:01–00:06 · cells, cold
   00:01 Ben: The cheap cells fail in the cold.

2. Chi and Ben discuss · 01:01–01:08
   Opened    01:01 Chi: Can we afford the others?
   Came out  01:04 Chi: Then we buy those.  [likely decision]

Notes
   01:03 Ben · sounds doubtful

Speaker  Share of talk  Turns  Longest monologue
Ben                64%      4  12 words, 00:04 from 00:01
Chi                36%      3  9 words, 00:05 from 01:01
`)
}

func TestMarkdown(t *testing.T) {
	contains(t, written(t, "markdown", small(t)), "# cells\n\n", `
## 2. Chi and Ben discuss · 01:01–01:08

- *Opened:* **Chi** (01:01) “Can we afford the others?”
- *Came out:* **Chi** (01:04) “Then we buy those.” — **likely decision**
`, "- 01:03 Ben · sounds doubtful\n", "| --- |\n| Ben | 64% | 4 | 12 words, 00:04 from 00:01 |\n")

	contains(t, written(t, "markdown", hostile(t)),
		`“&lt;script&gt;document`, `&amp;amp; \]\]&gt;”`, `\*\*bold\*\* \[link\](x) \| \$a\_b\$ \\ \# `+"\\`code\\`”")
}
