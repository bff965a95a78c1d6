module talkzones-peer

go 1.26.0

require github.com/DavidBelicza/TextRank/v2 v2.1.3
